/* GtkFileChooserNative is deprecated in later versions of GTK, so only this module knows of it. */

#pragma once

#include <gtk/gtk.h>

/* With a @name, asks where to save; with none, what to open. @filters is NULL, or the
 * GtkFileFilters to list; its selection is offered first, and ends as the user left it. */
void snail_file_dialog_choose (GtkWidget *parent,
                               const char *title,
                               const char *name,
                               GtkSingleSelection *filters,
                               GAsyncReadyCallback callback,
                               gpointer user_data);

/* Returns NULL without an error if the dialog was dismissed. */
char *snail_file_dialog_choose_finish (GAsyncResult *result, GError **error);

/* Asks for any number of files, or with that @action for folders. */
void snail_file_dialog_open (GtkWidget *parent,
                             const char *title,
                             GtkFileChooserAction action,
                             GAsyncReadyCallback callback,
                             gpointer user_data);

/* Returns GFiles, and none if the dialog was dismissed. */
GSList *snail_file_dialog_open_finish (GAsyncResult *result);

/* Has the next dialog of @parent start in the folder of @path. */
void snail_file_dialog_start_beside (GtkWidget *parent, const char *path);

/* Files are written in place and read whole, which takes a local path. */
char *snail_file_get_local_path (GFile *file, GError **error);
