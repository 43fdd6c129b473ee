#include "snail-spiral.h"

#include <glib/gi18n.h>
#include <math.h>

#include "snail-upright-private.h"

const SnailChoice snail_corners[] = {
  [SNAIL_CORNER_TOP_LEFT] = { "top-left", N_ ("Top Left") },
  [SNAIL_CORNER_TOP_RIGHT] = { "top-right", N_ ("Top Right") },
  [SNAIL_CORNER_BOTTOM_RIGHT] = { "bottom-right", N_ ("Bottom Right") },
  [SNAIL_CORNER_BOTTOM_LEFT] = { "bottom-left", N_ ("Bottom Left") },
  { NULL },
};

const SnailChoice snail_headings[] = {
  [SNAIL_HEADING_RIGHT] = { "right", N_ ("Right") },
  [SNAIL_HEADING_DOWN] = { "down", N_ ("Down") },
  [SNAIL_HEADING_LEFT] = { "left", N_ ("Left") },
  [SNAIL_HEADING_UP] = { "up", N_ ("Up") },
  { NULL },
};

/* Converts between a step and its place counted from the outer end. It is its own inverse. */
static gint64
from_outer_end (const SnailSpiral *self, gint64 step)
{
  return self->outward ? snail_spiral_count_cells (self) + 1 - step : step;
}

gint64
snail_spiral_step_of_cell (const SnailSpiral *self, SnailCell cell)
{
  SnailUpright upright = snail_upright_of (self);
  SnailCell at = snail_upright_from_grid (&upright, self, cell);
  gint64 ring = snail_spiral_ring_of_cell (self, cell);
  gint64 along = at.row + at.col - 2 * ring;

  /* The bottom and left sides lead back to the ring's first cell. */
  if (snail_upright_side (&upright, ring, at) >= SNAIL_HEADING_LEFT)
    along = 2 * (self->rows + self->cols - 4 * ring - 2) - along;

  return from_outer_end (self, snail_cells_outside_ring (self, ring) + along + 1);
}

gint64
snail_spiral_number_of_cell (const SnailSpiral *self, SnailCell cell)
{
  return snail_spiral_number_of_step (self, snail_spiral_step_of_cell (self, cell));
}

/* Solves snail_cells_outside_ring () <= @before for the largest ring. The radicand is below 2⁵³
 * and sqrt () is correctly rounded, so the root cannot cross a whole number by mistake. */
static gint64
ring_after (const SnailSpiral *self, gint64 before)
{
  gint64 sum = self->rows + self->cols;

  return (sum - (gint64) ceil (sqrt ((double) (sum * sum - 4 * before)))) / 4;
}

SnailCell
snail_spiral_cell_of_step (const SnailSpiral *self, gint64 step)
{
  SnailUpright upright = snail_upright_of (self);
  gint64 before, ring, along;
  SnailCell at;

  g_return_val_if_fail (step >= 1 && step <= snail_spiral_count_cells (self),
                        ((SnailCell){ 0, 0 }));

  before = from_outer_end (self, step) - 1;
  ring = ring_after (self, before);
  along = before - snail_cells_outside_ring (self, ring);
  at = (SnailCell){ ring, ring };

  for (int side = 0; side < SNAIL_N_HEADINGS; side++)
    {
      gint64 length = snail_heading_is_horizontal (side) ? upright.width : upright.height;
      gint64 moves = MIN (along, length - 1 - 2 * ring);

      at = snail_cell_move (at, side, moves);
      along -= moves;
    }

  return snail_upright_to_grid (&upright, self, at);
}

/* Within one stretch the step is a quadratic in the column, so three cells fix all the others. */
static void
fill_stretch (const SnailSpiral *self, SnailCell start, gint64 count, gint64 *steps)
{
  gint64 step, slope, bend;

  for (gint64 i = 0; i < MIN (count, 3); i++)
    steps[i] = snail_spiral_step_of_cell (self, (SnailCell){ start.row, start.col + i });
  if (count <= 3)
    return;

  step = steps[2];
  slope = steps[2] - steps[1];
  bend = slope - (steps[1] - steps[0]);
  for (gint64 i = 3; i < count; i++)
    {
      slope += bend;
      step += slope;
      steps[i] = step;
    }
}

void
snail_spiral_steps_of_row (const SnailSpiral *self, SnailCell start, gint64 count, gint64 *steps)
{
  /* A row crosses the outer rings, follows one ring from corner to corner, and crosses back. */
  gint64 ring = snail_spiral_ring_of_cell (self, (SnailCell){ start.row, self->cols / 2 });
  const gint64 stretch_ends[] = { ring, ring + 1, self->cols - 1 - ring, self->cols - ring,
                                  self->cols };
  gint64 col = start.col;

  for (gsize i = 0; i < G_N_ELEMENTS (stretch_ends); i++)
    {
      gint64 end = MIN (stretch_ends[i], start.col + count);

      if (end > col)
        {
          fill_stretch (self, (SnailCell){ start.row, col }, end - col, steps + (col - start.col));
          col = end;
        }
    }
}

int
snail_number_width (gint64 number)
{
  int width = number < 0 ? 2 : 1;

  while ((number /= 10) != 0)
    width++;

  return width;
}

int
snail_spiral_number_width (const SnailSpiral *self)
{
  return MAX (snail_number_width (self->first),
              snail_number_width (snail_spiral_last_number (self)));
}
