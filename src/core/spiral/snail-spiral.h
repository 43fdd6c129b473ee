/* The spiral as a closed form. Nothing here stores the matrix.
 *
 * Step k is the moment when k cells are filled, and also names the cell filled then.
 * Rows, columns and rings count from 0.
 */

#pragma once

#include "snail-choice.h"

#define SNAIL_MAX_SIDE 1000000
#define SNAIL_MAX_FIRST 1000000000

typedef enum
{
  SNAIL_CORNER_TOP_LEFT,
  SNAIL_CORNER_TOP_RIGHT,
  SNAIL_CORNER_BOTTOM_RIGHT,
  SNAIL_CORNER_BOTTOM_LEFT,
} SnailCorner;

extern const SnailChoice snail_corners[];

/* In clockwise order, so that turning is addition. */
typedef enum
{
  SNAIL_HEADING_RIGHT,
  SNAIL_HEADING_DOWN,
  SNAIL_HEADING_LEFT,
  SNAIL_HEADING_UP,
} SnailHeading;

#define SNAIL_N_HEADINGS 4

extern const SnailChoice snail_headings[];

typedef struct
{
  gint64 row;
  gint64 col;
} SnailCell;

typedef struct
{
  gint64 rows;
  gint64 cols;
  SnailCorner corner;        /* Holds the outer end. */
  gboolean counterclockwise; /* The sense in which the numbers grow. */
  gboolean outward;
  gint64 first;
} SnailSpiral;

/* The spiral of SWEA 1954. */
#define SNAIL_SPIRAL_INIT(n) ((SnailSpiral){ .rows = (n), .cols = (n), .first = 1 })

static inline SnailHeading
snail_heading_rotate (SnailHeading heading, gint64 clockwise_turns)
{
  return (SnailHeading) ((heading + clockwise_turns) & (SNAIL_N_HEADINGS - 1));
}

static inline gboolean
snail_heading_is_horizontal (SnailHeading heading)
{
  return heading == SNAIL_HEADING_RIGHT || heading == SNAIL_HEADING_LEFT;
}

static inline gboolean
snail_cells_equal (SnailCell a, SnailCell b)
{
  return a.row == b.row && a.col == b.col;
}

static inline SnailCell
snail_cell_move (SnailCell cell, SnailHeading heading, gint64 distance)
{
  static const int dr[SNAIL_N_HEADINGS] = { 0, 1, 0, -1 };
  static const int dc[SNAIL_N_HEADINGS] = { 1, 0, -1, 0 };

  return (SnailCell){ cell.row + dr[heading] * distance, cell.col + dc[heading] * distance };
}

static inline gint64
snail_spiral_count_cells (const SnailSpiral *self)
{
  return self->rows * self->cols;
}

static inline gint64
snail_spiral_count_rings (const SnailSpiral *self)
{
  return (MIN (self->rows, self->cols) + 1) / 2;
}

/* Whether its inner end is the one middle cell. A 3×5 grid has such a cell too, but the walk goes
 * on past it. */
static inline gboolean
snail_spiral_ends_in_center (const SnailSpiral *self)
{
  return self->rows == self->cols && self->rows % 2 == 1;
}

static inline gboolean
snail_spiral_equal (const SnailSpiral *a, const SnailSpiral *b)
{
  return a->rows == b->rows && a->cols == b->cols && a->corner == b->corner &&
         a->counterclockwise == b->counterclockwise && a->outward == b->outward &&
         a->first == b->first;
}

static inline gboolean
snail_spiral_contains (const SnailSpiral *self, SnailCell cell)
{
  return cell.row >= 0 && cell.row < self->rows && cell.col >= 0 && cell.col < self->cols;
}

/* Ring 0 is the outermost. */
static inline gint64
snail_spiral_ring_of_cell (const SnailSpiral *self, SnailCell cell)
{
  gint64 to_top_or_bottom = MIN (cell.row, self->rows - 1 - cell.row);
  gint64 to_left_or_right = MIN (cell.col, self->cols - 1 - cell.col);

  return MIN (to_top_or_bottom, to_left_or_right);
}

static inline gint64
snail_spiral_number_of_step (const SnailSpiral *self, gint64 step)
{
  return self->first + step - 1;
}

static inline gint64
snail_spiral_step_of_number (const SnailSpiral *self, gint64 number)
{
  return number - self->first + 1;
}

static inline gint64
snail_spiral_last_number (const SnailSpiral *self)
{
  return snail_spiral_number_of_step (self, snail_spiral_count_cells (self));
}

static inline gboolean
snail_spiral_has_number (const SnailSpiral *self, gint64 number)
{
  return number >= self->first && number <= snail_spiral_last_number (self);
}

gint64 snail_spiral_step_of_cell (const SnailSpiral *self, SnailCell cell);
gint64 snail_spiral_number_of_cell (const SnailSpiral *self, SnailCell cell);
SnailCell snail_spiral_cell_of_step (const SnailSpiral *self, gint64 step);

/* Fills @steps for the @count cells of a row from @start, far faster than asking for each. */
void
snail_spiral_steps_of_row (const SnailSpiral *self, SnailCell start, gint64 count, gint64 *steps);

/* The length in characters of a number, sign included, and of a spiral's longest. */
int snail_number_width (gint64 number);
int snail_spiral_number_width (const SnailSpiral *self);
