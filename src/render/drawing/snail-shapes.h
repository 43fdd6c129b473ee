#pragma once

#include "snail-color.h"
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

/* +1 if coordinates grow along @heading, else −1. */
static inline double
snail_heading_sign (SnailHeading heading)
{
  return heading == SNAIL_HEADING_RIGHT || heading == SNAIL_HEADING_DOWN ? 1 : -1;
}

SnailBox snail_box_intersect (SnailBox a, SnailBox b);
SnailBox snail_box_union (SnailBox a, SnailBox b);

/* Moves @ahead along @heading, and @aside to its right. */
SnailPoint snail_point_move (SnailPoint point, SnailHeading heading, double ahead, double aside);

void snail_path_box (cairo_t *cr, SnailBox box);

/* Radius i is for the corner between side i and the next. A negative one bites into the corner. */
void snail_path_corners (cairo_t *cr, SnailBox box, const double radii[SNAIL_N_HEADINGS]);
void snail_path_rounded (cairo_t *cr, SnailBox box, double radius);

void snail_draw_arrow (cairo_t *cr,
                       SnailPoint center,
                       SnailHeading heading,
                       double length,
                       SnailColor color);

/* A cross on a disc, for a blocked move or a wrong cell. */
void
snail_draw_cross_badge (cairo_t *cr, SnailPoint center, double radius, const SnailTheme *theme);
