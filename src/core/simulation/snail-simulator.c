#include "snail-simulator.h"

#include "snail-machine.h"

#define ARRAY_SIDE (SNAIL_MAX_MISTAKE_SIDE + SNAIL_AMPLE_SPARE)

struct _SnailSimulator
{
  SnailLoopShape shape;
  gboolean has_run;
  SnailMachine machine;
  gint64 cells[ARRAY_SIDE * ARRAY_SIDE];
};

SnailSimulator *
snail_simulator_new (void)
{
  /* Each case clears only as much of the array as it uses. */
  return g_new (SnailSimulator, 1);
}

void
snail_simulator_free (SnailSimulator *self)
{
  g_free (self);
}

void
snail_simulator_begin (SnailSimulator *self, const SnailLoopShape *shape)
{
  self->shape = *shape;
  self->has_run = FALSE;
}

const SnailStepState *
snail_simulator_start (SnailSimulator *self, const SnailSpiral *spiral)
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

const SnailStepState *
snail_simulator_step (SnailSimulator *self)
{
  snail_machine_step (&self->machine);
  return &self->machine.now;
}

const SnailStepState *
snail_simulator_run (SnailSimulator *self, const SnailSpiral *spiral)
{
  const SnailStepState *now = snail_simulator_start (self, spiral);

  while (!now->move.is_last)
    now = snail_simulator_step (self);

  return now;
}

const gint64 *
snail_simulator_get_row (const SnailSimulator *self, gint64 row)
{
  return &self->cells[snail_machine_locate (&self->machine, (SnailCell){ row, 0 })];
}
