#include "snail-segments.h"

#include <glib/gi18n.h>

#include "snail-upright-private.h"

const SnailChoice snail_units[] = {
  [SNAIL_UNIT_CELL] = { "cell", N_ ("Cell") },
  [SNAIL_UNIT_SEGMENT] = { "run", N_ ("Run") },
  [SNAIL_UNIT_RING] = { "ring", N_ ("Ring") },
  { NULL },
};

static gint64
count_segments (const SnailUpright *upright)
{
  return upright->height <= upright->width ? 2 * upright->height - 1 : 2 * upright->width;
}

/* Converts between fill order and order from the outer end. It is its own inverse. */
static gint64
from_outer_end (const SnailSpiral *spiral, const SnailUpright *upright, gint64 index)
{
  return spiral->outward ? count_segments (upright) - 1 - index : index;
}

/* Where the upright spiral stands after @n_segments whole segments. */
static SnailCell
corner_after (const SnailUpright *upright, gint64 n_segments)
{
  gint64 ring, bottom, right;

  if (n_segments == 0)
    return (SnailCell){ 0, 0 };

  ring = (n_segments - 1) / SNAIL_N_HEADINGS;
  bottom = upright->height - 1 - ring;
  right = upright->width - 1 - ring;

  switch (snail_heading_rotate (SNAIL_HEADING_RIGHT, n_segments - 1))
    {
    case SNAIL_HEADING_RIGHT:
      return (SnailCell){ ring, right };
    case SNAIL_HEADING_DOWN:
      return (SnailCell){ bottom, right };
    case SNAIL_HEADING_LEFT:
      return (SnailCell){ bottom, ring };
    default:
      return (SnailCell){ ring + 1, ring };
    }
}

gint64
snail_segments_count (const SnailSpiral *spiral)
{
  SnailUpright upright = snail_upright_of (spiral);

  return count_segments (&upright);
}

SnailHeading
snail_segments_get_heading (const SnailSpiral *spiral, gint64 index)
{
  SnailUpright upright = snail_upright_of (spiral);
  SnailHeading heading =
      snail_heading_rotate (SNAIL_HEADING_RIGHT, from_outer_end (spiral, &upright, index));
  gboolean flipped;

  if (upright.transpose)
    heading = snail_heading_rotate (heading, snail_heading_is_horizontal (heading) ? 1 : -1);
  flipped = snail_heading_is_horizontal (heading) ? upright.flip_cols : upright.flip_rows;

  return snail_heading_rotate (heading, !flipped == !spiral->outward ? 0 : 2);
}

SnailSegment
snail_segments_get (const SnailSpiral *spiral, gint64 index)
{
  SnailUpright upright = snail_upright_of (spiral);
  gint64 inward = from_outer_end (spiral, &upright, index);
  SnailCell outer = snail_upright_to_grid (&upright, spiral, corner_after (&upright, inward));
  SnailCell inner = snail_upright_to_grid (&upright, spiral, corner_after (&upright, inward + 1));
  SnailCell start = spiral->outward ? inner : outer;

  return (SnailSegment){
    .start_step = snail_spiral_step_of_cell (spiral, start),
    .end_step = snail_spiral_step_of_cell (spiral, spiral->outward ? outer : inner),
    .start = start,
    .heading = snail_segments_get_heading (spiral, index),
  };
}

gint64
snail_segments_find (const SnailSpiral *spiral, SnailCell cell)
{
  SnailUpright upright = snail_upright_of (spiral);
  SnailCell at = snail_upright_from_grid (&upright, spiral, cell);
  gint64 ring = snail_spiral_ring_of_cell (spiral, cell);
  gint64 inward = SNAIL_N_HEADINGS * ring + snail_upright_side (&upright, ring, at);

  /* Going outward, a corner is filled by the segment on its inner side. */
  if (spiral->outward && inward + 1 < count_segments (&upright))
    inward += snail_cells_equal (corner_after (&upright, inward + 1), at);

  return from_outer_end (spiral, &upright, inward);
}

void
snail_segments_near_block (const SnailSpiral *spiral,
                           SnailCell top_left,
                           SnailCell bottom_right,
                           gint64 *first,
                           gint64 *last)
{
  SnailUpright upright = snail_upright_of (spiral);
  SnailCell innermost = { CLAMP (spiral->rows / 2, top_left.row, bottom_right.row),
                          CLAMP (spiral->cols / 2, top_left.col, bottom_right.col) };
  gint64 outer_ring = MIN (snail_spiral_ring_of_cell (spiral, top_left),
                           snail_spiral_ring_of_cell (spiral, bottom_right));
  gint64 inner_ring = snail_spiral_ring_of_cell (spiral, innermost);

  /* The segment that leads into the next ring starts in this one. */
  gint64 outer = from_outer_end (spiral, &upright, SNAIL_N_HEADINGS * outer_ring);
  gint64 inner = from_outer_end (
      spiral, &upright, MIN (SNAIL_N_HEADINGS * (inner_ring + 1), count_segments (&upright) - 1));

  *first = MIN (outer, inner);
  *last = MAX (outer, inner);
}

static SnailSegment
segment_of_step (const SnailSpiral *spiral, gint64 step)
{
  return snail_segments_get (
      spiral, snail_segments_find (spiral, snail_spiral_cell_of_step (spiral, step)));
}

gint64
snail_segments_next_turn (const SnailSpiral *spiral, gint64 step)
{
  return segment_of_step (spiral, MIN (step + 1, snail_spiral_count_cells (spiral))).end_step;
}

gint64
snail_segments_previous_turn (const SnailSpiral *spiral, gint64 step)
{
  gint64 start = segment_of_step (spiral, MAX (step, 1)).start_step;

  return start > 1 ? start : 0;
}

gint64
snail_units_count (const SnailSpiral *spiral, SnailUnit unit)
{
  switch (unit)
    {
    case SNAIL_UNIT_SEGMENT:
      return snail_segments_count (spiral);
    case SNAIL_UNIT_RING:
      return snail_spiral_count_rings (spiral);
    default:
      return snail_spiral_count_cells (spiral);
    }
}

static gint64
ring_end (const SnailSpiral *spiral, gint64 index)
{
  gint64 n_cells = snail_spiral_count_cells (spiral);
  gint64 rings_left = snail_spiral_count_rings (spiral) - 1 - index;

  if (rings_left == 0)
    return n_cells;

  return spiral->outward ? n_cells - snail_cells_outside_ring (spiral, rings_left)
                         : snail_cells_outside_ring (spiral, index + 1);
}

gint64
snail_units_get_end (const SnailSpiral *spiral, SnailUnit unit, gint64 index)
{
  switch (unit)
    {
    case SNAIL_UNIT_SEGMENT:
      return snail_segments_get (spiral, index).end_step;
    case SNAIL_UNIT_RING:
      return ring_end (spiral, index);
    default:
      return index + 1;
    }
}
