#include "snail-shapes.h"

#include <math.h>

void
snail_draw_text_part (SnailDrawing *drawing, SnailPart part, SnailText text)
{
  snail_drawing_begin_group (drawing, part, NULL);
  snail_drawing_add_text (drawing, &text);
  snail_drawing_end_group (drawing);
}

void
snail_draw_box (SnailDrawing *drawing, SnailBox box, double radius, SnailColor fill)
{
  snail_drawing_add_shape (drawing, &(SnailShape){ snail_path_make_box (box, radius), fill });
}

void
snail_shape_set_frame (SnailShape *self, SnailBox box, double radius, SnailPen pen)
{
  SnailBox middle = snail_box_grow (box, -pen.width / 2);
  double width = snail_box_width (middle);
  double height = snail_box_height (middle);
  double r = fmax (fmin (radius - pen.width / 2, fmin (width, height) / 2), 0);
  double perimeter = 2 * (width + height) - (8 - 2 * G_PI) * r;

  if (pen.dash > 0)
    pen.dash = fmax (perimeter, 1) / fmax (round (perimeter / pen.dash), 1);

  self->line = snail_path_make_box (middle, r);
  self->pen = pen;
}

void
snail_draw_border (SnailDrawing *drawing, SnailBox box, double radius, SnailPen pen)
{
  SnailShape shape = { 0 };

  snail_shape_set_frame (&shape, box, radius, pen);
  snail_drawing_add_shape (drawing, &shape);
}

SnailShape
snail_shape_make_tile (SnailBox box, double radius, SnailColor fill, SnailPen pen)
{
  SnailShape self = { .fill = fill };

  snail_shape_set_frame (&self, box, radius, pen);
  self.area = self.line;
  return self;
}

void
snail_draw_arrow (SnailDrawing *drawing,
                  SnailPoint center,
                  SnailHeading heading,
                  double length,
                  SnailColor color)
{
  SnailPoint tip = snail_point_move (center, heading, length / 2, 0);
  SnailShape shape = { .pen = { color, 0.125 * length, .is_round = TRUE } };

  snail_path_move (&shape.line, snail_point_move (center, heading, -length / 2, 0));
  snail_path_line (&shape.line, tip);
  snail_path_move (&shape.line, snail_point_move (tip, heading, -0.36 * length, -0.34 * length));
  snail_path_line (&shape.line, tip);
  snail_path_line (&shape.line, snail_point_move (tip, heading, -0.36 * length, 0.34 * length));
  snail_drawing_add_shape (drawing, &shape);
}

void
snail_draw_cross_badge (SnailDrawing *drawing,
                        SnailPoint center,
                        double radius,
                        const SnailTheme *theme)
{
  SnailBox disc = snail_box_around (center, 2 * radius, 2 * radius);
  SnailBox arms = snail_box_grow (disc, -0.67 * radius);
  SnailShape badge = { snail_path_make_box (snail_box_grow (disc, -0.14 * radius), radius),
                       theme->alarm, .pen = { theme->paper, 0.2 * radius, .is_round = TRUE } };

  for (int side = 0; side < 2; side++)
    {
      snail_path_move (&badge.line, snail_box_get_corner (arms, side));
      snail_path_line (&badge.line, snail_box_get_corner (arms, side + 2));
    }

  snail_draw_box (drawing, disc, radius, theme->paper);
  snail_drawing_add_shape (drawing, &badge);
}
