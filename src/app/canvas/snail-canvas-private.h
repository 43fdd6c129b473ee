/* What the gestures need of the canvas. Points are in the widget's own coordinates. */

#pragma once

#include "snail-canvas.h"

void snail_canvas_add_gestures (SnailCanvas *self);

SnailDocument *snail_canvas_get_document (SnailCanvas *self);
gboolean snail_canvas_find_cell (SnailCanvas *self, SnailPoint point, SnailCell *cell);
void snail_canvas_zoom_about (SnailCanvas *self, double factor, SnailPoint point);
void snail_canvas_pan (SnailCanvas *self, double dx, double dy);

/* @point is NULL once the pointer has left. */
void snail_canvas_set_pointer (SnailCanvas *self, const SnailPoint *point);
