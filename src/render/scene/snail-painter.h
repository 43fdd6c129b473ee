/* The one painter, for the window, the clipboard and every file. */

#pragma once

#include "snail-layout.h"

/* Fills what is exposed, unless the background is transparent. */
void snail_draw_paper (SnailDrawing *drawing, const SnailStyle *style);

/* The cost follows what @drawing exposes, not the size of the spiral. */
void snail_draw_figure (SnailDrawing *drawing, const SnailFigure *figure, const SnailView *view);

/* The same with cairo, in device pixels. What is exposed is the clip of @cr. */
void snail_paint_figure (cairo_t *cr, const SnailFigure *figure, const SnailView *view);

/* A dashed ring over the figure, round a cell that was searched for. */
void snail_paint_found_ring (cairo_t *cr,
                             const SnailFigure *figure,
                             const SnailView *view,
                             SnailCell cell);

/* Whether numbers are asked for, and are too small to draw. */
gboolean snail_paint_lacks_numbers (const SnailFigure *figure, const SnailView *view);

/* The least multiple of the figure's size at which a PNG has them. Its width is 0 if there is none.
 */
SnailCanvasSize snail_paint_find_canvas_for_numbers (const SnailFigure *figure);

/* Says, in a sentence each, what was asked for and cannot be drawn. */
GStrv snail_paint_list_warnings (const SnailFigure *figure, const SnailView *view);
