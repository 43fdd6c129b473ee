/* Text that is typed, pasted, opened or dropped. It emits "changed", and before that "renewed" if
 * the change is more than typing. "from-file" tells where the last such text came from.
 *
 * With "passes-programs-on", a program that is pasted or opened goes to the run window instead.
 * "loaded" follows every paste and file, and says whether that happened.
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
