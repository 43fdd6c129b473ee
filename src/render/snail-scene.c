#include <math.h>

#include "snail-scene-private.h"

/* In points of detail. */
#define MIN_RULED_CELL 5

static SnailLook
choose_look (const SnailLayout *layout, const SnailStyle *style)
{
  if (style->palette.n_stops > 0)
    return layout->gap > 0 ? SNAIL_LOOK_RIBBON : SNAIL_LOOK_FIELD;
  return layout->cell_size >= MIN_RULED_CELL * layout->density ? SNAIL_LOOK_RULED
                                                               : SNAIL_LOOK_FIELD;
}

static gint64
count_shades (const SnailSpiral *spiral, SnailColorBy color_by)
{
  switch (color_by)
    {
    case SNAIL_COLOR_BY_RUN:
      return snail_runs_count (spiral);
    case SNAIL_COLOR_BY_RING:
      return snail_spiral_count_rings (spiral);
    case SNAIL_COLOR_BY_DIRECTION:
      return SNAIL_N_HEADINGS;
    default:
      return snail_spiral_count_cells (spiral);
    }
}

static gint64
get_shade (const SnailScene *self, SnailCell cell, gint64 step)
{
  const SnailSpiral *spiral = self->spiral;

  switch (self->style->color_by)
    {
    case SNAIL_COLOR_BY_RUN:
      return snail_runs_find (spiral, cell);
    case SNAIL_COLOR_BY_RING:
      if (spiral->outward)
        return snail_spiral_count_rings (spiral) - 1 - snail_spiral_ring_of_cell (spiral, cell);
      return snail_spiral_ring_of_cell (spiral, cell);
    case SNAIL_COLOR_BY_DIRECTION:
      return snail_runs_get_heading (spiral, snail_runs_find (spiral, cell));
    default:
      return step - 1;
    }
}

static void
fill_ramp (SnailScene *self)
{
  int size = (int) MIN (self->n_shades, SNAIL_RAMP_SIZE);
  SnailPalette palette = self->style->palette;

  /* From afar, the lines of a ruled table merge into gray. */
  if (palette.n_stops == 0)
    palette = (SnailPalette){ 1,
                              { snail_color_mix (self->theme->paper, self->theme->ink,
                                                 self->look == SNAIL_LOOK_FIELD ? 0.25 : 0) } };

  for (int i = 0; i < size; i++)
    self->ramp[i] = snail_palette_sample (&palette, (double) i / MAX (size - 1, 1));
  self->ramp_scale = (size - 1) / (double) MAX (self->n_shades - 1, 1);
}

static SnailCell
find_cell_near (const SnailScene *self, SnailPoint point, int offset)
{
  SnailCell cell = snail_layout_find_cell (&self->layout, point);

  return (SnailCell){ CLAMP (cell.row + offset, 0, self->spiral->rows - 1),
                      CLAMP (cell.col + offset, 0, self->spiral->cols - 1) };
}

void
snail_scene_init (SnailScene *self,
                  cairo_t *cr,
                  const SnailFigure *figure,
                  const SnailLayout *layout)
{
  SnailBox clip;

  self->cr = cr;
  self->figure = figure;
  self->spiral = &figure->spiral;
  self->style = &figure->style;
  self->theme = snail_style_get_theme (&figure->style);
  self->layout = *layout;
  self->look = choose_look (layout, &figure->style);
  self->n_shades = count_shades (self->spiral, self->style->color_by);

  /* One cell more all round, as bends and arrows reach into their neighbors. */
  cairo_clip_extents (cr, &clip.left, &clip.top, &clip.right, &clip.bottom);
  self->exposed = snail_box_intersect (clip, layout->visible);
  self->top_left = find_cell_near (self, (SnailPoint){ self->exposed.left, self->exposed.top }, -1);
  self->bottom_right =
      find_cell_near (self, (SnailPoint){ self->exposed.right, self->exposed.bottom }, 1);

  fill_ramp (self);
}

static gboolean
expose_span (const SnailScene *self, SnailSpan *span)
{
  const SnailRun *run = &span->run;
  gboolean horizontal = snail_heading_is_horizontal (run->heading);
  gint64 sign = (gint64) snail_heading_sign (run->heading);
  SnailCell low = { self->top_left.row - run->start.row, self->top_left.col - run->start.col };
  SnailCell high = { self->bottom_right.row - run->start.row,
                     self->bottom_right.col - run->start.col };
  gint64 to_low = sign * (horizontal ? low.col : low.row);
  gint64 to_high = sign * (horizontal ? high.col : high.row);

  if ((horizontal ? low.row : low.col) > 0 || (horizontal ? high.row : high.col) < 0)
    return FALSE;

  span->first_step = MAX (span->first_step, run->start_step + MIN (to_low, to_high));
  span->last_step = MIN (span->last_step, run->start_step + MAX (to_low, to_high));
  return span->first_step <= span->last_step;
}

GArray *
snail_scene_list_spans (const SnailScene *self, gint64 first_step, gint64 last_step)
{
  GArray *spans = g_array_new (FALSE, FALSE, sizeof (SnailSpan));
  gint64 first_run, last_run;

  snail_runs_near_block (self->spiral, self->top_left, self->bottom_right, &first_run, &last_run);

  for (gint64 index = first_run; index <= last_run; index++)
    {
      SnailRun run = snail_runs_get (self->spiral, index);
      SnailSpan span = { run, MAX (first_step, run.start_step + (index > 0)),
                         MIN (last_step, run.end_step) };

      if (expose_span (self, &span))
        g_array_append_val (spans, span);
    }

  return spans;
}

gboolean
snail_scene_shows_numbers (const SnailScene *self)
{
  return self->layout.number_size > 0 && (self->style->numbers || self->style->highlights != NULL);
}

SnailColor
snail_scene_get_color (const SnailScene *self, SnailCell cell, gint64 step)
{
  return self->ramp[(int) ((double) get_shade (self, cell, step) * self->ramp_scale)];
}

SnailColor
snail_scene_get_ground (const SnailScene *self, SnailCell cell, gint64 step)
{
  if (snail_style_is_highlighted (self->style, snail_spiral_number_of_step (self->spiral, step)))
    return self->theme->paper;
  return snail_scene_get_color (self, cell, step);
}

void
snail_scene_inset_side (const SnailScene *self, SnailBox *box, SnailHeading side)
{
  /* One edge of a narrow gap stays on the pixel grid, so that all gaps look the same. */
  double near_half = floor (self->layout.gap / 2);

  box->side[side] += snail_heading_sign (side) > 0 ? near_half - self->layout.gap : near_half;
}

SnailBox
snail_scene_get_tile (const SnailScene *self, SnailCell cell)
{
  SnailBox box = snail_layout_get_cell_box (&self->layout, cell);

  for (int side = 0; side < SNAIL_N_HEADINGS; side++)
    snail_scene_inset_side (self, &box, side);

  return box;
}
