/* Where a student's program is edited and run, for the variant that the main window shows. */

#pragma once

#include <adwaita.h>

#include "snail-test-run.h"

#define SNAIL_TYPE_RUN_WINDOW (snail_run_window_get_type ())
G_DECLARE_FINAL_TYPE (SnailRunWindow, snail_run_window, SNAIL, RUN_WINDOW, AdwApplicationWindow)

/* An application has one such window at most. The first gives NULL if it is not open. */
SnailRunWindow *snail_run_window_find (GtkApplication *application);
SnailRunWindow *snail_run_window_present (GtkApplication *application);

/* Whether the name of @file is that of a program to run. */
gboolean snail_run_window_takes (GFile *file);

/* Each of these replaces the program, but drops no edits without asking, and runs nothing. @run is
 * NULL, or a finished run of the file to show with it. */
void snail_run_window_open (SnailRunWindow *self, GFile *file, SnailTestRun *run);
void snail_run_window_open_text (SnailRunWindow *self, const char *text);

/* Offers to save any edits first. Gives TRUE if the window has closed. */
void snail_run_window_close_async (SnailRunWindow *self,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
gboolean snail_run_window_close_finish (SnailRunWindow *self, GAsyncResult *result);
