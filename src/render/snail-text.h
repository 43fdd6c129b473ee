/* Words in pictures. Text is always plain, never markup. */

#pragma once

#include <pango/pangocairo.h>

#include "snail-shapes.h"

typedef enum
{
  SNAIL_TEXT_BOLD = 1 << 0,
  SNAIL_TEXT_MONO = 1 << 1,
  SNAIL_TEXT_WRAP = 1 << 2,
  SNAIL_TEXT_LEFT = 1 << 3, /* Text is centered unless one of these three says otherwise. */
  SNAIL_TEXT_RIGHT = 1 << 4,
  SNAIL_TEXT_TOP = 1 << 5,
} SnailTextFlags;

/* The layout has a context of its own, from the calling thread's font map. */
PangoLayout *snail_text_make_layout (const char *text, double size, SnailTextFlags flags);

/* Draws @text at @size pixels, or as much smaller as it takes to fit @box. */
void snail_text_draw (cairo_t *cr,
                      const char *text,
                      SnailBox box,
                      double size,
                      SnailColor color,
                      SnailTextFlags flags);

gboolean snail_text_has_fonts (const char *text);
