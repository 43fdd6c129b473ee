#include "snail-geometry.h"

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

SnailBox
snail_box_round_outward (SnailBox box)
{
  return (SnailBox){ { ceil (box.right), ceil (box.bottom), floor (box.left), floor (box.top) } };
}

SnailPoint
snail_point_move (SnailPoint point, SnailHeading heading, double ahead, double aside)
{
  double sign = snail_heading_sign (heading);

  if (snail_heading_is_horizontal (heading))
    return (SnailPoint){ point.x + sign * ahead, point.y + sign * aside };
  return (SnailPoint){ point.x - sign * aside, point.y + sign * ahead };
}

SnailBox
snail_box_cut (SnailBox *self, SnailHeading side, double size, double spacing)
{
  SnailBox strip = *self;

  strip.side[snail_heading_rotate (side, 2)] = self->side[side] - snail_heading_sign (side) * size;
  snail_box_push (self, side, -size - spacing);
  return strip;
}

SnailPoint
snail_box_get_corner (SnailBox box, SnailHeading side)
{
  double own = box.side[side];
  double next = box.side[snail_heading_rotate (side, 1)];

  return snail_heading_is_horizontal (side) ? (SnailPoint){ own, next } : (SnailPoint){ next, own };
}

double
snail_point_measure (SnailPoint from, SnailPoint to, SnailHeading heading)
{
  return snail_heading_sign (heading) *
         (snail_heading_is_horizontal (heading) ? to.x - from.x : to.y - from.y);
}

void
snail_box_share_gap (SnailBox *self, SnailHeading side, double gap)
{
  double near_half = floor (gap / 2);

  self->side[side] += snail_heading_sign (side) > 0 ? near_half - gap : near_half;
}
