#include "snail-shapes.h"

#include <math.h>

SnailBox
snail_box_intersect (SnailBox a, SnailBox b)
{
  return (SnailBox){ { fmin (a.right, b.right), fmin (a.bottom, b.bottom), fmax (a.left, b.left),
                       fmax (a.top, b.top) } };
}

SnailBox
snail_box_union (SnailBox a, SnailBox b)
{
  return (SnailBox){ { fmax (a.right, b.right), fmax (a.bottom, b.bottom), fmin (a.left, b.left),
                       fmin (a.top, b.top) } };
}

SnailPoint
snail_point_move (SnailPoint point, SnailHeading heading, double ahead, double aside)
{
  double sign = snail_heading_sign (heading);

  if (snail_heading_is_horizontal (heading))
    return (SnailPoint){ point.x + sign * ahead, point.y + sign * aside };
  return (SnailPoint){ point.x - sign * aside, point.y + sign * ahead };
}

void
snail_path_box (cairo_t *cr, SnailBox box)
{
  cairo_rectangle (cr, box.left, box.top, snail_box_width (box), snail_box_height (box));
}

void
snail_path_corners (cairo_t *cr, SnailBox box, const double radii[SNAIL_N_HEADINGS])
{
  const SnailPoint corners[] = { { box.right, box.bottom },
                                 { box.left, box.bottom },
                                 { box.left, box.top },
                                 { box.right, box.top } };

  cairo_new_sub_path (cr);

  for (int i = 0; i < SNAIL_N_HEADINGS; i++)
    {
      SnailPoint center = snail_point_move (corners[i], i, -radii[i], -radii[i]);
      double angle = i * G_PI_2;

      if (radii[i] > 0)
        cairo_arc (cr, center.x, center.y, radii[i], angle, angle + G_PI_2);
      else if (radii[i] < 0)
        cairo_arc_negative (cr, corners[i].x, corners[i].y, -radii[i], angle - G_PI_2,
                            angle - G_PI);
      else
        cairo_line_to (cr, corners[i].x, corners[i].y);
    }

  cairo_close_path (cr);
}

void
snail_path_rounded (cairo_t *cr, SnailBox box, double radius)
{
  double r = CLAMP (radius, 0, fmin (snail_box_width (box), snail_box_height (box)) / 2);

  snail_path_corners (cr, box, (const double[]){ r, r, r, r });
}

static void
stroke_round (cairo_t *cr, double width, SnailColor color)
{
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, width);
  snail_set_color (cr, color);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
snail_draw_arrow (cairo_t *cr,
                  SnailPoint center,
                  SnailHeading heading,
                  double length,
                  SnailColor color)
{
  SnailPoint tail = snail_point_move (center, heading, -length / 2, 0);
  SnailPoint tip = snail_point_move (center, heading, length / 2, 0);
  SnailPoint left = snail_point_move (tip, heading, -0.36 * length, -0.34 * length);
  SnailPoint right = snail_point_move (tip, heading, -0.36 * length, 0.34 * length);

  cairo_move_to (cr, tail.x, tail.y);
  cairo_line_to (cr, tip.x, tip.y);
  cairo_move_to (cr, left.x, left.y);
  cairo_line_to (cr, tip.x, tip.y);
  cairo_line_to (cr, right.x, right.y);
  stroke_round (cr, 0.125 * length, color);
}

static void
fill_disc (cairo_t *cr, SnailPoint center, double radius, SnailColor color)
{
  cairo_new_path (cr);
  cairo_arc (cr, center.x, center.y, radius, 0, 2 * G_PI);
  snail_set_color (cr, color);
  cairo_fill (cr);
}

void
snail_draw_cross_badge (cairo_t *cr, SnailPoint center, double radius, const SnailTheme *theme)
{
  double arm = 0.33 * radius;

  fill_disc (cr, center, radius, theme->paper);
  fill_disc (cr, center, 0.86 * radius, theme->alarm);

  cairo_move_to (cr, center.x - arm, center.y - arm);
  cairo_line_to (cr, center.x + arm, center.y + arm);
  cairo_move_to (cr, center.x + arm, center.y - arm);
  cairo_line_to (cr, center.x - arm, center.y + arm);
  stroke_round (cr, 0.2 * radius, SNAIL_WHITE);
}
