#pragma once

#include <adwaita.h>

#include "snail-document.h"

#define SNAIL_EXIT_TROUBLE 2

#define SNAIL_TYPE_WINDOW (snail_window_get_type ())
G_DECLARE_FINAL_TYPE (SnailWindow, snail_window, SNAIL, WINDOW, AdwApplicationWindow)

SnailWindow *snail_window_new (GtkApplication *application);

SnailDocument *snail_window_get_document (SnailWindow *self);

/* Shows the figure that @file carries. If there is none, the current one stays, and both the window
 * and @caller, which may be NULL, are told why. A program goes to the run window. */
void snail_window_open (SnailWindow *self, GFile *file, GApplicationCommandLine *caller);
