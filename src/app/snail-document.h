/* The one source of truth: what is on show. Widgets and settings bind to its properties. */

#pragma once

#include <gio/gio.h>

#include "snail-format.h"

#define SNAIL_TYPE_DOCUMENT (snail_document_get_type ())
G_DECLARE_FINAL_TYPE (SnailDocument, snail_document, SNAIL, DOCUMENT, GObject)

const SnailFigure *snail_document_get_figure (SnailDocument *self);

/* Another size shows the finished spiral. */
void snail_document_set_size (SnailDocument *self, gint64 rows, gint64 cols);

/* Keeps @step within the spiral. */
void snail_document_set_step (SnailDocument *self, gint64 step);

/* Sets the palette, title, highlights or canvas property, or says why @text will not do. */
gboolean snail_document_set_text (SnailDocument *self,
                                  const char *property,
                                  const char *text,
                                  GError **error);

void snail_document_toggle_highlight (SnailDocument *self, gint64 number);

/* Loads every choice from @settings, and saves it there whenever it changes. */
void snail_document_bind_settings (SnailDocument *self, GSettings *settings);

/* Takes every choice but N from @other. From a new document, that resets them. */
void snail_document_copy_options (SnailDocument *self, SnailDocument *other);
