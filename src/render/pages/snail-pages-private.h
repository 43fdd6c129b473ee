/* The parts of slides and worksheets. */

#pragma once

#include "snail-scene-private.h"

/* A view that fills @box. */
static inline SnailView
snail_view_make_part (SnailBox box)
{
  return (SnailView){ (int) snail_box_width (box),
                      (int) snail_box_height (box),
                      1,
                      .is_scalable = TRUE,
                      (int) box.left,
                      (int) box.top };
}

/* A cell and its four neighbors, each with its entry of the direction table. */
void snail_draw_compass (SnailDrawing *drawing,
                         const SnailFigure *figure,
                         const SnailTheme *theme,
                         SnailPoint center);

/* The variables at a few steps round the turns. All but the first row are left to fill in,
 * unless @is_key. */
void snail_draw_trace_table (SnailDrawing *drawing,
                             const SnailFigure *figure,
                             SnailBox box,
                             gboolean is_key);
