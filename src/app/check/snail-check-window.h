/* Checks an answer, and answers judge input, for the variant that the main window shows. */

#pragma once

#include <adwaita.h>

#include "snail-document.h"

#define SNAIL_TYPE_CHECK_WINDOW (snail_check_window_get_type ())
G_DECLARE_FINAL_TYPE (SnailCheckWindow,
                      snail_check_window,
                      SNAIL,
                      CHECK_WINDOW,
                      AdwApplicationWindow)

GtkWindow *snail_check_window_new (GtkWindow *parent, SnailDocument *document);

/* Replaces the answer with the text on the clipboard, and comes forward. A program goes to the run
 * window instead. */
void snail_check_window_paste (GtkWindow *window);

/* If closing the main window would lose a file that is being saved, asks, and returns TRUE. */
gboolean snail_check_window_hold (GtkWindow *window);
