/* The four boundaries: a frame round the cells within them, and a label that points at each. */

#include <inttypes.h>
#include <math.h>

#include "snail-board-private.h"

static void
draw_frame (const SnailScene *scene, const gint64 *bounds)
{
  const SnailLayout *layout = &scene->layout;
  SnailCell first = { bounds[SNAIL_SIDE_TOP], bounds[SNAIL_SIDE_LEFT] };
  SnailCell last = { bounds[SNAIL_SIDE_BOTTOM], bounds[SNAIL_SIDE_RIGHT] };
  double width = fmax (2 * round (0.18 * layout->gap),
                       fmax (2 * round (layout->density), 2 * layout->edge_width));
  SnailBox box = snail_box_union (snail_layout_get_cell_box (layout, first),
                                  snail_layout_get_cell_box (layout, last));

  if (first.row > last.row || first.col > last.col)
    return;

  /* Zoomed far in, the frame is larger than cairo's coordinates can hold. */
  box = snail_box_intersect (box, snail_box_grow (layout->surround, 2 * layout->cell_size));
  snail_draw_border (scene->drawing, snail_box_grow (box, width / 2),
                     layout->radius > 0 ? layout->radius + (layout->gap + width) / 2 : 0,
                     (SnailPen){ scene->theme.boundary, width });
}

/* The middle of the row or column that a boundary names, which may be just outside the grid. */
static double
find_place (const SnailScene *scene, const gint64 *bounds, SnailSide side)
{
  SnailBox visible = scene->layout.visible;
  SnailPoint center = snail_box_center (
      snail_layout_get_cell_box (&scene->layout, (SnailCell){ bounds[side], bounds[side] }));

  return snail_side_is_row (side) ? CLAMP (center.y, visible.top, visible.bottom)
                                  : CLAMP (center.x, visible.left, visible.right);
}

static void
draw_label (const SnailScene *scene, SnailSide side, double target, double middle)
{
  const SnailLayout *layout = &scene->layout;
  const SnailVariables *now = &scene->state.after;
  gboolean is_row = snail_side_is_row (side);
  gboolean is_live = side == now->side && !scene->state.move.is_last;
  double size = layout->label_size;
  SnailPoint label = layout->boundary_label;
  SnailPoint tip = is_row ? (SnailPoint){ layout->visible.right + 0.2 * size, target }
                          : (SnailPoint){ target, layout->visible.bottom + 0.2 * size };
  SnailPoint foot = is_row ? (SnailPoint){ tip.x + 0.5 * size, middle }
                           : (SnailPoint){ middle, tip.y + 0.5 * size };
  SnailBox box = is_row ? snail_box_make (foot.x, foot.y - label.y / 2, label.x, label.y)
                        : snail_box_make (foot.x - label.x / 2, foot.y, label.x, label.y);
  SnailHeading outward = is_row ? SNAIL_HEADING_RIGHT : SNAIL_HEADING_DOWN;
  SnailColor color = scene->theme.boundary;
  g_autofree char *text =
      g_strdup_printf ("%s = %" PRId64, snail_side_names[side],
                       now->bounds[side] + snail_figure_choose_index_base (scene->figure));
  SnailShape chip = snail_shape_make_tile (box, 0.35 * size, is_live ? color : scene->theme.paper,
                                           (SnailPen){ color, fmax (round (size / 12), 1) });
  SnailShape pointer = { .fill = color };

  /* The pointer's base stays on the label, as near to what it points at as it can. */
  if (is_row)
    foot.y = CLAMP (target, box.top + 0.6 * size, box.bottom - 0.6 * size);
  else
    foot.x = CLAMP (target, box.left + 0.6 * size, box.right - 0.6 * size);

  snail_path_line (&pointer.area, snail_point_move (foot, outward, 1, -0.33 * size));
  snail_path_line (&pointer.area, tip);
  snail_path_line (&pointer.area, snail_point_move (foot, outward, 1, 0.33 * size));
  snail_path_close (&pointer.area);
  snail_drawing_add_shape (scene->drawing, &pointer);

  chip.label = (SnailText){ text, snail_box_grow (box, -0.05 * size), size,
                            is_live ? scene->theme.paper : color, SNAIL_TEXT_BOLD };
  snail_drawing_add_shape (scene->drawing, &chip);
}

/* Two opposite boundaries, whose labels make room for each other as they meet and cross. */
static void
draw_pair (const SnailScene *scene, SnailSide low, SnailSide high)
{
  const SnailLayout *layout = &scene->layout;
  const gint64 *bounds = scene->state.after.bounds;
  gboolean is_row = snail_side_is_row (low);
  gboolean crossed = bounds[low] > bounds[high];
  const SnailSide sides[] = { crossed ? high : low, crossed ? low : high };
  const double targets[] = { find_place (scene, bounds, sides[0]),
                             find_place (scene, bounds, sides[1]) };
  double pitch =
      (is_row ? layout->boundary_label.y : layout->boundary_label.x) + 0.2 * layout->label_size;
  double start = (is_row ? layout->surround.top : layout->surround.left) + pitch / 2;
  double end = (is_row ? layout->surround.bottom : layout->surround.right) - pitch / 2;
  double middle = (targets[0] + targets[1]) / 2;
  double first = fmax (fmin (fmin (targets[0], middle - pitch / 2), end - pitch), start);
  double second = fmax (fmin (targets[1], end), first + pitch);

  draw_label (scene, sides[0], targets[0], first);
  draw_label (scene, sides[1], targets[1], second);
}

void
snail_draw_boundaries (const SnailScene *scene)
{
  draw_frame (scene, scene->state.after.bounds);
  draw_pair (scene, SNAIL_SIDE_TOP, SNAIL_SIDE_BOTTOM);
  draw_pair (scene, SNAIL_SIDE_LEFT, SNAIL_SIDE_RIGHT);
}
