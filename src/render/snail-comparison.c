#include "snail-comparison.h"

#include <glib/gi18n.h>
#include <math.h>

#include "snail-label.h"
#include "snail-scene-private.h"

#define MAX_SHOWN 12

/* The block of cells that both halves show. */
typedef struct
{
  SnailCell first;
  gint64 rows;
  gint64 cols;
} Window;

static SnailCell
find_first_fault (const SnailCase *answer)
{
  if (answer->wrong_steps.count > 0)
    return snail_spiral_cell_of_step (&answer->spiral, answer->wrong_steps.items[0]);

  for (gint64 row = 0; row < answer->found->rows->len; row++)
    {
      SnailCell beyond = { row, row < answer->spiral.rows ? answer->spiral.cols : 0 };

      if (snail_case_is_wrong_at (answer, beyond))
        return beyond;
    }

  return (SnailCell){ 0, 0 };
}

static Window
choose_window (const SnailCase *answer)
{

  gint64 most = snail_spiral_number_width (&answer->spiral) > 4 ? MAX_SHOWN / 2 : MAX_SHOWN;
  SnailCell fault = find_first_fault (answer);
  gint64 rows, cols;
  Window window;

  snail_case_get_extent (answer, &rows, &cols);
  window.rows = MIN (rows, most);
  window.cols = MIN (cols, most);
  window.first.row = CLAMP (fault.row - most / 2, 0, rows - window.rows);
  window.first.col = CLAMP (fault.col - most / 2, 0, cols - window.cols);
  return window;
}

/* Covers a wrong cell with a framed tile: crossed where it was found, plain where it is due. */
static void
draw_wrong_cell (const SnailScene *scene,
                 const SnailCase *answer,
                 SnailCell cell,
                 gboolean as_found)
{
  const SnailLayout *layout = &scene->layout;
  SnailBox tile = snail_scene_get_tile (scene, cell);
  double width = fmax (round (0.04 * layout->cell_size), 1);
  double badge = 0.15 * layout->cell_size;
  gint64 value = as_found ? snail_answer_get (answer->found, cell)
                          : snail_spiral_number_of_cell (scene->spiral, cell);
  g_autofree char *text = snail_answer_format_value (answer->found, value);

  /* A whole gap all round, so that the ribbon ends in line with its own sides. */
  snail_path_box (scene->cr, snail_box_grow (tile, layout->gap));
  snail_set_color (scene->cr, scene->theme->paper);
  cairo_fill (scene->cr);

  snail_path_rounded (scene->cr, snail_box_grow (tile, -width / 2), layout->radius - width / 2);
  snail_set_color (scene->cr, as_found ? scene->theme->alarm : scene->theme->ink);
  cairo_set_line_width (scene->cr, width);
  cairo_stroke (scene->cr);

  snail_label_draw (
      scene->cr, text,
      snail_box_around (snail_box_center (tile), layout->number_width, layout->cell_size),
      layout->number_size > 0 ? layout->number_size : layout->cell_size / 3, scene->theme->ink,
      SNAIL_LABEL_BOLD);

  if (as_found)
    snail_draw_cross_badge (scene->cr,
                            (SnailPoint){ tile.right - 0.8 * badge, tile.top + 0.8 * badge }, badge,
                            scene->theme);
}

static void
paint_half (cairo_t *cr,
            const SnailCase *answer,
            const SnailFigure *figure,
            const SnailView *view,
            Window window,
            gboolean as_found)
{
  SnailLayout layout =
      snail_layout_compute_block (figure, view, window.first, window.rows, window.cols);
  SnailScene scene;

  snail_scene_init (&scene, cr, figure, &layout);
  snail_draw_title (&scene);
  snail_draw_indices (&scene);
  snail_draw_board (&scene);

  for (gint64 i = 0; i < window.rows * window.cols; i++)
    {
      SnailCell cell = { window.first.row + i / window.cols, window.first.col + i % window.cols };

      if (snail_case_is_wrong_at (answer, cell) &&
          (as_found || snail_spiral_contains (&answer->spiral, cell)))
        draw_wrong_cell (&scene, answer, cell, as_found);
    }
}

void
snail_paint_comparison (cairo_t *cr,
                        const SnailCase *answer,
                        const SnailStyle *style,
                        const SnailView *view)
{
  SnailView half = { view->width / 2, view->height, view->density };
  Window window = choose_window (answer);
  g_auto (SnailFigure) figure = snail_figure_make (answer->spiral);

  figure.style.background = style->background;
  figure.style.index_base = style->index_base;
  figure.style.indices = TRUE;

  cairo_save (cr);
  snail_set_color (cr, snail_style_get_theme (style)->paper);
  cairo_paint (cr);

  snail_style_set_title (&figure.style, _ ("Found"), NULL);
  paint_half (cr, answer, &figure, &half, window, TRUE);

  cairo_translate (cr, half.width, 0);
  snail_style_set_title (&figure.style, _ ("Expected"), NULL);
  paint_half (cr, answer, &figure, &half, window, FALSE);
  cairo_restore (cr);
}
