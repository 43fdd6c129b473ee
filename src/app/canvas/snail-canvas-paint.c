/* The figure on its own background, as a copy would have it, whatever the desktop's style. */

#include "snail-canvas-private.h"
#include "snail-painter.h"
#include "snail-pixels.h"

#define CHECK_SIZE 12
#define CHECK_SHADE 0.07

/* The checks that stand for transparency, in the shade of the paper that suits the ink. */
static void
draw_checks (cairo_t *cr, const SnailTheme *theme, double size)
{
  g_autoptr (cairo_surface_t) tile = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 2, 2);
  g_autoptr (cairo_t) tile_cr = cairo_create (tile);

  snail_set_color (tile_cr, theme->paper);
  cairo_paint (tile_cr);
  snail_set_color (tile_cr, snail_color_mix (theme->paper, theme->ink, CHECK_SHADE));
  cairo_rectangle (tile_cr, 0, 0, 1, 1);
  cairo_rectangle (tile_cr, 1, 1, 1, 1);
  cairo_fill (tile_cr);

  cairo_save (cr);
  cairo_scale (cr, size, size);
  cairo_set_source_surface (cr, tile, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
}

/* An audience sees plain paper behind a transparent figure. */
static void
draw_backdrop (SnailCanvas *self, cairo_t *cr, const SnailTheme *theme, double density)
{
  if (snail_presentation_get_active (self->presentation))
    {
      snail_set_color (cr, theme->paper);
      cairo_paint (cr);
    }
  else
    draw_checks (cr, theme, CHECK_SIZE * density);
}

/* The current cell has a ring of its own, and a second would cover its marks. */
static gboolean
needs_found_ring (SnailCanvas *self, const SnailFigure *figure)
{
  return self->found_step > 0 && self->found_step <= snail_figure_count_steps (figure) &&
         (self->found_step != figure->step || snail_figure_is_finished (figure));
}

static void
draw_figure (SnailCanvas *self, cairo_t *cr)
{
  SnailFigure shown = snail_presentation_peek_figure (self->presentation);
  const SnailFigure *figure = &shown;
  SnailView view = snail_canvas_get_view (self);

  if (figure->style.background == SNAIL_BACKGROUND_TRANSPARENT)
    draw_backdrop (self, cr, snail_style_get_theme (&figure->style), view.density);

  snail_paint_figure (cr, figure, &view);
  if (needs_found_ring (self, figure))
    snail_paint_found_ring (cr, figure, &view, snail_figure_get_cell (figure, self->found_step));
}

void
snail_canvas_paint (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SnailCanvas *self = SNAIL_CANVAS (area);
  cairo_t *pixels = snail_begin_pixels (GTK_WIDGET (self));

  /* The pixels start out black. */
  if (!snail_presentation_get_blank (self->presentation))
    draw_figure (self, pixels);

  snail_end_pixels (pixels, GTK_WIDGET (self), cr);
}
