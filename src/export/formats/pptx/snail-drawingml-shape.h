/* Shapes and text as the XML of a slide. */

#pragma once

#include <pango/pango.h>

#include "snail-slide-colors.h"

/* Any GUID will do, if the master and the slides have the same. */
#define SNAIL_NUMBER_FIELD "{6B1F0C52-93D4-4A7E-8C25-5E0A7D3B9F41}"

/* Between a title and its step. */
#define SNAIL_STEP_SEPARATOR " · "

typedef struct
{
  GString *xml;
  int last_id;
  PangoContext *context;
  SnailSlideColors *colors;
} SnailShapeWriter;

SnailShapeWriter snail_shape_writer_make (GString *xml, const SnailStyle *style);
void snail_shape_writer_clear (SnailShapeWriter *self);

/* Each of these returns the box that it took. */
SnailBox snail_write_shape (SnailShapeWriter *self, const SnailShape *shape);
SnailBox snail_write_text_box (SnailShapeWriter *self, const SnailText *text);
SnailBox
snail_write_picture (SnailShapeWriter *self, SnailBox box, guint relation, const char *description);

/* These two placeholders take a template's font and color, but keep their own box and size, as the
 * figure cannot make room. @step may be NULL, or else a text above or after the title to join it.
 */
void snail_write_title (SnailShapeWriter *self,
                        const SnailText *text,
                        const SnailText *step,
                        gboolean is_cover);
void snail_write_subtitle (SnailShapeWriter *self, const SnailText *text);

void snail_write_slide_number (SnailShapeWriter *self, int number);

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
