/* Shapes and text as the XML of a slide.
 *
 * A color of the theme is written by name, so that it follows a template, and any other is fixed.
 * What stands on something fixed is fixed as well, as their contrast must outlast the template.
 */

#pragma once

#include <pango/pango.h>

#include "snail-cairo-drawing.h"
#include "snail-figure.h"

typedef struct
{
  GString *xml;
  int last_id;
  PangoContext *context;
  const SnailStyle *style;
  SnailCairoDrawing ground; /* A mask of the slide, opaque where the topmost color is fixed. */
} SnailShapeWriter;

SnailShapeWriter snail_shape_writer_make (GString *xml, const SnailStyle *style);
void snail_shape_writer_clear (SnailShapeWriter *self);

/* Each of these returns the box that it took. */
SnailBox snail_write_shape (SnailShapeWriter *self, const SnailShape *shape);
SnailBox snail_write_text_box (SnailShapeWriter *self, const SnailText *text);
SnailBox snail_write_picture (SnailShapeWriter *self, SnailBox box, guint relation);

/* The title placeholder. It says only how it differs from the master's. */
void snail_write_title (SnailShapeWriter *self, const SnailText *text);

/* Puts a group round @shapes, which take @box. @description may be NULL. */
void snail_write_group (SnailShapeWriter *self,
                        const char *shapes,
                        SnailBox box,
                        const char *name,
                        const char *description);

/* A paragraph for each line of @string, with no style of its own. */
void snail_write_paragraphs (GString *xml, const char *string);

/* Escapes for XML, and keeps Office from reading text such as "_x000D_" as a character. */
char *snail_escape_for_office (const char *text);

/* "ko-KR" for text with Hangul in it, and else "en-US". */
const char *snail_find_language_tag (const char *string);
