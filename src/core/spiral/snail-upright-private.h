/* Every variant is a mirror image of one upright spiral, which winds clockwise and inward from
 * the top left. The formulas are written for that one alone.
 */

#pragma once

#include "snail-spiral.h"

typedef struct
{
  gint64 height;
  gint64 width;
  gboolean flip_rows;
  gboolean flip_cols;
  gboolean transpose;
} SnailUpright;

static inline SnailUpright
snail_upright_of (const SnailSpiral *spiral)
{
  SnailUpright self = {
    .flip_rows =
        spiral->corner == SNAIL_CORNER_BOTTOM_LEFT || spiral->corner == SNAIL_CORNER_BOTTOM_RIGHT,
    .flip_cols =
        spiral->corner == SNAIL_CORNER_TOP_RIGHT || spiral->corner == SNAIL_CORNER_BOTTOM_RIGHT,
  };

  /* Each flip reverses the sense, and so does reading the spiral from its inner end. */
  self.transpose = self.flip_rows ^ self.flip_cols ^ !spiral->counterclockwise ^ !spiral->outward;

  /* A single line is laid flat, or its first segment would be empty. */
  if ((spiral->rows == 1) != (spiral->cols == 1))
    self.transpose = spiral->cols == 1;

  self.height = self.transpose ? spiral->cols : spiral->rows;
  self.width = self.transpose ? spiral->rows : spiral->cols;
  return self;
}

static inline SnailCell
snail_upright_flip (const SnailUpright *self, const SnailSpiral *spiral, SnailCell cell)
{
  return (SnailCell){ self->flip_rows ? spiral->rows - 1 - cell.row : cell.row,
                      self->flip_cols ? spiral->cols - 1 - cell.col : cell.col };
}

static inline SnailCell
snail_upright_transpose (const SnailUpright *self, SnailCell cell)
{
  return self->transpose ? (SnailCell){ cell.col, cell.row } : cell;
}

static inline SnailCell
snail_upright_from_grid (const SnailUpright *self, const SnailSpiral *spiral, SnailCell cell)
{
  return snail_upright_transpose (self, snail_upright_flip (self, spiral, cell));
}

static inline SnailCell
snail_upright_to_grid (const SnailUpright *self, const SnailSpiral *spiral, SnailCell cell)
{
  return snail_upright_flip (self, spiral, snail_upright_transpose (self, cell));
}

/* The side of @ring that @cell is on, as the heading of the move that reaches it. */
static inline SnailHeading
snail_upright_side (const SnailUpright *self, gint64 ring, SnailCell cell)
{
  if (cell.row == ring)
    return SNAIL_HEADING_RIGHT;
  if (cell.col == self->width - 1 - ring)
    return SNAIL_HEADING_DOWN;
  return cell.row == self->height - 1 - ring ? SNAIL_HEADING_LEFT : SNAIL_HEADING_UP;
}

static inline gint64
snail_cells_outside_ring (const SnailSpiral *spiral, gint64 ring)
{
  return 2 * ring * (spiral->rows + spiral->cols - 2 * ring);
}
