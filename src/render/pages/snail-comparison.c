#include "snail-comparison.h"

#include <glib/gi18n.h>
#include <math.h>

#include "snail-option.h"
#include "snail-scene-private.h"

static const char *
get_found (const SnailComparison *self, SnailCell cell)
{
  guint64 row = cell.row - self->block.first.row + SNAIL_COMPARISON_RIM;
  guint64 col = cell.col - self->block.first.col + SNAIL_COMPARISON_RIM;

  return MAX (row, col) < SNAIL_COMPARISON_SPAN ? self->found[row][col] : NULL;
}

/* A framed tile: crossed where it was found, plain where it is due. */
static void
draw_wrong_cell (const SnailScene *scene, SnailCell cell, const char *text, gboolean as_found)
{
  const SnailLayout *layout = &scene->layout;
  SnailBox tile = snail_layout_get_tile (layout, cell);
  double badge = 0.15 * layout->cell_size;
  SnailShape shape =
      snail_shape_make_tile (tile, layout->radius, scene->theme.paper,
                             (SnailPen){ as_found ? scene->theme.alarm : scene->theme.ink,
                                         fmax (round (0.04 * layout->cell_size), 1) });

  shape.label = (SnailText){
    text, snail_box_around (snail_box_center (tile), 0.74 * layout->cell_size, layout->cell_size),
    layout->number_size > 0 ? layout->number_size : layout->cell_size / 3, scene->theme.ink,
    SNAIL_TEXT_BOLD
  };
  snail_drawing_add_shape (scene->drawing, &shape);

  if (as_found)
    snail_draw_cross_badge (scene->drawing,
                            (SnailPoint){ tile.right - 0.7 * badge, tile.top + 0.7 * badge }, badge,
                            &scene->theme);
}

static gboolean
is_wrong (gconstpointer comparison, SnailCell cell)
{
  return get_found (comparison, cell) != NULL;
}

static gboolean
has_wrong_cell (const SnailComparison *comparison)
{
  SnailBlock block = comparison->block;

  for (gint64 i = 0; i < block.rows * block.cols; i++)
    if (is_wrong (comparison, snail_block_get_cell (block, i)))
      return TRUE;

  return FALSE;
}

static void
draw_grid (SnailDrawing *drawing,
           const SnailComparison *comparison,
           const SnailFigure *figure,
           const SnailView *view,
           gboolean as_found)
{
  SnailBlock block = comparison->block;
  g_auto (SnailScene) scene =
      snail_scene_make (drawing, figure, snail_layout_compute_block (figure, view, block));

  scene.is_left_out = is_wrong;
  scene.data = comparison;

  if (figure->style.title != NULL)
    snail_draw_title (&scene);
  snail_draw_indices (&scene);
  snail_draw_board (&scene);

  snail_drawing_begin_group (scene.drawing, SNAIL_PART_MARKS, NULL);
  for (gint64 i = 0; i < block.rows * block.cols; i++)
    {
      SnailCell cell = snail_block_get_cell (block, i);

      if (is_wrong (comparison, cell) && as_found)
        draw_wrong_cell (&scene, cell, get_found (comparison, cell), TRUE);
      else if (is_wrong (comparison, cell) && snail_spiral_contains (&comparison->spiral, cell))
        draw_wrong_cell (
            &scene, cell,
            snail_numeral_make (snail_spiral_number_of_cell (&comparison->spiral, cell)).text,
            FALSE);
    }
  snail_drawing_end_group (scene.drawing);
}

void
snail_draw_comparison (SnailDrawing *drawing,
                       const SnailComparison *comparison,
                       const SnailStyle *style,
                       const SnailView *view)
{
  SnailView half = { view->width / 2, view->height, view->density };
  g_auto (SnailFigure) figure = snail_figure_make (comparison->spiral);

  figure.style.background = style->background;
  figure.style.ink = style->ink;
  figure.style.index_base = style->index_base;
  figure.style.indices = TRUE;

  snail_draw_paper (drawing, style);

  if (has_wrong_cell (comparison))
    {
      snail_style_set_title (&figure.style, _ ("Found"), NULL);
      draw_grid (drawing, comparison, &figure, &half, TRUE);

      half.x = half.width;
      snail_style_set_title (&figure.style, _ ("Expected"), NULL);
      draw_grid (drawing, comparison, &figure, &half, FALSE);
    }
  else
    {
      draw_grid (drawing, comparison, &figure, view, FALSE);
    }
}
