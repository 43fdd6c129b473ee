#pragma once

#include <adwaita.h>

void snail_set_accessible_label (gpointer widget, const char *label);

/* GTK 4.8 does not name an icon, menu or split button by its tooltip, and reads out the underscore
 * of a mnemonic. This fixes the names of all buttons that @root has by then. */
void snail_fix_button_names (gpointer root);
