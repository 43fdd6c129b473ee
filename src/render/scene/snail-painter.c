#include "snail-painter.h"

#include <glib/gi18n.h>

#include "snail-cairo-drawing.h"
#include "snail-scene-private.h"

/* In slide units. */
#define TITLE_SIZE 56

/* In points of detail. */
#define FOUND_RING_WIDTH 4

void
snail_draw_paper (SnailDrawing *drawing, const SnailStyle *style)
{
  if (style->background == SNAIL_BACKGROUND_TRANSPARENT)
    return;

  snail_drawing_begin_group (drawing, SNAIL_PART_PAPER, NULL);
  snail_draw_box (drawing, drawing->exposed, 0, snail_style_get_theme (style)->paper);
  snail_drawing_end_group (drawing);
}

void
snail_draw_title (const SnailScene *scene)
{
  snail_draw_text_part (scene->drawing, SNAIL_PART_TITLE,
                        (SnailText){ scene->style->title, scene->layout.title,
                                     TITLE_SIZE * scene->layout.unit, scene->theme.ink,
                                     SNAIL_TEXT_BOLD | SNAIL_TEXT_WRAP });
}

void
snail_draw_scene (const SnailScene *scene)
{
  if (scene->style->title != NULL)
    snail_draw_title (scene);
  if (scene->style->indices)
    snail_draw_indices (scene);

  snail_draw_board (scene);
  snail_draw_marks (scene);

  if (!snail_box_is_empty (scene->layout.legend))
    snail_draw_legend (scene);
  if (snail_figure_has_panel (scene->figure) && !scene->has_own_panel)
    snail_draw_panel (scene);
}

void
snail_draw_figure (SnailDrawing *drawing, const SnailFigure *figure, const SnailView *view)
{
  g_auto (SnailScene) scene =
      snail_scene_make (drawing, figure, snail_layout_compute (figure, view));

  snail_draw_paper (drawing, &figure->style);
  snail_draw_scene (&scene);
}

void
snail_paint_figure (cairo_t *cr, const SnailFigure *figure, const SnailView *view)
{
  g_auto (SnailCairoDrawing) cairo = snail_cairo_drawing_make (cr);

  snail_draw_figure (&cairo.drawing, figure, view);
}

void
snail_paint_found_ring (cairo_t *cr,
                        const SnailFigure *figure,
                        const SnailView *view,
                        SnailCell cell)
{
  g_auto (SnailCairoDrawing) cairo = snail_cairo_drawing_make (cr);
  const SnailTheme *theme = snail_style_get_theme (&figure->style);
  SnailLayout layout = snail_layout_compute (figure, view);
  SnailBox box = snail_layout_get_cell_box (&layout, cell);
  double width = FOUND_RING_WIDTH * layout.density;

  if (!snail_boxes_overlap (box, layout.visible))
    return;

  snail_drawing_begin_group (&cairo.drawing, SNAIL_PART_MARKS, NULL);
  snail_draw_border (&cairo.drawing, snail_box_grow (box, width), layout.radius + width,
                     (SnailPen){ theme->paper, 2 * width });
  snail_draw_border (&cairo.drawing, snail_box_grow (box, width / 2), layout.radius + width / 2,
                     (SnailPen){ theme->highlight, width, 3.5 * width });
  snail_drawing_end_group (&cairo.drawing);
}

static gboolean
lacks_numbers (const SnailStyle *style, const SnailLayout *layout)
{
  guint n_marked =
      snail_number_list_count (style->highlights) + snail_number_list_count (style->blanks);

  return (style->numbers || n_marked > SNAIL_MAX_CALLOUTS) && layout->number_size == 0;
}

gboolean
snail_paint_lacks_numbers (const SnailFigure *figure, const SnailView *view)
{
  SnailLayout layout = snail_layout_compute (figure, view);

  return lacks_numbers (&figure->style, &layout);
}

SnailCanvasSize
snail_paint_find_canvas_for_numbers (const SnailFigure *figure)
{
  SnailView own = figure->canvas.width > 0
                      ? SNAIL_VIEW_INIT (figure->canvas.width, figure->canvas.height)
                      : snail_layout_find_natural_view (figure);

  for (int times = 1; times * MAX (own.width, own.height) <= SNAIL_MAX_CANVAS; times++)
    if (!snail_paint_lacks_numbers (figure,
                                    &SNAIL_VIEW_INIT (times * own.width, times * own.height)))
      return (SnailCanvasSize){ times * own.width, times * own.height };

  return (SnailCanvasSize){ 0 };
}

static void
add_error (GStrvBuilder *warnings, GError **error)
{
  g_autofree char *sentence = g_strconcat ((*error)->message, ".", NULL);

  g_strv_builder_add (warnings, sentence);
  g_clear_error (error);
}

GStrv
snail_paint_list_warnings (const SnailFigure *figure, const SnailView *view)
{
  g_autoptr (GStrvBuilder) warnings = g_strv_builder_new ();
  g_autoptr (SnailSimulation) simulation = snail_figure_ref_simulation (figure);
  const SnailStyle *style = &figure->style;
  SnailLayout layout = snail_layout_compute (figure, view);
  GError *error = NULL;

  if (!snail_figure_check_mistake (figure, &error) || !snail_figure_check_code (figure, &error))
    add_error (warnings, &error);
  if (snail_simulation_get_harmless_note (simulation) != NULL)
    g_strv_builder_add (warnings, snail_simulation_get_harmless_note (simulation));
  if (lacks_numbers (style, &layout))
    g_strv_builder_add (warnings, _ ("The numbers are too small to draw at this size."));
  if (style->arrows && !layout.arrows_fit)
    g_strv_builder_add (warnings, _ ("The arrows are too small to draw at this size."));
  if (!snail_number_list_check (style->highlights, &figure->spiral, NULL))
    g_strv_builder_add (warnings, _ ("Some highlighted numbers are not in this spiral."));
  if (!snail_number_list_check (style->blanks, &figure->spiral, NULL))
    g_strv_builder_add (warnings, _ ("Some hidden numbers are not in this spiral."));
  if (style->title != NULL && !snail_label_has_fonts (style->title))
    g_strv_builder_add (warnings, _ ("No installed font has all the characters of the title."));

  return g_strv_builder_end (warnings);
}
