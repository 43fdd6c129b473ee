/* With large text, and on Windows at any scale that is not whole, GTK enlarges nothing but text.
 * This makes the rest keep up. */

#pragma once

#include <gtk/gtk.h>

/* Enlarges the default size of @window and the positions of its panes, before it is shown. */
void snail_scale_to_text (GtkWindow *window);

/* @key holds the size that @window would have with text of the usual size. */
void snail_restore_size (GtkWindow *window, GSettings *settings, const char *key);
void snail_store_size (GtkWindow *window, GSettings *settings, const char *key);

/* Applies scaled.css from now on. */
void snail_load_scaled_style (void);
