#include "snail-comparison.h"

#include <glib/gi18n.h>
#include <math.h>

#include "snail-scene-private.h"

#define MAX_SHOWN 12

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

/* The cells that both halves show. */
static SnailBlock
choose_block (const SnailCase *answer)
{
  gint64 most = snail_spiral_number_width (&answer->spiral) > 4 ? MAX_SHOWN / 2 : MAX_SHOWN;
  SnailCell fault = find_first_fault (answer);
  gint64 rows, cols;
  SnailBlock block;

  snail_case_get_extent (answer, &rows, &cols);
  block.rows = MIN (rows, most);
  block.cols = MIN (cols, most);
  block.first.row = CLAMP (fault.row - most / 2, 0, rows - block.rows);
  block.first.col = CLAMP (fault.col - most / 2, 0, cols - block.cols);
  return block;
}

/* A framed tile: crossed where it was found, plain where it is due. */
static void
draw_wrong_cell (const SnailScene *scene,
                 const SnailCase *answer,
                 SnailCell cell,
                 gboolean as_found)
{
  const SnailLayout *layout = &scene->layout;
  SnailBox tile = snail_layout_get_tile (layout, cell);
  double badge = 0.15 * layout->cell_size;
  gint64 value = as_found ? snail_answer_get (answer->found, cell)
                          : snail_spiral_number_of_cell (scene->spiral, cell);
  g_autofree char *text = snail_answer_format_value (answer->found, value);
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
is_wrong (gconstpointer answer, SnailCell cell)
{
  return snail_case_is_wrong_at (answer, cell);
}

static SnailCell
get_cell (SnailBlock block, gint64 index)
{
  return (SnailCell){ block.first.row + index / block.cols, block.first.col + index % block.cols };
}

static gboolean
has_wrong_cell (const SnailCase *answer, SnailBlock block)
{
  for (gint64 i = 0; i < block.rows * block.cols; i++)
    if (is_wrong (answer, get_cell (block, i)))
      return TRUE;

  return FALSE;
}

static void
draw_grid (SnailDrawing *drawing,
           const SnailCase *answer,
           const SnailFigure *figure,
           const SnailView *view,
           gboolean as_found)
{
  SnailBlock block = choose_block (answer);
  SnailLayout layout = snail_layout_compute_block (figure, view, block);
  g_auto (SnailScene) scene = { 0 };

  snail_scene_init (&scene, drawing, figure, &layout);
  scene.is_left_out = is_wrong;
  scene.data = answer;

  if (figure->style.title != NULL)
    snail_draw_title (&scene);
  snail_draw_indices (&scene);
  snail_draw_board (&scene);

  snail_drawing_begin_group (scene.drawing, SNAIL_PART_MARKS, NULL);
  for (gint64 i = 0; i < block.rows * block.cols; i++)
    {
      SnailCell cell = get_cell (block, i);

      if (is_wrong (answer, cell) && (as_found || snail_spiral_contains (&answer->spiral, cell)))
        draw_wrong_cell (&scene, answer, cell, as_found);
    }
  snail_drawing_end_group (scene.drawing);
}

void
snail_draw_comparison (SnailDrawing *drawing,
                       const SnailCase *answer,
                       const SnailStyle *style,
                       const SnailView *view)
{
  SnailView half = { view->width / 2, view->height, view->density };
  g_auto (SnailFigure) figure = snail_figure_make (answer->spiral);

  figure.style.background = style->background;
  figure.style.ink = style->ink;
  figure.style.index_base = style->index_base;
  figure.style.indices = TRUE;

  snail_draw_paper (drawing, style);

  if (has_wrong_cell (answer, choose_block (answer)))
    {
      snail_style_set_title (&figure.style, _ ("Found"), NULL);
      draw_grid (drawing, answer, &figure, &half, TRUE);

      half.x = half.width;
      snail_style_set_title (&figure.style, _ ("Expected"), NULL);
      draw_grid (drawing, answer, &figure, &half, FALSE);
    }
  else
    {
      draw_grid (drawing, answer, &figure, view, FALSE);
    }
}
