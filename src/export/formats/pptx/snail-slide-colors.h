/* How the colors of a slide are written, which depends on what each thing stands on.
 *
 * A color of the theme is written by name, so that it follows a template, and any other is fixed.
 * What stands on something fixed is fixed as well, as their contrast must outlast the template.
 */

#pragma once

#include "snail-drawing.h"
#include "snail-figure.h"

typedef struct _SnailSlideColors SnailSlideColors;

/* A color as DrawingML. It is empty for text that leaves its color to the template. */
typedef struct
{
  char xml[64];
} SnailFill;

/* Whether plain text on the bare slide names no color at all. Impress turns a named color into a
 * fixed one as it opens a deck, but chooses black or white for such text by the master. Light ink
 * is named, as it must outlast a master that Impress cannot tell is dark. */
static inline gboolean
snail_has_automatic_ink (const SnailTheme *theme)
{
  return theme == &snail_light_theme;
}

/* @style must outlive the result. */
SnailSlideColors *snail_slide_colors_new (const SnailStyle *style);
void snail_slide_colors_free (SnailSlideColors *self);

/* These lay something on top of the slide. The first returns whether its colors are fixed. */
gboolean snail_slide_colors_add_shape (SnailSlideColors *self, const SnailShape *shape);
void snail_slide_colors_add_picture (SnailSlideColors *self, SnailBox box);

gboolean snail_slide_colors_is_text_fixed (const SnailSlideColors *self, const SnailText *text);

SnailFill snail_fill_make (const SnailSlideColors *colors, SnailColor color, gboolean is_fixed);

/* For the whole of @text, or a span of it. */
SnailFill
snail_fill_make_for_text (const SnailSlideColors *colors, const SnailText *text, SnailColor color);

/* Plain ink is left to the template, which may have another color for its titles. */
SnailFill snail_fill_make_for_placeholder (const SnailSlideColors *colors,
                                           SnailColor color,
                                           gboolean is_fixed);
