/* The grid itself, in the look that suits the size of its cells. */

#include "snail-board-private.h"

/* Cells too small to have an edge each share one, if the grid would else fade into the paper. */
static gboolean
needs_border (const SnailScene *scene)
{
  const SnailSpiral *spiral = scene->spiral;

  if (scene->detail == SNAIL_DETAIL_CELLS ||
      (scene->detail == SNAIL_DETAIL_LINES && scene->is_plain))
    return FALSE;
  if (!snail_figure_is_finished (scene->figure))
    return TRUE;

  for (int corner = 0; corner < 4; corner++)
    {
      SnailCell cell = { corner / 2 * (spiral->rows - 1), corner % 2 * (spiral->cols - 1) };
      SnailColor color = snail_scene_get_color (scene, cell, snail_scene_find_write (scene, cell));

      if (snail_color_get_contrast (color, scene->theme.paper) < SNAIL_EDGE_CONTRAST)
        return TRUE;
    }

  return FALSE;
}

void
snail_draw_board (const SnailScene *scene)
{
  const SnailLayout *layout = &scene->layout;
  double edge = layout->edge_width;

  /* The last rules of a table lie just outside it, and the last samples of a field overhang. */
  SnailBox clip = snail_box_grow (layout->visible, scene->detail == SNAIL_DETAIL_FIELD ? 0 : edge);
  gboolean is_whole = snail_layout_shows_all (layout) && scene->detail != SNAIL_DETAIL_FIELD;

  if (!snail_boxes_overlap (clip, scene->drawing->exposed))
    return;

  snail_drawing_begin_group (scene->drawing, SNAIL_PART_GRID, is_whole ? NULL : &clip);

  if (scene->detail == SNAIL_DETAIL_CELLS)
    snail_draw_cells (scene);
  else if (scene->detail == SNAIL_DETAIL_LINES)
    snail_draw_lines (scene);
  else
    snail_draw_field (scene);

  if (scene->detail != SNAIL_DETAIL_CELLS)
    snail_draw_dots (scene);
  snail_draw_arrows (scene);

  /* Zoomed far in, the whole grid is larger than cairo's coordinates can hold. */
  if (needs_border (scene))
    snail_draw_border (scene->drawing,
                       snail_box_intersect (layout->board, snail_box_grow (clip, edge)), 0,
                       (SnailPen){ scene->theme.rule, edge });

  snail_drawing_end_group (scene->drawing);
}
