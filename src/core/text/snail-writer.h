/* A buffer between the text formats and wherever their text goes, so that memory stays flat. */

#pragma once

#include <glib.h>

#define SNAIL_MAX_TEXT_CELLS 100000000

/* Takes the next piece of text. @fraction says how much of the whole has been made. */
typedef gboolean (*SnailFlushFunc) (const char *data,
                                    gsize size,
                                    double fraction,
                                    gpointer user_data,
                                    GError **error);

typedef struct _SnailWriter SnailWriter;

gboolean snail_limit_text_cells (gint64 n_cells, gint64 limit, GError **error);

SnailWriter *snail_writer_new (gint64 n_cells, SnailFlushFunc flush_func, gpointer user_data);
SnailWriter *snail_writer_new_for_string (GString *text);
void snail_writer_free (SnailWriter *self);

/* After a failure the writer drops what it is given, and finishing reports the cause. */
void snail_writer_put (SnailWriter *self, const char *text);
void snail_writer_put_number (SnailWriter *self, gint64 number);

/* Writes each of @numbers plus @offset, followed by @separator: the hot loop of a large table. */
void snail_writer_put_numbers (SnailWriter *self,
                               const gint64 *numbers,
                               gsize count,
                               gint64 offset,
                               char separator);

/* Records progress, and returns whether it is worth going on. */
gboolean snail_writer_advance (SnailWriter *self, gint64 n_cells);
gboolean snail_writer_finish (SnailWriter *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailWriter, snail_writer_free)
