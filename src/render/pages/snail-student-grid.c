#include "snail-student-grid.h"

#include <math.h>

#include "snail-option.h"
#include "snail-scene-private.h"

/* As a share of a cell. */
#define FRAME_SHARE 0.045

SnailTile *
snail_student_grid_get_tile (const SnailStudentGrid *self, SnailCell cell)
{
  gint64 row = cell.row - self->block.first.row;
  gint64 col = cell.col - self->block.first.col;

  return MIN (row, col) >= 0 && row < self->block.rows && col < self->block.cols
             ? &self->tiles[row * self->block.cols + col]
             : NULL;
}

static gboolean
is_apart (gconstpointer grid, SnailCell cell)
{
  const SnailTile *tile = snail_student_grid_get_tile (grid, cell);

  return tile != NULL && (tile->kind != SNAIL_TILE_RIGHT || tile->is_current);
}

/* Each kind has a frame of its own, so that none needs its color. */
static SnailShape
make_shape (const SnailScene *scene, const SnailTile *tile, SnailCell cell)
{
  const SnailLayout *layout = &scene->layout;
  const SnailTheme *theme = &scene->theme;
  SnailBox box = snail_layout_get_tile (layout, cell);
  double frame = fmax (round (FRAME_SHARE * layout->cell_size), 2);
  SnailPen pen = { theme->rule, layout->edge_width };
  SnailColor fill = theme->empty_cell, ink = theme->ink;
  SnailShape shape;

  if (tile->kind == SNAIL_TILE_RIGHT)
    {
      fill = snail_scene_get_color (scene, cell, snail_spiral_step_of_cell (scene->spiral, cell));
      ink = snail_color_choose_ink (fill);
      snail_draw_border (scene->drawing, box, layout->radius, (SnailPen){ theme->ink, frame });
      box = snail_box_grow (box, -1.4 * frame);
      pen.color = theme->ink;
    }
  else if (tile->kind != SNAIL_TILE_EMPTY)
    {
      ink = tile->kind == SNAIL_TILE_DUE ? theme->boundary : theme->alarm;
      fill = tile->kind == SNAIL_TILE_WRONG ? theme->faulty_line : theme->paper;
      pen = (SnailPen){ ink, tile->is_current ? frame : ceil (frame / 2),
                        tile->kind == SNAIL_TILE_WRONG ? 0 : 3 * frame };
    }
  else if (tile->is_current)
    {
      pen = (SnailPen){ theme->ink, frame };
    }

  shape = snail_shape_make_tile (box, layout->radius - (tile->kind == SNAIL_TILE_RIGHT ? frame : 0),
                                 fill, pen);
  if (tile->label.text[0] != '\0')
    shape.label = (SnailText){ tile->label.text,
                               snail_box_around (snail_box_center (box), 0.8 * layout->cell_size,
                                                 layout->cell_size),
                               fmax (layout->number_size, layout->cell_size / 3), ink,
                               tile->kind == SNAIL_TILE_DUE ? 0 : SNAIL_TEXT_BOLD };
  return shape;
}

void
snail_draw_student_grid (SnailDrawing *drawing,
                         const SnailStudentGrid *grid,
                         const SnailStyle *style,
                         const SnailView *view)
{
  g_auto (SnailFigure) figure = snail_figure_make (grid->spiral);
  g_auto (SnailScene) scene = { 0 };
  SnailBlock block = grid->block;

  figure.style.background = style->background;
  figure.style.ink = style->ink;
  figure.style.index_base = grid->index_base;
  figure.style.indices = TRUE;
  scene = snail_scene_make (drawing, &figure, snail_layout_compute_block (&figure, view, block));
  scene.detail = SNAIL_DETAIL_CELLS;
  scene.is_left_out = is_apart;
  scene.data = grid;

  snail_draw_paper (drawing, style);
  snail_draw_indices (&scene);
  snail_draw_board (&scene);

  snail_drawing_begin_group (drawing, SNAIL_PART_MARKS, NULL);
  for (gint64 i = 0; i < block.rows * block.cols; i++)
    {
      SnailCell cell = snail_block_get_cell (block, i);
      const SnailTile *tile = &grid->tiles[i];

      if (is_apart (grid, cell) &&
          (tile->kind != SNAIL_TILE_EMPTY || snail_spiral_contains (&grid->spiral, cell)))
        {
          SnailShape shape = make_shape (&scene, tile, cell);

          snail_drawing_add_shape (drawing, &shape);
        }
      if (tile->old.text[0] != '\0')
        snail_draw_old_number (&scene, cell, tile->old.text);
    }
  snail_drawing_end_group (drawing);
}
