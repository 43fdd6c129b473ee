#include "snail-runner.h"

#include "snail-machine-private.h"

#define ARRAY_SIDE (SNAIL_MAX_MISTAKE_SIDE + SNAIL_AMPLE_SPARE)

struct _SnailRunner
{
  SnailLoopShape shape;
  gboolean has_run;
  SnailMachine machine;
  gint64 cells[ARRAY_SIDE * ARRAY_SIDE];
};

SnailRunner *
snail_runner_new (void)
{
  /* Each case clears only as much of the array as it uses. */
  return g_new (SnailRunner, 1);
}

void
snail_runner_free (SnailRunner *self)
{
  g_free (self);
}

void
snail_runner_begin (SnailRunner *self, const SnailLoopShape *shape)
{
  self->shape = *shape;
  self->has_run = FALSE;
}

const SnailMoment *
snail_runner_start (SnailRunner *self, const SnailSpiral *spiral)
{
  SnailMachine *machine = &self->machine;
  SnailMistake kept = self->has_run ? self->shape.mistake : SNAIL_MISTAKE_NONE;
  SnailVariables last = self->has_run ? machine->now.after : (SnailVariables){ 0 };

  g_assert (snail_loop_shape_can_run (&self->shape, spiral));

  snail_machine_init (machine, spiral, &self->shape);
  if (kept == SNAIL_MISTAKE_COUNTER_KEPT)
    machine->now.after.number = last.number;
  if (kept == SNAIL_MISTAKE_DIRECTION_KEPT)
    machine->now.after.dir = last.dir;

  machine->cells = self->cells;
  if (kept != SNAIL_MISTAKE_ARRAY_KEPT)
    snail_machine_clear_array (machine);

  snail_machine_start (machine);
  self->has_run = TRUE;
  return &machine->now;
}

const SnailMoment *
snail_runner_step (SnailRunner *self)
{
  snail_machine_step (&self->machine);
  return &self->machine.now;
}

const SnailMoment *
snail_runner_run (SnailRunner *self, const SnailSpiral *spiral)
{
  const SnailMoment *now = snail_runner_start (self, spiral);

  while (!now->move.is_last)
    now = snail_runner_step (self);

  return now;
}

const gint64 *
snail_runner_get_row (const SnailRunner *self, gint64 row)
{
  return &self->cells[snail_machine_locate (&self->machine, (SnailCell){ row, 0 })];
}
