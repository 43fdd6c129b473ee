/* An answer beside the spiral that it should be, or only one grid if they agree. Of a large one,
 * the part round the first fault.
 */

#pragma once

#include "snail-case.h"
#include "snail-layout.h"

void snail_draw_comparison (SnailDrawing *drawing,
                            const SnailCase *answer,
                            const SnailStyle *style,
                            const SnailView *view);
