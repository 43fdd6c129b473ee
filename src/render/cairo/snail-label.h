/* Words in pictures, set by Pango. */

#pragma once

#include <pango/pangocairo.h>

#include "snail-drawing.h"

/* A context for pictures, from the calling thread's font map. */
PangoContext *snail_label_make_context (void);

PangoFontDescription *snail_label_make_font (double size, SnailTextFlags flags);

/* Sets @text in lines, at the largest size that fits its box. NULL if there is none. */
PangoLayout *snail_label_lay_out (PangoContext *context, const SnailText *text);

void snail_label_draw (cairo_t *cr, PangoContext *context, const SnailText *text);

gboolean snail_label_has_fonts (const char *string);

/* Takes over @attribute, and applies it to the bytes from @start to @end. */
void
snail_add_attribute (PangoAttrList *attributes, PangoAttribute *attribute, gsize start, gsize end);
