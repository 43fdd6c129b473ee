/* What a program knows before its first step. */

#include "snail-machine-private.h"
#include "snail-runs.h"

/* A program serves every size, so its table is that of a plain square of the same variant. */
static void
fill_table (SnailMachine *self, SnailHeading first)
{
  SnailSpiral square = self->spiral;
  SnailHeading start;

  square.rows = square.cols = 3;
  start = snail_runs_get_heading (&square, 0);

  /* A single line has no sense of its own, and its walk sets out along it without a turn. */
  if (!square.outward && self->shape.method != SNAIL_METHOD_BOUNDARIES && start != first)
    {
      square.counterclockwise = !square.counterclockwise;
      start = first;
    }

  for (int dir = 0; dir < SNAIL_N_HEADINGS; dir++)
    {
      int turns =
          self->shape.mistake == SNAIL_MISTAKE_DIRECTION_ORDER ? self->shape.order[dir] : dir;

      self->table[dir] = snail_heading_rotate (start, square.counterclockwise ? -turns : turns);
    }
}

static gint64
measure_array (const SnailLoopShape *shape, gint64 side)
{
  /* An array that outlives a case is made for the largest. */
  gint64 least = shape->mistake == SNAIL_MISTAKE_ARRAY_KEPT && shape->fixed_bound == 0
                     ? SNAIL_MAX_MISTAKE_SIDE
                     : shape->fixed_bound;

  return MAX (side, least) + shape->spare;
}

void
snail_machine_init (SnailMachine *self, const SnailSpiral *spiral, const SnailLoopShape *shape)
{
  SnailRun first_run = snail_runs_get (spiral, 0);
  SnailVariables *variables = &self->now.after;

  *self = (SnailMachine){
    .spiral = *spiral,
    .shape = *shape,
    .extent = { measure_array (shape, spiral->rows), measure_array (shape, spiral->cols) },
    .now.after = {
      .cell = first_run.start,
      .number = spiral->first,
      .moves = first_run.end_step - 1,
      .moves_left = first_run.end_step - 1,
      .bounds = { [SNAIL_SIDE_RIGHT] = spiral->cols - 1, [SNAIL_SIDE_BOTTOM] = spiral->rows - 1 },
    },
  };

  fill_table (self, first_run.heading);
  variables->side = snail_machine_get_side (self, 0);

  /* Which way an outward spiral sets out depends on its size. */
  while (spiral->outward && self->table[variables->dir] != first_run.heading)
    variables->dir++;

  /* Looking ahead needs a mark for an empty cell that is none of the numbers. */
  if (shape->mistake == SNAIL_MISTAKE_STARTS_AT_ZERO)
    variables->number = 0;
  else if (shape->method == SNAIL_METHOD_LOOK_AHEAD)
    self->empty = MIN (spiral->first - 1, 0);
}

void
snail_machine_clear_array (SnailMachine *self)
{
  gint64 size = self->extent.row * self->extent.col;
  gint64 empty = self->empty;

  for (gint64 i = 0; i < size; i++)
    self->cells[i] = empty;
}
