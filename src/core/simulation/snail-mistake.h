/* The classic mistakes, each a method with one bug. A mistake is a row in snail-mistake.c, its
 * bug in snail-machine.c and its lines in listings/templates. Other code asks the row for a trait.
 */

#pragma once

#include "snail-language.h"
#include "snail-walk.h"

/* The longest side at which a mistake is run. */
#define SNAIL_MAX_MISTAKE_SIDE 100

typedef enum
{
  SNAIL_MISTAKE_NONE,
  SNAIL_MISTAKE_FILLED_TEST_FIRST,
  SNAIL_MISTAKE_NO_WRAP,
  SNAIL_MISTAKE_NO_FILLED_TEST,
  SNAIL_MISTAKE_BOUND_TOO_LARGE,
  SNAIL_MISTAKE_BOUND_TOO_SMALL,
  SNAIL_MISTAKE_DIRECTION_ORDER,
  SNAIL_MISTAKE_STOPS_EARLY,
  SNAIL_MISTAKE_STARTS_AT_ZERO,
  SNAIL_MISTAKE_SHARED_ROWS,
  SNAIL_MISTAKE_MISSING_RUN,
  SNAIL_MISTAKE_CENTER_SKIPPED,
  SNAIL_MISTAKE_CORNER_TWICE,
  SNAIL_MISTAKE_RANGE_SHORT,
  SNAIL_MISTAKE_ARRAY_KEPT, /* This and the rest span cases. A new one of any other kind goes above.
                             */
  SNAIL_MISTAKE_COUNTER_KEPT,
  SNAIL_MISTAKE_DIRECTION_KEPT,
} SnailMistake;

#define SNAIL_N_MISTAKES (SNAIL_MISTAKE_DIRECTION_KEPT + 1)

typedef enum
{
  SNAIL_AXES_BOTH,
  SNAIL_AXES_ROWS,
  SNAIL_AXES_COLS,
} SnailAxes;

/* Each is a field of SnailLoopShape that people write differently. One is listed for a mistake only
 * if it can change what the program prints, or where it crashes. */
typedef enum
{
  SNAIL_VARY_ORDER = 1 << 0,
  SNAIL_VARY_AXES = 1 << 1,
  SNAIL_VARY_BOUND = 1 << 2,
  SNAIL_VARY_LOOP_TEST = 1 << 3,
  SNAIL_VARY_SPARE = 1 << 4,
  SNAIL_VARY_WRAPS = 1 << 5,
  SNAIL_VARY_LAST_LOOK = 1 << 6,
  SNAIL_VARY_TURN = 1 << 7,
  SNAIL_VARY_ENTRY = 1 << 8,
} SnailVariation;

#define SNAIL_VARY_ARRAY (SNAIL_VARY_SPARE | SNAIL_VARY_WRAPS)
#define SNAIL_VARY_WALK (SNAIL_VARY_LAST_LOOK | SNAIL_VARY_TURN)

typedef struct
{
  /* Marked for translation, like every sentence here. */
  const char *title;
  const char *cause;
  const char *fix;

  /* Each method that it happens in, and the shapes of that which the checker tries. */
  struct
  {
    SnailMethod method;
    SnailVariation variations;
  } shapes[2];

  /* Most mistakes need none of the rest. */
  SnailLanguage language;      /* The only one that it can be written in, */
  const char *elsewhere;       /* and what to say for another. */
  SnailAxes listed_axes;       /* Where the listing has the bug. */
  gboolean needs_spare;        /* It runs on only in an array larger than the grid. */
  gboolean needs_first_one;    /* It is a mistake only where the first number should be 1. */
  gboolean reads_outside;      /* That is undefined in C, and often the cause of an index error. */
  gboolean spoils_every_write; /* So it goes wrong at step 1, wherever it walks. */
  gboolean may_always_turn;    /* Many bugs give such a walk, so the checker then names none. */
  gboolean has_one_test;       /* Its listing has no second test to skip. */
  gboolean shows_backward;     /* Its cause is told at each step to the left or up. */
  const char *after_side;      /* What to say as a side ends, */
  const char *after_ring;      /* and as a ring does. */
  const char *missing_line;    /* What each case should begin with, if it spans cases. */
} SnailMistakeTraits;

/* Those that a figure can show, which is all but the ones that span cases. */
extern const SnailChoice snail_mistakes[];

/* Something is not reset between cases, so a single grid never shows it. */
static inline gboolean
snail_mistake_spans_cases (SnailMistake self)
{
  return self >= SNAIL_MISTAKE_ARRAY_KEPT;
}

/* The name and label of any mistake. */
const SnailChoice *snail_mistake_get_choice (SnailMistake self);

static inline const SnailMistakeTraits *
snail_mistake_get_traits (SnailMistake self)
{
  return snail_mistake_get_choice (self)->traits;
}

/* The method that it is a bug in, or none if it can happen in any. */
SnailMethod snail_mistake_get_method (SnailMistake self);

/* Such as "Mistake: reading the cell before testing the bounds". */
const char *snail_mistake_get_title (SnailMistake self);

/* A sentence on what goes wrong, and one on how to fix it. */
const char *snail_mistake_get_cause (SnailMistake self);
const char *snail_mistake_get_fix (SnailMistake self);
