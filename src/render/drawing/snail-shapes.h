/* The shapes that several parts of a picture share. */

#pragma once

#include "snail-drawing.h"

/* A group that is one text. */
void snail_draw_text_part (SnailDrawing *drawing, SnailPart part, SnailText text);

void snail_draw_box (SnailDrawing *drawing, SnailBox box, double radius, SnailColor fill);

/* Gives @self a line that runs just inside @box. A dashed one gets a whole number of dashes. */
void snail_shape_set_frame (SnailShape *self, SnailBox box, double radius, SnailPen pen);
void snail_draw_border (SnailDrawing *drawing, SnailBox box, double radius, SnailPen pen);

/* A filled box with a frame. */
SnailShape snail_shape_make_tile (SnailBox box, double radius, SnailColor fill, SnailPen pen);

void snail_draw_arrow (SnailDrawing *drawing,
                       SnailPoint center,
                       SnailHeading heading,
                       double length,
                       SnailColor color);

/* A cross on a disc, for a wrong cell. */
void snail_draw_cross_badge (SnailDrawing *drawing,
                             SnailPoint center,
                             double radius,
                             const SnailTheme *theme);
