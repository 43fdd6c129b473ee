/* What is drawn over the grid. Each mark has a shape of its own, so that none needs its color. */

#include <math.h>

#include "snail-board-private.h"
#include "snail-narration.h"

/* In slide units. */
#define MAX_ARROW_LENGTH 100
#define MAX_COORDINATES_SIZE 40

static double
get_ring_radius (const SnailScene *scene)
{
  return scene->marks.enlarged ? scene->marks.size : scene->layout.radius;
}

static void
draw_ring (const SnailScene *scene, SnailBox box, SnailPen pen)
{
  double halo = 0.45 * pen.width;

  /* Nothing makes way for a floating ring, so it brings its own paper. */
  if (scene->marks.enlarged)
    snail_draw_border (scene->drawing, snail_box_grow (box, halo), get_ring_radius (scene),
                       (SnailPen){ scene->theme.paper, pen.width + 2 * halo });

  snail_draw_border (scene->drawing, box, get_ring_radius (scene), pen);
}

static SnailPen
get_blocker_pen (const SnailScene *scene, double share)
{
  double width = fmax (share * scene->marks.ring_width, 1.5 * scene->layout.density);

  return (SnailPen){ scene->theme.alarm, width, 4 * width };
}

static void
draw_outside_cell (const SnailScene *scene)
{
  const SnailLayout *layout = &scene->layout;
  SnailBox box = scene->marks.blocker_box;
  SnailCellName name =
      snail_name_cell (scene->marks.blocker_cell, snail_figure_choose_index_base (scene->figure));
  SnailPen pen = get_blocker_pen (scene, 0.6);
  gboolean is_narrow = snail_box_width (box) < layout->outside_label.x - 1;
  double growth = is_narrow ? 1 : snail_box_width (box) / layout->outside_label.x;
  SnailShape shape = { 0 };

  if (snail_box_is_empty (box))
    return;

  snail_shape_set_frame (&shape, box, scene->is_plain ? 0 : fmax (layout->radius, 3 * pen.width),
                         pen);
  shape.label =
      (SnailText){ name.text, snail_box_grow (box, -pen.width),
                   fmin (layout->label_size * growth, MAX_COORDINATES_SIZE * layout->unit),
                   scene->theme.alarm, SNAIL_TEXT_BOLD | (is_narrow ? SNAIL_TEXT_UPWARD : 0) };
  snail_drawing_add_shape (scene->drawing, &shape);
}

static void
draw_bar (const SnailScene *scene)
{
  SnailShape bar =
      snail_shape_make_tile (scene->marks.blocker_box, scene->marks.size, scene->theme.alarm,
                             (SnailPen){ scene->theme.paper, 0.45 * scene->marks.ring_width });

  snail_drawing_add_shape (scene->drawing, &bar);
}

/* Where the next cell has a number that an arrow would cover, the ring itself points the way. */
static void
draw_pointer (const SnailScene *scene, SnailPoint edge)
{
  const SnailMarks *marks = &scene->marks;
  double size = 0.13 * marks->size;
  SnailShape shape = { .fill = scene->theme.ink,
                       .pen = { scene->theme.paper, 0.8 * marks->ring_width, .is_round = TRUE } };

  snail_path_line (&shape.area, snail_point_move (edge, marks->heading, -1, -size));
  snail_path_line (&shape.area, snail_point_move (edge, marks->heading, 1.25 * size, 0));
  snail_path_line (&shape.area, snail_point_move (edge, marks->heading, -1, size));

  snail_drawing_add_shape (scene->drawing, &(SnailShape){ .line = shape.area, .pen = shape.pen });
  snail_drawing_add_shape (scene->drawing, &(SnailShape){ shape.area, shape.fill });
}

static void
draw_next_move (const SnailScene *scene)
{
  const SnailMarks *marks = &scene->marks;
  double length =
      fmin ((marks->enlarged ? 0.8 : 0.42) * marks->size, MAX_ARROW_LENGTH * scene->layout.unit);
  SnailPoint edge = snail_point_move (snail_box_center (marks->current_box), marks->heading,
                                      snail_box_width (marks->current_box) / 2, 0);

  if (snail_scene_find_write (scene, snail_cell_move (marks->current, marks->heading, 1)) > 0)
    draw_pointer (scene, edge);
  else
    snail_draw_arrow (scene->drawing,
                      snail_point_move (edge, marks->heading, 0.19 * marks->size + length / 2, 0),
                      marks->heading, length, scene->theme.ink);
}

static void
draw_step (const SnailScene *scene)
{
  const SnailMarks *marks = &scene->marks;

  if (marks->blocker == SNAIL_BLOCKER_OUTSIDE)
    draw_outside_cell (scene);
  else if (marks->blocker == SNAIL_BLOCKER_INSIDE && marks->enlarged)
    draw_bar (scene);
  else if (marks->blocker == SNAIL_BLOCKER_INSIDE)
    draw_ring (scene, marks->blocker_box, get_blocker_pen (scene, 1));

  if (marks->has_arrow)
    draw_next_move (scene);

  draw_ring (scene, marks->current_box, (SnailPen){ scene->theme.ink, marks->ring_width });
  snail_draw_arrows_across_rings (scene);
}

void
snail_draw_marks (const SnailScene *scene)
{
  const SnailLayout *layout = &scene->layout;

  snail_drawing_begin_group (scene->drawing, SNAIL_PART_MARKS,
                             snail_layout_shows_all (layout) ? NULL : &layout->surround);

  if (scene->spec->method == SNAIL_METHOD_BOUNDARIES)
    snail_draw_boundaries (scene);
  if (scene->marks.shown)
    draw_step (scene);
  if (scene->marks.shown && scene->is_faulty)
    snail_draw_overwritten (scene, scene->marks.current);
  if (layout->number_size == 0 && !scene->is_faulty)
    snail_draw_callouts (scene);

  snail_drawing_end_group (scene->drawing);
}
