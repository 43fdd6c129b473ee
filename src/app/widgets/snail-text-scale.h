/* With large text, and on Windows at any scale that is not whole, GTK enlarges nothing but text.
 * This makes the rest keep up. */

#pragma once

#include <gtk/gtk.h>

/* How much larger text is than the sizes in the templates allow for. It is at least 1. */
double snail_get_text_scale (void);

/* Enlarges the default size of @window and the positions of its panes, before it is shown. */
void snail_scale_to_text (GtkWindow *window);

/* Applies scaled.css from now on. */
void snail_load_scaled_style (void);
