/* The classic mistakes, each a method with one slip, and the words for them. */

#pragma once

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
  SNAIL_MISTAKE_ARRAY_KEPT,
  SNAIL_MISTAKE_COUNTER_KEPT,
  SNAIL_MISTAKE_DIRECTION_KEPT,
} SnailMistake;

#define SNAIL_N_MISTAKES (SNAIL_MISTAKE_DIRECTION_KEPT + 1)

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

/* The method that it is a slip in, or none if it can happen in any. */
SnailMethod snail_mistake_get_method (SnailMistake self);

/* Such as "Mistake: reading the cell before testing the bounds". */
const char *snail_mistake_get_title (SnailMistake self);

/* A sentence on what goes wrong, and one on how to mend it. */
const char *snail_mistake_get_cause (SnailMistake self);
const char *snail_mistake_get_mend (SnailMistake self);
