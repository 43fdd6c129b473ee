/* The one source of truth: what is on show. Widgets and settings bind to its properties: one for
 * each row of the table of options, and "square", "problem", "can-undo" and "can-redo".
 *
 * Every change but of the step can be undone. "replaced" is emitted when the options have changed
 * as a whole, so that text which was typed for the old ones can go.
 */

#pragma once

#include <gio/gio.h>

#include "snail-check-options.h"
#include "snail-format.h"

#define SNAIL_TYPE_DOCUMENT (snail_document_get_type ())
G_DECLARE_FINAL_TYPE (SnailDocument, snail_document, SNAIL, DOCUMENT, GObject)

/* Returns a reference to the one that all windows share, which is bound to the settings. */
SnailDocument *snail_document_acquire (void);

const SnailFigure *snail_document_get_figure (SnailDocument *self);

/* Takes every option and the step from @figure, as one change. */
void snail_document_set_figure (SnailDocument *self, const SnailFigure *figure);

/* The problem that fits the options, or custom. Setting the property to custom changes nothing. */
SnailProblem snail_document_get_problem (SnailDocument *self);

/* What an answer or a program is held against, at any size and with no input. */
SnailCheckOptions snail_document_get_options (SnailDocument *self);

/* Another size shows the finished spiral. */
void snail_document_set_size (SnailDocument *self, gint64 rows, gint64 cols);

/* Keeps @step within the spiral. */
void snail_document_set_step (SnailDocument *self, gint64 step);

/* Sets an option as it is being typed, or says why @text will not do. */
gboolean snail_document_set_text (SnailDocument *self,
                                  const char *property,
                                  const char *text,
                                  GError **error);

/* Typing in one option is one change until this is called, or something else changes. */
void snail_document_end_change (SnailDocument *self);

/* Adds @number to the list of numbers in @property, or takes it out. */
void snail_document_toggle_number (SnailDocument *self, const char *property, gint64 number);

void snail_document_undo (SnailDocument *self);
void snail_document_redo (SnailDocument *self);

/* Gives every option but N its default. */
void snail_document_reset (SnailDocument *self);

/* Brings back what the last reset took, whatever has changed since. */
void snail_document_undo_reset (SnailDocument *self);

/* Loads every lasting choice from @settings, and saves it there whenever it changes. */
void snail_document_bind_settings (SnailDocument *self, GSettings *settings);
