/* Points and boxes, in pixels, with y growing downward. */

#pragma once

#include "snail-spiral.h"

/* The four edges of a rectangle, by name or by the heading that each one faces. */
typedef union
{
  struct
  {
    double right;
    double bottom;
    double left;
    double top;
  };
  double side[SNAIL_N_HEADINGS];
} SnailBox;

typedef struct
{
  double x;
  double y;
} SnailPoint;

static inline SnailBox
snail_box_make (double x, double y, double width, double height)
{
  return (SnailBox){ .left = x, .top = y, .right = x + width, .bottom = y + height };
}

static inline SnailBox
snail_box_around (SnailPoint center, double width, double height)
{
  return snail_box_make (center.x - width / 2, center.y - height / 2, width, height);
}

static inline double
snail_box_width (SnailBox box)
{
  return box.right - box.left;
}

static inline double
snail_box_height (SnailBox box)
{
  return box.bottom - box.top;
}

static inline SnailPoint
snail_box_center (SnailBox box)
{
  return (SnailPoint){ (box.left + box.right) / 2, (box.top + box.bottom) / 2 };
}

static inline SnailBox
snail_box_grow (SnailBox box, double by)
{
  return (SnailBox){ { box.right + by, box.bottom + by, box.left - by, box.top - by } };
}

static inline gboolean
snail_box_is_empty (SnailBox box)
{
  return box.right <= box.left || box.bottom <= box.top;
}

static inline SnailBox
snail_box_translate (SnailBox box, double x, double y)
{
  return (SnailBox){ { box.right + x, box.bottom + y, box.left + x, box.top + y } };
}

/* +1 if coordinates grow along @heading, else −1. */
static inline double
snail_heading_sign (SnailHeading heading)
{
  return heading == SNAIL_HEADING_RIGHT || heading == SNAIL_HEADING_DOWN ? 1 : -1;
}

/* Moves one side outward, or inward if @by is negative. */
static inline void
snail_box_push (SnailBox *self, SnailHeading side, double by)
{
  self->side[side] += snail_heading_sign (side) * by;
}

SnailBox snail_box_intersect (SnailBox a, SnailBox b);
SnailBox snail_box_union (SnailBox a, SnailBox b);

/* To whole pixels. */
SnailBox snail_box_round_outward (SnailBox box);

static inline gboolean
snail_boxes_overlap (SnailBox a, SnailBox b)
{
  return !snail_box_is_empty (snail_box_intersect (a, b));
}

/* Moves @ahead along @heading, and @aside to its right. */
SnailPoint snail_point_move (SnailPoint point, SnailHeading heading, double ahead, double aside);

/* Cuts a strip off one side of @self, and @spacing more, and returns the strip. */
SnailBox snail_box_cut (SnailBox *self, SnailHeading side, double size, double spacing);

/* The corner between @side and the next side clockwise. */
SnailPoint snail_box_get_corner (SnailBox box, SnailHeading side);

/* How far @to lies from @from along @heading. */
double snail_point_measure (SnailPoint from, SnailPoint to, SnailHeading heading);

/* Takes the box's share of @gap off one side. One edge of a narrow gap stays on the pixel grid, so
 * that all gaps look the same. */
void snail_box_share_gap (SnailBox *self, SnailHeading side, double gap);
