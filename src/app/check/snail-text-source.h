/* Text that is typed, pasted, opened or dropped. It emits "changed", and before that "renewed" if
 * the change is more than typing. "from-file" tells where the last such text came from. While
 * "is-program" is set, it drops no edits without asking.
 */

#pragma once

#include <adwaita.h>

#include "snail-text-view.h"

#define SNAIL_TYPE_TEXT_SOURCE (snail_text_source_get_type ())
G_DECLARE_FINAL_TYPE (SnailTextSource, snail_text_source, SNAIL, TEXT_SOURCE, AdwBin)

SnailTextView *snail_text_source_get_view (SnailTextSource *self);

/* Returns the text as a GRefString, not yet normalized. */
char *snail_text_source_acquire_text (SnailTextSource *self);

/* Each of these replaces the whole text. */
void snail_text_source_set_text (SnailTextSource *self, const char *text);
void snail_text_source_paste (SnailTextSource *self);
void snail_text_source_load_file (SnailTextSource *self, GFile *file);
void snail_text_source_choose_file (SnailTextSource *self);

/* The file that the text came from, or NULL. */
const char *snail_text_source_get_path (SnailTextSource *self);

void snail_text_source_save (SnailTextSource *self);

/* Takes the file afresh if it has changed. If that would drop edits, it asks and returns FALSE, and
 * activates "win.run" once it is answered. */
gboolean snail_text_source_reread (SnailTextSource *self);

/* If closing the main window would lose edits, asks first, and returns TRUE. */
gboolean snail_text_source_hold_window (SnailTextSource *self);
