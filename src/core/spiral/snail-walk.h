/* The three methods of walking a spiral, and one move of such a walk. */

#pragma once

#include "snail-spiral.h"

typedef enum
{
  SNAIL_METHOD_NONE,
  SNAIL_METHOD_LOOK_AHEAD,
  SNAIL_METHOD_RUN_LENGTHS,
  SNAIL_METHOD_BOUNDARIES,
} SnailMethod;

extern const SnailChoice snail_methods[];

typedef enum
{
  SNAIL_TURN_NONE,
  SNAIL_TURN_EDGE,
  SNAIL_TURN_FILLED,
  SNAIL_TURN_SEGMENT, /* An outward spiral runs into nothing; its segment just ends. */
} SnailTurn;

typedef struct
{
  SnailCell cell;
  SnailHeading arrival; /* On step 1, the heading to start with. */
  SnailCell ahead;      /* Straight on from the cell; it may be outside the grid. */
  SnailTurn turn;
  SnailHeading heading; /* The way out, unless this is the last step. */
  SnailCell next;
  gboolean is_last;
} SnailMove;

/* The method that explains @spiral when @requested may be none, or may not apply. */
SnailMethod snail_walk_choose_method (const SnailSpiral *spiral, SnailMethod requested);
