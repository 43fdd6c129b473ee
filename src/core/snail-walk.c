#include "snail-walk.h"

#include <glib/gi18n.h>

#include "snail-runs.h"

const SnailChoice snail_methods[] = {
  [SNAIL_METHOD_NONE] = { "none", N_ ("None") },
  [SNAIL_METHOD_LOOK_AHEAD] = { "look-ahead", N_ ("Look Ahead") },
  [SNAIL_METHOD_RUN_LENGTHS] = { "run-lengths", N_ ("Run Lengths") },
  [SNAIL_METHOD_BOUNDARIES] = { "boundaries", N_ ("Boundaries") },
  { NULL },
};

static SnailHeading
turn (const SnailSpiral *spiral, SnailHeading heading, int times)
{
  return snail_heading_rotate (heading, spiral->counterclockwise ? -times : times);
}

/* The textbook rule. Bounds come first, as only a cell of the grid can be asked for its step. */
static SnailTurn
look_ahead (const SnailSpiral *spiral, gint64 step, SnailCell ahead)
{
  if (!snail_spiral_contains (spiral, ahead))
    return SNAIL_TURN_EDGE;
  if (snail_spiral_step_of_cell (spiral, ahead) <= step)
    return SNAIL_TURN_FILLED;
  return SNAIL_TURN_NONE;
}

SnailMove
snail_walk_get_move (const SnailSpiral *spiral, gint64 step)
{
  SnailMove move = { .cell = snail_spiral_cell_of_step (spiral, step) };
  SnailRun run;

  move.run = snail_runs_find (spiral, move.cell);
  run = snail_runs_get (spiral, move.run);
  move.moves_left = run.end_step - step;
  move.arrival = run.heading;
  move.ahead = snail_cell_move (move.cell, move.arrival, 1);
  move.is_last = step == snail_spiral_count_cells (spiral);

  if (move.is_last)
    move.turn = SNAIL_TURN_NONE;
  else if (spiral->outward)
    move.turn = move.moves_left == 0 ? SNAIL_TURN_RUN : SNAIL_TURN_NONE;
  else
    move.turn = look_ahead (spiral, step, move.ahead);

  move.heading = turn (spiral, move.arrival, move.turn != SNAIL_TURN_NONE);
  move.next = snail_cell_move (move.cell, move.heading, 1);
  return move;
}

SnailMethod
snail_walk_choose_method (const SnailSpiral *spiral, SnailMethod wish)
{
  if (spiral->outward)
    return SNAIL_METHOD_RUN_LENGTHS;

  return wish != SNAIL_METHOD_NONE ? wish : SNAIL_METHOD_LOOK_AHEAD;
}
