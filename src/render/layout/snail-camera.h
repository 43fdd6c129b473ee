/* Moves of the camera. Each takes the view as it is, and returns the camera for the next. */

#pragma once

#include "snail-layout.h"

/* In points of detail: room for the longest number at a lecture hall's size. */
#define SNAIL_MAX_ZOOMED_CELL 320

/* Keeps what is under the pixel @anchor there. */
SnailCamera snail_camera_zoom (const SnailFigure *figure,
                               const SnailView *view,
                               double factor,
                               SnailPoint anchor);

/* Moves the picture by @offset pixels. */
SnailCamera snail_camera_pan (const SnailFigure *figure, const SnailView *view, SnailPoint offset);

/* Moves no further than it takes to keep @cell well inside the view. */
SnailCamera snail_camera_follow (const SnailFigure *figure, const SnailView *view, SnailCell cell);

/* Centers @cell, and zooms in if its number cannot be read. */
SnailCamera snail_camera_reveal (const SnailFigure *figure, const SnailView *view, SnailCell cell);
