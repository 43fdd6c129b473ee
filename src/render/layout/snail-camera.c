#include "snail-camera.h"

#include <math.h>

/* The share of the view that a followed cell stays within. */
#define FOLLOW_SHARE 0.6

/* The camera that @layout really has, once it is kept from leaving the grid. */
static SnailCamera
settle (const SnailLayout *layout, double cell_size)
{
  SnailPoint center = snail_box_center (layout->stage);

  return (SnailCamera){ cell_size, (center.y - layout->board.top) / layout->cell_height,
                        (center.x - layout->board.left) / layout->cell_width };
}

SnailCamera
snail_camera_zoom (const SnailFigure *figure,
                   const SnailView *view,
                   double factor,
                   SnailPoint anchor)
{
  SnailLayout before = snail_layout_compute (figure, view);
  SnailPoint center = snail_box_center (before.stage);
  SnailView zoomed = *view;
  SnailLayout after;

  zoomed.camera.cell_size =
      fmin (before.cell_size / before.density * factor, SNAIL_MAX_ZOOMED_CELL);

  /* Rounding must not leave the view a hair short of fitting. */
  if (factor <= 1 && zoomed.camera.cell_size * before.density <= before.fitted_cell_size * 1.001)
    return (SnailCamera){ 0 };

  after = snail_layout_compute (figure, &zoomed);
  zoomed.camera.row = (anchor.y - before.board.top) / before.cell_height +
                      (center.y - anchor.y) / after.cell_height;
  zoomed.camera.col =
      (anchor.x - before.board.left) / before.cell_width + (center.x - anchor.x) / after.cell_width;
  return zoomed.camera;
}

SnailCamera
snail_camera_pan (const SnailFigure *figure, const SnailView *view, SnailPoint offset)
{
  SnailLayout layout = snail_layout_compute (figure, view);
  SnailCamera camera = settle (&layout, view->camera.cell_size);

  camera.row -= offset.y / layout.cell_height;
  camera.col -= offset.x / layout.cell_width;
  return camera;
}

SnailCamera
snail_camera_follow (const SnailFigure *figure, const SnailView *view, SnailCell cell)
{
  SnailLayout layout = snail_layout_compute (figure, view);
  SnailPoint at = snail_box_center (snail_layout_get_cell_box (&layout, cell));
  SnailBox zone = snail_box_around (
      snail_box_center (layout.stage),
      FOLLOW_SHARE * fmax (snail_box_width (layout.stage) - layout.cell_size, 0),
      FOLLOW_SHARE * fmax (snail_box_height (layout.stage) - layout.cell_size, 0));

  return snail_camera_pan (figure, view,
                           (SnailPoint){ CLAMP (at.x, zone.left, zone.right) - at.x,
                                         CLAMP (at.y, zone.top, zone.bottom) - at.y });
}

SnailCamera
snail_camera_reveal (const SnailFigure *figure, const SnailView *view, SnailCell cell)
{
  SnailLayout layout = snail_layout_compute (figure, view);

  return (SnailCamera){ layout.number_size > 0 ? view->camera.cell_size
                                               : snail_layout_find_readable_cell_size (figure),
                        (double) cell.row + 0.5, (double) cell.col + 0.5 };
}
