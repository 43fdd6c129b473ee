/* Text that is typed, pasted, opened or dropped. It emits "changed". */

#pragma once

#include <adwaita.h>

#define SNAIL_TYPE_TEXT_SOURCE (snail_text_source_get_type ())
G_DECLARE_FINAL_TYPE (SnailTextSource, snail_text_source, SNAIL, TEXT_SOURCE, AdwBin)

/* Returns the text as a GRefString, not yet normalized. */
char *snail_text_source_acquire_text (SnailTextSource *self);

void snail_text_source_set_text (SnailTextSource *self, const char *text);
void snail_text_source_select_line (SnailTextSource *self, int number);
void snail_text_source_load_file (SnailTextSource *self, GFile *file);
