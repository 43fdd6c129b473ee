#include "snail-path.h"

#include <math.h>

static void
append (SnailPath *self, SnailPathElement element)
{
  g_return_if_fail (self->length < SNAIL_MAX_PATH_ELEMENTS);

  self->elements[self->length++] = element;
}

void
snail_path_move (SnailPath *self, SnailPoint to)
{
  append (self, (SnailPathElement){ SNAIL_PATH_MOVE, to });
}

void
snail_path_line (SnailPath *self, SnailPoint to)
{
  append (self, (SnailPathElement){ self->length > 0 ? SNAIL_PATH_LINE : SNAIL_PATH_MOVE, to });
}

void
snail_path_arc (SnailPath *self, SnailPoint center, SnailPoint to)
{
  SnailPoint from = self->elements[self->length - 1].end;
  SnailPoint a = { from.x - center.x, from.y - center.y };
  SnailPoint b = { to.x - center.x, to.y - center.y };
  double angle = atan2 (a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y);

  /* The controls lie on the tangents, this share of the radius away. */
  double reach = 4 * tan (angle / 4) / 3;

  append (self, (SnailPathElement){ SNAIL_PATH_CURVE,
                                    to,
                                    { { from.x - reach * a.y, from.y + reach * a.x },
                                      { to.x + reach * b.y, to.y - reach * b.x } } });
}

void
snail_path_close (SnailPath *self)
{
  append (self, (SnailPathElement){ SNAIL_PATH_CLOSE, self->elements[0].end });
}

SnailPath
snail_path_make_box (SnailBox box, double radius)
{
  double r = fmin (radius, fmin (snail_box_width (box), snail_box_height (box)) / 2);
  SnailPath self = { 0 };

  for (int side = 0; side < SNAIL_N_HEADINGS; side++)
    {
      SnailPoint corner = snail_box_get_corner (box, side);

      snail_path_line (&self, snail_point_move (corner, side, 0, -fmax (r, 0)));
      if (r > 0)
        snail_path_arc (&self, snail_point_move (corner, side, -r, -r),
                        snail_point_move (corner, side, -r, 0));
    }

  snail_path_close (&self);
  return self;
}

SnailBox
snail_path_get_bounds (const SnailPath *self)
{
  SnailBox bounds = snail_box_around (self->elements[0].end, 0, 0);

  for (int i = 1; i < self->length; i++)
    bounds = snail_box_union (bounds, snail_box_around (self->elements[i].end, 0, 0));

  return bounds;
}
