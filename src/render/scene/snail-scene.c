#include "snail-scene-private.h"

/* In points of detail. */
#define MIN_SHAPED_CELL 14
#define MIN_RULED_CELL 5

static SnailDetail
choose_detail (const SnailScene *self)
{
  double points = self->layout.cell_size / self->layout.density;

  /* A mistake has no segments to draw in bulk, but it has few cells. */
  if (points >= MIN_SHAPED_CELL || self->is_faulty)
    return SNAIL_DETAIL_CELLS;
  if (self->is_plain ? points >= MIN_RULED_CELL : self->layout.gap > 0)
    return SNAIL_DETAIL_LINES;
  return SNAIL_DETAIL_FIELD;
}

static void
choose_colors (SnailScene *self)
{
  SnailPalette palette = self->style->palette;

  self->theme = *snail_style_get_theme (self->style);

  if (self->is_plain)
    {
      /* From afar, the rules merge into gray. */
      double gray = self->detail == SNAIL_DETAIL_FIELD ? 0.25 : 0;

      self->theme = snail_theme_make_plain (&self->theme);
      palette = (SnailPalette){ 1, { snail_color_mix (self->theme.paper, self->theme.ink, gray) } };
    }

  snail_coloring_init (&self->coloring, self->spiral, &palette,
                       snail_figure_choose_color_by (self->figure),
                       self->detail != SNAIL_DETAIL_FIELD);
}

static SnailCell
find_cell_near (const SnailScene *self, SnailPoint point, int offset)
{
  SnailCell cell = snail_layout_find_cell (&self->layout, point);

  return (SnailCell){ CLAMP (cell.row + offset, 0, self->layout.rows - 1),
                      CLAMP (cell.col + offset, 0, self->layout.cols - 1) };
}

void
snail_scene_set_step (SnailScene *self, const SnailFigure *figure)
{
  self->figure = figure;
  self->state = snail_figure_get_state (figure);
  self->marks = snail_marks_find (figure, &self->layout);
}

SnailScene
snail_scene_make (SnailDrawing *drawing, const SnailFigure *figure, SnailLayout layout)
{
  SnailScene self = {
    .drawing = drawing,
    .spiral = &figure->spiral,
    .style = &figure->style,
    .layout = layout,
    .is_plain = figure->style.palette.n_stops == 0,
    .simulation = snail_figure_ref_simulation (figure),
    .exposed = snail_box_intersect (drawing->exposed, layout.visible),
  };

  self.spec = snail_simulation_get_spec (self.simulation);
  self.is_faulty = self.spec->mistake != SNAIL_MISTAKE_NONE;
  self.detail = choose_detail (&self);
  snail_scene_set_step (&self, figure);

  /* One cell more all round, as arrows reach into their neighbors. */
  self.top_left = find_cell_near (&self, (SnailPoint){ self.exposed.left, self.exposed.top }, -1);
  self.bottom_right =
      find_cell_near (&self, (SnailPoint){ self.exposed.right, self.exposed.bottom }, 1);

  choose_colors (&self);
  return self;
}

void
snail_scene_clear (SnailScene *self)
{
  snail_coloring_clear (&self->coloring);
  g_clear_pointer (&self->simulation, snail_simulation_unref);
}

static gboolean
counts_segments (const SnailScene *self)
{
  return self->spec->method == SNAIL_METHOD_RUN_LENGTHS && snail_figure_has_panel (self->figure);
}

SnailColor
snail_scene_get_color (const SnailScene *self, SnailCell cell, gint64 step)
{
  gint64 n_cells = snail_spiral_count_cells (self->spiral);
  gint64 n_steps = snail_simulation_count_steps (self->simulation);

  /* The first cell is reached by no move, so it has the color of no segment. */
  if (step == 1 && self->coloring.by == SNAIL_COLOR_BY_SEGMENT && !self->is_plain &&
      counts_segments (self))
    return self->theme.rule;

  /* A mistake may write more numbers than there are cells, and the ramp must last. */
  if (n_steps > n_cells)
    step = 1 + (step - 1) * (n_cells - 1) / (n_steps - 1);

  return snail_coloring_get_cell (&self->coloring, cell, step);
}

gboolean
snail_scene_shows_numbers (const SnailScene *self)
{
  return self->layout.number_size > 0 &&
         (self->style->numbers || self->style->highlights != NULL || self->style->blanks != NULL);
}

gboolean
snail_scene_is_apart (const SnailScene *self, SnailCell cell, gint64 step)
{
  const SnailStyle *style = self->style;
  gint64 number;

  if (self->detail != SNAIL_DETAIL_CELLS)
    return FALSE;
  if (!snail_spiral_contains (self->spiral, cell) || snail_marks_surround (&self->marks, cell))
    return TRUE;
  if (self->is_left_out != NULL && self->is_left_out (self->data, cell))
    return TRUE;
  if (style->highlights == NULL && style->blanks == NULL)
    return FALSE;

  number = snail_simulation_number_of_step (self->simulation, step);
  return snail_number_list_contains (style->highlights, number) ||
         snail_number_list_contains (style->blanks, number);
}

/* Boundaries fill each side with a loop of its own, and run lengths write the first number before
 * any segment. The ribbon is cut to show that. */
static gboolean
starts_piece (const SnailScene *self, gint64 step)
{
  if (self->detail != SNAIL_DETAIL_CELLS)
    return FALSE;
  if (self->spec->method == SNAIL_METHOD_BOUNDARIES)
    return snail_simulation_get_state (self->simulation, step).before.segment !=
           snail_simulation_get_state (self->simulation, step - 1).before.segment;

  return step == 2 && counts_segments (self);
}

gboolean
snail_scene_is_joined (const SnailScene *self, SnailCell cell, SnailHeading side)
{
  SnailCell neighbor = snail_cell_move (cell, side, 1);
  gint64 own = snail_scene_find_write (self, cell);
  gint64 other = snail_scene_find_write (self, neighbor);

  return own > 0 && other > 0 && ABS (own - other) == 1 &&
         !snail_scene_is_apart (self, cell, own) && !snail_scene_is_apart (self, neighbor, other) &&
         !starts_piece (self, MAX (own, other));
}
