#include "snail-file-dialog.h"

#include <glib/gi18n.h>

/* Several figures for one lecture go to one folder. */
#define LAST_FOLDER "snail-last-folder"

/* The dialog's path bar looks its folders up in the background, with no sign of when it is done.
 * GTK 4.18 crashes if the dialog is freed before that, so a closed one is kept for a while. */
#define LINGER_SECONDS 60

char *
snail_file_get_local_path (GFile *file, GError **error)
{
  char *path = g_file_get_path (file);

  if (path == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("Only files on this computer can be used"));

  return path;
}

static void
offer_filters (GtkFileChooser *chooser, GtkSingleSelection *filters)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (filters)); i++)
    {
      g_autoptr (GtkFileFilter) filter = g_list_model_get_item (G_LIST_MODEL (filters), i);

      gtk_file_chooser_add_filter (chooser, filter);
    }
  gtk_file_chooser_set_filter (chooser, gtk_single_selection_get_selected_item (filters));
}

static void
select_chosen_filter (GtkFileChooser *chooser, GtkSingleSelection *filters)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (filters)); i++)
    {
      g_autoptr (GtkFileFilter) filter = g_list_model_get_item (G_LIST_MODEL (filters), i);

      if (filter == gtk_file_chooser_get_filter (chooser))
        gtk_single_selection_set_selected (filters, i);
    }
}

static void
response_cb (GtkNativeDialog *dialog, int response, gpointer user_data)
{
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (dialog);
  g_autoptr (GTask) task = user_data;
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  if (file != NULL)
    g_object_set_data_full (g_task_get_source_object (task), LAST_FOLDER, g_file_get_parent (file),
                            g_object_unref);
  if (g_task_get_task_data (task) != NULL)
    select_chosen_filter (chooser, g_task_get_task_data (task));

  g_task_return_pointer (task, g_steal_pointer (&file), g_object_unref);
  g_timeout_add_once (LINGER_SECONDS * 1000, g_object_unref, dialog);
}

static GtkFileChooser *
make_dialog (GtkWidget *parent, const char *title, GtkFileChooserAction action)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (parent)), action, NULL, NULL);
  GFile *folder = g_object_get_data (G_OBJECT (parent), LAST_FOLDER);

  if (folder != NULL)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (dialog), folder, NULL);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  return GTK_FILE_CHOOSER (dialog);
}

void
snail_file_dialog_choose (GtkWidget *parent,
                          const char *title,
                          const char *name,
                          GtkSingleSelection *filters,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  GtkFileChooser *dialog = make_dialog (
      parent, title, name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN);
  GTask *task = g_task_new (parent, NULL, callback, user_data);

  if (name != NULL)
    gtk_file_chooser_set_current_name (dialog, name);
  if (filters != NULL)
    {
      offer_filters (dialog, filters);
      g_task_set_task_data (task, g_object_ref (filters), g_object_unref);
    }

  g_signal_connect (dialog, "response", G_CALLBACK (response_cb), task);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

char *
snail_file_dialog_choose_finish (GAsyncResult *result, GError **error)
{
  g_autoptr (GFile) file = g_task_propagate_pointer (G_TASK (result), error);

  return file != NULL ? snail_file_get_local_path (file, error) : NULL;
}

static void
keep_files_cb (GtkFileChooser *chooser, int response, GObject *task)
{
  if (response == GTK_RESPONSE_ACCEPT)
    g_object_set_data_full (task, "files", gtk_file_chooser_get_files (chooser), g_object_unref);
}

void
snail_file_dialog_open (GtkWidget *parent,
                        const char *title,
                        GtkFileChooserAction action,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  GtkFileChooser *dialog = make_dialog (parent, title, action);
  GTask *task = g_task_new (parent, NULL, callback, user_data);

  gtk_file_chooser_set_select_multiple (dialog, TRUE);

  g_signal_connect (dialog, "response", G_CALLBACK (keep_files_cb), task);
  g_signal_connect (dialog, "response", G_CALLBACK (response_cb), task);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

GSList *
snail_file_dialog_open_finish (GAsyncResult *result)
{
  GListModel *model = g_object_get_data (G_OBJECT (result), "files");
  GSList *files = NULL;

  for (guint i = model != NULL ? g_list_model_get_n_items (model) : 0; i > 0; i--)
    files = g_slist_prepend (files, g_list_model_get_item (model, i - 1));

  return files;
}

void
snail_file_dialog_start_beside (GtkWidget *parent, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_object_set_data_full (G_OBJECT (parent), LAST_FOLDER, g_file_get_parent (file), g_object_unref);
}
