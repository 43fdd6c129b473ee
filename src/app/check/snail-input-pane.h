/* Text that is typed, pasted, opened or dropped. It emits "changed", and before that "renewed" if
 * the change is more than typing. "from-file" tells where the last such text came from.
 *
 * With "passes-programs-on", a program that is pasted or opened goes to the run window instead.
 * "loaded" follows every paste and file, and says whether that happened.
 */

#pragma once

#include <adwaita.h>

#include "snail-text-view.h"

#define SNAIL_TYPE_INPUT_PANE (snail_input_pane_get_type ())
G_DECLARE_FINAL_TYPE (SnailInputPane, snail_input_pane, SNAIL, INPUT_PANE, AdwBin)

SnailTextView *snail_input_pane_get_view (SnailInputPane *self);

/* Returns the text as a GRefString, not yet normalized. */
char *snail_input_pane_acquire_text (SnailInputPane *self);

/* Each of these replaces the whole text. */
void snail_input_pane_set_text (SnailInputPane *self, const char *text);
void snail_input_pane_paste (SnailInputPane *self);
void snail_input_pane_load_file (SnailInputPane *self, GFile *file);
void snail_input_pane_choose_file (SnailInputPane *self);
