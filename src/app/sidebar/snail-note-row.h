/* A line of small print under the row that it is about. It shows only while it has a "text". */

#pragma once

#include <adwaita.h>

#define SNAIL_TYPE_NOTE_ROW (snail_note_row_get_type ())
G_DECLARE_FINAL_TYPE (SnailNoteRow, snail_note_row, SNAIL, NOTE_ROW, GtkListBoxRow)

/* @text may be NULL. */
void snail_note_row_set_text (SnailNoteRow *self, const char *text);
