/* Draws an execution's grid as it stands after an event. */

#pragma once

#include "snail-execution.h"
#include "snail-student-grid.h"

void snail_draw_walk (SnailDrawing *drawing,
                      const SnailExecution *execution,
                      guint event,
                      const SnailStyle *style,
                      const SnailView *view);
