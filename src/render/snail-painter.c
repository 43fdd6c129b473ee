#include "snail-painter.h"

#include <glib/gi18n.h>

#include "snail-label.h"
#include "snail-scene-private.h"

/* In slide units. */
#define TITLE_SIZE 56

/* A finished spiral is left unmarked, unless a panel speaks of its last cell. */
static gboolean
has_marks (const SnailFigure *figure)
{
  return figure->step > 0 &&
         (!snail_figure_is_finished (figure) || figure->style.explain != SNAIL_METHOD_NONE);
}

static gboolean
has_callouts (const SnailFigure *figure, const SnailLayout *layout)
{
  return figure->style.highlights != NULL && layout->number_size == 0;
}

void
snail_draw_title (const SnailScene *scene)
{
  snail_label_draw (scene->cr, scene->style->title, scene->layout.title,
                    TITLE_SIZE * scene->layout.unit, scene->theme->ink,
                    SNAIL_LABEL_BOLD | SNAIL_LABEL_WRAP);
}

void
snail_paint_figure (cairo_t *cr, const SnailFigure *figure, const SnailView *view)
{
  const SnailStyle *style = &figure->style;
  SnailLayout layout = snail_layout_compute (figure, view);
  SnailScene scene;

  snail_scene_init (&scene, cr, figure, &layout);
  cairo_save (cr);

  if (style->background != SNAIL_BACKGROUND_TRANSPARENT)
    {
      snail_set_color (cr, scene.theme->paper);
      cairo_paint (cr);
    }
  if (style->title != NULL)
    snail_draw_title (&scene);
  if (style->indices)
    snail_draw_indices (&scene);

  snail_draw_board (&scene);

  if (has_marks (figure))
    snail_draw_marks (&scene);
  if (has_callouts (figure, &layout))
    snail_draw_highlight_callouts (&scene);
  if (!snail_box_is_empty (layout.legend))
    snail_draw_legend (&scene);
  if (style->explain != SNAIL_METHOD_NONE)
    snail_draw_panel (&scene);

  cairo_restore (cr);
}

SnailBox
snail_paint_find_change (const SnailFigure *figure, const SnailView *view, gint64 earlier_step)
{
  SnailLayout layout = snail_layout_compute (figure, view);
  SnailBox whole = snail_box_make (0, 0, view->width, view->height);
  SnailBox change;

  if (earlier_step == 0 || figure->step > snail_runs_next_turn (&figure->spiral, earlier_step) ||
      has_callouts (figure, &layout))
    return whole;

  /* The new cells lie in a line, and the marks at its ends reach a little further. */
  change =
      snail_box_union (snail_layout_get_cell_box (
                           &layout, snail_spiral_cell_of_step (&figure->spiral, earlier_step)),
                       snail_layout_get_cell_box (
                           &layout, snail_spiral_cell_of_step (&figure->spiral, figure->step)));
  change = snail_box_grow (change,
                           1.5 * snail_layout_get_mark_size (&layout) - 0.9 * layout.cell_size + 2);

  if (figure->style.explain != SNAIL_METHOD_NONE)
    change = snail_box_union (change, snail_box_grow (layout.panel, 8 * layout.unit + 2));

  return snail_box_intersect (change, whole);
}

GStrv
snail_paint_list_warnings (const SnailFigure *figure, const SnailView *view)
{
  g_autoptr (GStrvBuilder) warnings = g_strv_builder_new ();
  guint n_highlights = figure->style.highlights != NULL ? figure->style.highlights->len : 0;
  SnailLayout layout = snail_layout_compute (figure, view);

  if ((figure->style.numbers || n_highlights > SNAIL_MAX_CALLOUTS) && layout.number_size == 0)
    g_strv_builder_add (warnings, _ ("The numbers are too small to draw at this size."));
  if (figure->style.arrows && !layout.arrows_fit)
    g_strv_builder_add (warnings, _ ("The arrows are too small to draw at this size."));
  if (n_highlights > 0 &&
      !(snail_spiral_has_number (&figure->spiral,
                                 g_array_index (figure->style.highlights, gint64, 0)) &&
        snail_spiral_has_number (
            &figure->spiral, g_array_index (figure->style.highlights, gint64, n_highlights - 1))))
    g_strv_builder_add (warnings, _ ("Some highlighted numbers are not in this spiral."));
  if (figure->style.title != NULL && !snail_label_has_fonts (figure->style.title))
    g_strv_builder_add (warnings, _ ("No installed font has all the characters of the title."));

  return g_strv_builder_end (warnings);
}
