#pragma once

#include <adwaita.h>

void snail_set_accessible_label (gpointer widget, const char *label);

/* GTK 4.8 leaves the buttons inside a split or menu button nameless, and reads out the underscore
 * of a mnemonic. This fixes the names of all buttons in @root. */
void snail_fix_button_names (gpointer root);
