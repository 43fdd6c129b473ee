/* Draws a watched run's grid as it stands after a beat. */

#pragma once

#include "snail-student-grid.h"
#include "snail-watch.h"

void snail_draw_walk (SnailDrawing *drawing,
                      const SnailWatch *watch,
                      guint beat,
                      const SnailStyle *style,
                      const SnailView *view);
