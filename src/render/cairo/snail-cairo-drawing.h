/* The back end for the window, the clipboard, PNG, GIF, SVG and PDF. */

#pragma once

#include "snail-digits.h"

typedef struct
{
  SnailDrawing drawing;
  cairo_t *cr;
  PangoContext *context;
  SnailDigits *digits;
} SnailCairoDrawing;

/* What is exposed is the clip of @cr. */
SnailCairoDrawing snail_cairo_drawing_make (cairo_t *cr);
void snail_cairo_drawing_clear (SnailCairoDrawing *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnailCairoDrawing, snail_cairo_drawing_clear)
