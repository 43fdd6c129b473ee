/* The current cell, the next move and the blocked move, each with a shape of its own. */

#include <math.h>

#include "snail-scene-private.h"

#define MAX_OUTLINE_WIDTH 8
#define MAX_ARROW_LENGTH 110

static void
draw_outline (const SnailScene *scene, SnailBox box, double radius, double width)
{
  cairo_t *cr = scene->cr;

  /* The halo keeps the outline visible on a cell as dark as the ink. */
  snail_path_rounded (cr, box, radius);
  snail_set_color (cr, scene->theme->paper);
  cairo_set_line_width (cr, 1.9 * width);
  cairo_stroke_preserve (cr);
  snail_set_color (cr, scene->theme->ink);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
snail_draw_marks (const SnailScene *scene)
{
  const SnailLayout *layout = &scene->layout;
  SnailMove move = snail_walk_get_move (scene->spiral, scene->figure->step);
  SnailBox cell = snail_layout_get_cell_box (layout, move.cell);
  SnailPoint center = snail_box_center (cell);
  double size = snail_layout_get_mark_size (layout);
  gboolean enlarged = size > layout->cell_size;
  double width = fmax (fmin ((enlarged ? 0.1 : 0.05) * size, MAX_OUTLINE_WIDTH * layout->unit),
                       1.6 * layout->density);
  double arrow_length = fmin ((enlarged ? 0.8 : 0.42) * size, MAX_ARROW_LENGTH * layout->unit);
  double badge_radius = snail_layout_get_badge_radius (layout, enlarged ? 2 * size : size);

  if (snail_box_is_empty (snail_box_intersect (snail_box_grow (cell, 1), layout->visible)))
    return;

  cairo_save (scene->cr);
  snail_path_box (scene->cr, snail_box_grow (layout->visible,
                                             enlarged ? 2 * size : fmax (badge_radius, width)));
  cairo_clip (scene->cr);

  draw_outline (scene, snail_box_around (center, size, size),
                enlarged ? size : layout->radius + layout->gap / 2, width);

  if (!move.is_last)
    snail_draw_arrow (scene->cr,
                      snail_point_move (center, move.heading, (size + arrow_length + width) / 2, 0),
                      move.heading, arrow_length, scene->theme->ink);

  /* The method of run lengths never looks ahead, so nothing blocks it. */
  if (move.turn != SNAIL_TURN_NONE &&
      snail_walk_choose_method (scene->spiral, scene->style->explain) == SNAIL_METHOD_LOOK_AHEAD)
    snail_draw_cross_badge (scene->cr, snail_point_move (center, move.arrival, size / 2, 0),
                            badge_radius, scene->theme);

  cairo_restore (scene->cr);
}
