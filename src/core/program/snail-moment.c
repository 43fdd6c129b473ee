#include "snail-moment.h"

#include "snail-machine-private.h"
#include "snail-runs.h"

const char *const snail_side_names[SNAIL_N_SIDES] = { "top", "right", "bottom", "left" };

/* The boundaries are those of the cell's ring, with each side that is done moved in. */
static void
place_on_side (SnailMachine *machine)
{
  SnailVariables *now = &machine->now.after;
  gint64 ring = snail_spiral_ring_of_cell (&machine->spiral, now->cell);

  now->bounds[SNAIL_SIDE_TOP] = now->bounds[SNAIL_SIDE_LEFT] = ring;
  now->bounds[SNAIL_SIDE_BOTTOM] -= ring;
  now->bounds[SNAIL_SIDE_RIGHT] -= ring;

  while (snail_side_measure (now->side, now->cell) != now->bounds[now->side])
    {
      snail_bounds_shrink (now->bounds, now->side);
      now->side = snail_machine_get_side (machine, ++now->dir);
    }

  now->run = SNAIL_N_SIDES * ring + now->dir;
}

static void
place_on_run (SnailMachine *machine, gint64 step)
{
  SnailVariables *now = &machine->now.after;

  now->run = snail_runs_find (&machine->spiral, now->cell);
  now->dir = (int) ((now->dir + now->run) % SNAIL_N_HEADINGS);
  now->moves = snail_machine_count_moves (machine, now->run);
  now->moves_left = snail_runs_get (&machine->spiral, now->run).end_step - step;
}

SnailMoment
snail_moment_get (const SnailSpiral *spiral, SnailMethod method, gint64 step)
{
  SnailLoopShape shape = { .method = snail_walk_choose_method (spiral, method) };
  SnailMachine machine;

  snail_machine_init (&machine, spiral, &shape);
  snail_machine_start (&machine);
  if (step == 0)
    return machine.now;

  machine.now.step = step - 1;
  machine.now.after.cell = snail_spiral_cell_of_step (spiral, step);
  machine.now.after.number = snail_spiral_number_of_step (spiral, step);
  if (shape.method == SNAIL_METHOD_BOUNDARIES)
    place_on_side (&machine);
  else
    place_on_run (&machine, step);

  snail_machine_step (&machine);
  return machine.now;
}
