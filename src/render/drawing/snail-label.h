/* Words in pictures. Text is always plain, never markup. */

#pragma once

#include <pango/pangocairo.h>

#include "snail-shapes.h"

typedef enum
{
  SNAIL_LABEL_BOLD = 1 << 0,
  SNAIL_LABEL_MONO = 1 << 1,
  SNAIL_LABEL_WRAP = 1 << 2,
  SNAIL_LABEL_LEFT = 1 << 3, /* Text is centered unless one of these three says otherwise. */
  SNAIL_LABEL_RIGHT = 1 << 4,
  SNAIL_LABEL_TOP = 1 << 5,
} SnailLabelFlags;

/* The layout has a context of its own, from the calling thread's font map. */
PangoLayout *snail_label_make_layout (const char *text, double size, SnailLabelFlags flags);

/* Draws @text at @size pixels, or as much smaller as it takes to fit @box. */
void snail_label_draw (cairo_t *cr,
                       const char *text,
                       SnailBox box,
                       double size,
                       SnailColor color,
                       SnailLabelFlags flags);

gboolean snail_label_has_fonts (const char *text);
