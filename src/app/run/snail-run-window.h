/* Where a student's program is edited and run, for the variant that the main window shows. */

#pragma once

#include <adwaita.h>

#define SNAIL_TYPE_RUN_WINDOW (snail_run_window_get_type ())
G_DECLARE_FINAL_TYPE (SnailRunWindow, snail_run_window, SNAIL, RUN_WINDOW, AdwApplicationWindow)

/* An application has one such window at most. The first gives NULL if it is not open. */
SnailRunWindow *snail_run_window_find (GtkApplication *application);
SnailRunWindow *snail_run_window_present (GtkApplication *application);

/* Whether @file is a program to run, by its name, or a class's folder. */
gboolean snail_run_window_takes (GFile *file);
gboolean snail_run_window_takes_any (const GSList *files);

/* Each of these replaces the program, but drops no edits without asking, and runs nothing. */
void snail_run_window_open (SnailRunWindow *self, GFile *file);
void snail_run_window_open_text (SnailRunWindow *self, const char *text);

/* Opens one program, or else lists a class. @files holds GFiles, and is not empty. */
void snail_run_window_open_files (SnailRunWindow *self, const GSList *files);

/* Offers to save any edits first. Gives TRUE if the window has closed. */
void snail_run_window_close_async (SnailRunWindow *self,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
gboolean snail_run_window_close_finish (SnailRunWindow *self, GAsyncResult *result);
