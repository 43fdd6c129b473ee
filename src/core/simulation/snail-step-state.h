/* What a program does in one step: from writing that step's number until it is about to write the
 * next. Step 0 is all that comes before the first number.
 */

#pragma once

#include "snail-walk.h"

typedef enum
{
  SNAIL_SIDE_TOP,
  SNAIL_SIDE_RIGHT,
  SNAIL_SIDE_BOTTOM,
  SNAIL_SIDE_LEFT,
} SnailSide;

#define SNAIL_N_SIDES 4

/* For a role that has only one line. */
#define SNAIL_ANY_SIDE SNAIL_SIDE_TOP

/* For one that has a line for the row, and a line for the column. */
#define SNAIL_ROW_SIDE SNAIL_SIDE_TOP
#define SNAIL_COL_SIDE SNAIL_SIDE_RIGHT

/* What the listings call the boundaries. They are code, so they are not translated. */
static const char *const snail_side_names[SNAIL_N_SIDES] = { "top", "right", "bottom", "left" };

typedef enum
{
  SNAIL_CRASH_NONE,
  SNAIL_CRASH_READ,      /* It read move.ahead, which is not in the array. */
  SNAIL_CRASH_WRITE,     /* It tried to write the next number to move.next, likewise. */
  SNAIL_CRASH_DIRECTION, /* It read entry after.dir of the direction table, which has four. */
  SNAIL_CRASH_ENDLESS,   /* It would loop for ever. No listing does. */
} SnailCrash;

/* What a line of a listing does. Each of the three for a side has a line for every side. */
typedef enum
{
  SNAIL_ROLE_TEXT,
  SNAIL_ROLE_SETUP,
  SNAIL_ROLE_DIRECTIONS, /* The part of the setup that is the direction table. */
  SNAIL_ROLE_LOOP,
  SNAIL_ROLE_FIRST_WRITE,
  SNAIL_ROLE_WRITE,
  SNAIL_ROLE_LOOK,
  SNAIL_ROLE_EDGE_TEST,
  SNAIL_ROLE_FILLED_TEST,
  SNAIL_ROLE_TURN,
  SNAIL_ROLE_MOVE,
  SNAIL_ROLE_RUN_LENGTH,
  SNAIL_ROLE_RUN_LOOP,
  SNAIL_ROLE_CROSSED_TEST,
  SNAIL_ROLE_BREAK,
  SNAIL_ROLE_SIDE_LOOP,
  SNAIL_ROLE_SIDE_WRITE,
  SNAIL_ROLE_SIDE_SHRINK,

  /* These stand round the filling, and have no part in a step. */
  SNAIL_ROLE_FUNCTION, /* The first line of the function that fills the grid. */
  SNAIL_ROLE_MAIN,     /* The first line of what reads and prints. */
  SNAIL_ROLE_CALL,     /* The reading ends with it, and the printing follows. */
  SNAIL_ROLE_SEARCH,   /* It finds the position that the judge asks for. */
  SNAIL_N_ROLES,
} SnailRole;

typedef struct
{
  SnailCell cell;
  gint64 number;
  int dir;        /* With boundaries, which of a ring's four loops is running. */
  gint64 segment; /* How many segments or sides came before this one. */
  gint64 moves;   /* The length of this segment, with run lengths. */
  gint64 moves_left;
  SnailSide side; /* The side being filled, whose boundary is the next to move in. */
  gint64 bounds[SNAIL_N_SIDES];
} SnailVariables;

typedef struct
{
  gint64 step;
  SnailVariables before; /* As this step's number is written. On step 0, as they are first set. */
  SnailVariables after;  /* As the next one is about to be, or as the program stops. */

  /* In a faulty program, the cells may be outside the grid, and next need not be a neighbor. The
   * turn is for the reason that the program found, true or not. */
  SnailMove move;
  SnailCrash crash;

  SnailCell written;  /* Where the number went: move.cell, unless a negative index wrapped. */
  gint64 overwritten; /* The step whose number was there before, or 0. */

  guint32 ran[SNAIL_N_SIDES];  /* A bit for each role that ran. */
  guint32 held[SNAIL_N_SIDES]; /* Of those, tests that were last true and loops that went on. */
} SnailStepState;

static inline gboolean
snail_step_state_ran (const SnailStepState *self, SnailRole role, SnailSide side)
{
  return (self->ran[side] >> role & 1) != 0;
}

static inline gboolean
snail_step_state_held (const SnailStepState *self, SnailRole role, SnailSide side)
{
  return (self->held[side] >> role & 1) != 0;
}

/* Whether @side is a row, and so whether its boundary counts rows. */
static inline gboolean
snail_side_is_row (SnailSide side)
{
  return side == SNAIL_SIDE_TOP || side == SNAIL_SIDE_BOTTOM;
}

/* The side that a walk in @heading runs into. */
static inline SnailSide
snail_side_ahead (SnailHeading heading)
{
  return (SnailSide) snail_heading_rotate (heading, 1);
}
