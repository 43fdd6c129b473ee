/* A GtkSpinButton that reads typed text strictly: nonsense keeps the old value, and a toast says
 * why. */

#pragma once

#include <adwaita.h>

#define SNAIL_TYPE_NUMBER_ENTRY (snail_number_entry_get_type ())
G_DECLARE_FINAL_TYPE (SnailNumberEntry, snail_number_entry, SNAIL, NUMBER_ENTRY, AdwBin)

/* Binds the value, and its range, to an int property. */
void snail_number_entry_bind (SnailNumberEntry *self, gpointer object, const char *property);

void snail_number_entry_set_label (SnailNumberEntry *self, const char *label);

/* Focuses the entry and replaces its text, as though @text had been typed. */
void snail_number_entry_start_typing (SnailNumberEntry *self, const char *text);

/* Text that is being typed is not yet a value when a shortcut fires. This makes it one. */
void snail_number_entry_commit_focused (GtkWindow *window);
