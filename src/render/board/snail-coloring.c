#include "snail-coloring.h"

#include "snail-segments.h"

/* Places in the palette, in quarters. A segment lies beside the segments one and four away from it,
 * and both are half the palette or more from its color. */
static const int segment_cycle[] = { 0, 2, 4, 1, 3 };

/* Shades that are spread evenly over a part of the ramp. */
typedef struct
{
  gint64 first_shade;
  gint64 last_shade;
  double first_entry;
  double entries_per_shade;
} Stretch;

static gint64
count_shades (const SnailSpiral *spiral, SnailColorBy by)
{
  switch (by)
    {
    case SNAIL_COLOR_BY_SEGMENT:
      return snail_segments_count (spiral);
    case SNAIL_COLOR_BY_RING:
      return snail_spiral_count_rings (spiral);
    case SNAIL_COLOR_BY_DIRECTION:
      return SNAIL_N_HEADINGS;
    default:
      return snail_spiral_count_cells (spiral);
    }
}

static gint64
count_stretched (const SnailColoring *self)
{
  guint length = self->stretches->len;

  return length > 0 ? g_array_index (self->stretches, Stretch, length - 1).last_shade + 1 : 0;
}

/* Gives some entries of the ramp to the shades before @end that have none yet. Where two stretches
 * meet, each stops half a shade short, so that the colors keep their pace across the joint. */
static void
add_stretch (SnailColoring *self, gint64 end, int first_entry, int last_entry)
{
  Stretch stretch = { count_stretched (self), end - 1 };
  double before = first_entry > 0 ? 0.5 : 0;
  double after = last_entry < SNAIL_RAMP_SIZE - 1 ? 0.5 : 0;
  double length = (double) (stretch.last_shade - stretch.first_shade) + before + after;

  if (end <= stretch.first_shade)
    return;

  stretch.entries_per_shade = length > 0 ? (last_entry - first_entry) / length : 0;

  /* With the half added, cutting off the fraction rounds to the nearest entry. */
  stretch.first_entry = first_entry + before * stretch.entries_per_shade + 0.5;
  g_array_append_val (self->stretches, stretch);
}

/* The end of a segment that is nearest to @position, which runs from 0 to 1. A spiral with no turn
 * has only its two ends to offer, and so keeps to one ink. */
static gint64
find_nearest_turn (const SnailSpiral *spiral, double position)
{
  gint64 n_cells = snail_spiral_count_cells (spiral);
  double exact = position * (double) n_cells;
  gint64 after = snail_segments_next_turn (spiral, (gint64) exact);
  gint64 before = snail_segments_previous_turn (spiral, after);

  if (before > 0 && after == n_cells)
    return before;
  if (before == 0 && after < n_cells)
    return after;
  return exact - (double) before < (double) after - exact ? before : after;
}

/* Stretches the ramp so that wherever its ink changes between white and black, the ribbon turns. */
static void
stretch_to_turns (SnailColoring *self)
{
  SnailColor ink = snail_color_choose_ink (self->ramp[0]);
  int start = 0;

  for (int entry = 1; entry < SNAIL_RAMP_SIZE && self->n_shades > 1; entry++)
    {
      if (snail_color_choose_ink (self->ramp[entry]) != ink)
        {
          add_stretch (self, find_nearest_turn (&self->spiral, (double) entry / SNAIL_RAMP_SIZE),
                       start, entry - 1);
          start = entry;
          ink = snail_color_choose_ink (self->ramp[entry]);
        }
    }

  add_stretch (self, self->n_shades, start, SNAIL_RAMP_SIZE - 1);
}

void
snail_coloring_init (SnailColoring *self,
                     const SnailSpiral *spiral,
                     const SnailPalette *palette,
                     SnailColorBy by,
                     gboolean segments_show)
{
  self->spiral = *spiral;
  self->by = by;
  self->n_shades = count_shades (spiral, by);
  self->is_cycle = by == SNAIL_COLOR_BY_SEGMENT && segments_show;
  self->stretches = g_array_new (FALSE, FALSE, sizeof (Stretch));

  for (int i = 0; i < SNAIL_RAMP_SIZE; i++)
    self->ramp[i] = snail_palette_sample (palette, (double) i / (SNAIL_RAMP_SIZE - 1));

  /* Segments, rings and headings all begin at a turn anyway. */
  if (by == SNAIL_COLOR_BY_ORDER)
    stretch_to_turns (self);
  else
    add_stretch (self, self->n_shades, 0, SNAIL_RAMP_SIZE - 1);
}

void
snail_coloring_clear (SnailColoring *self)
{
  g_clear_pointer (&self->stretches, g_array_unref);
}

SnailColor
snail_coloring_get_shade (const SnailColoring *self, gint64 shade)
{
  const Stretch *stretch = &g_array_index (self->stretches, Stretch, 0);

  if (self->is_cycle)
    return self
        ->ramp[segment_cycle[shade % G_N_ELEMENTS (segment_cycle)] * (SNAIL_RAMP_SIZE - 1) / 4];

  while (shade > stretch->last_shade)
    stretch++;

  return self->ramp[(int) (stretch->first_entry +
                           (double) (shade - stretch->first_shade) * stretch->entries_per_shade)];
}

SnailColor
snail_coloring_get_cell (const SnailColoring *self, SnailCell cell, gint64 step)
{
  const SnailSpiral *spiral = &self->spiral;
  gint64 ring;

  switch (self->by)
    {
    case SNAIL_COLOR_BY_SEGMENT:
      return snail_coloring_get_shade (self, snail_segments_find (spiral, cell));
    case SNAIL_COLOR_BY_RING:
      ring = snail_spiral_ring_of_cell (spiral, cell);
      return snail_coloring_get_shade (self, spiral->outward ? self->n_shades - 1 - ring : ring);
    case SNAIL_COLOR_BY_DIRECTION:
      return snail_coloring_get_shade (
          self, snail_segments_get_heading (spiral, snail_segments_find (spiral, cell)));
    default:
      return snail_coloring_get_shade (self, step - 1);
    }
}
