/* The one painter, for the window, the clipboard and every file. */

#pragma once

#include "snail-layout.h"

/* Draws in device pixels. The cost follows the clip of @cr, not the size of the spiral. */
void snail_paint_figure (cairo_t *cr, const SnailFigure *figure, const SnailView *view);

/* Encloses every pixel that differs between @figure and the same figure at @earlier_step. */
SnailBox
snail_paint_find_change (const SnailFigure *figure, const SnailView *view, gint64 earlier_step);

/* Says, in a sentence each, what was asked for and cannot be drawn. */
GStrv snail_paint_list_warnings (const SnailFigure *figure, const SnailView *view);
