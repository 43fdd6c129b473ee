/* Brings back the figure that a picture carries, from a dialog, a drop or the command line. */

#include <glib/gi18n.h>

#include "snail-file-dialog.h"
#include "snail-number-entry.h"
#include "snail-picture.h"
#include "snail-run-window.h"
#include "snail-window-private.h"

/* A worker thread fills in the figure and the notice. */
typedef struct
{
  GFile *file;
  GApplicationCommandLine *caller;
  SnailFigure figure;
  char *notice;
} Opening;

static void
opening_free (gpointer data)
{
  Opening *opening = data;

  g_object_unref (opening->file);
  g_clear_object (&opening->caller);
  snail_figure_clear (&opening->figure);
  g_free (opening->notice);
  g_free (opening);
}

static void
open_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Opening *opening = data;
  GError *error = NULL;
  g_autofree char *path = snail_file_get_local_path (opening->file, &error);

  if (path != NULL && snail_picture_load (path, &opening->figure, &opening->notice, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
show_opened (SnailWindow *self, const Opening *opening)
{
  g_autofree char *name = g_filename_display_basename (g_file_peek_path (opening->file));
  g_autofree char *opened = g_strdup_printf (_ ("Opened “%s”"), name);
  g_autofree char *message = g_strjoin ("\n", opened, opening->notice, NULL);

  snail_number_entry_commit_focused (GTK_WINDOW (self));
  snail_player_set_playing (self->player, FALSE);
  snail_document_set_figure (self->document, &opening->figure);
  snail_canvas_zoom_to_fit (self->canvas);
  snail_toast_show (self->toast, message);
}

static void
opened_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  SnailWindow *self = user_data;
  Opening *opening = g_task_get_task_data (G_TASK (result));
  g_autoptr (GApplicationCommandLine) caller = g_steal_pointer (&opening->caller);
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    {
      show_opened (self, opening);
      return;
    }

  /* Another file was opened since, or the window is gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  snail_toast_show (self->toast, error->message);
  if (caller != NULL)
    {
      g_application_command_line_printerr (caller, "snail: %s\n", error->message);
      g_application_command_line_set_exit_status (caller, SNAIL_EXIT_TROUBLE);
    }
}

static SnailRunWindow *
present_run_window (SnailWindow *self)
{
  return snail_run_window_present (gtk_window_get_application (GTK_WINDOW (self)));
}

void
snail_window_open (SnailWindow *self, GFile *file, GApplicationCommandLine *caller)
{
  g_autoptr (GTask) task = NULL;
  Opening *opening;

  if (snail_run_window_takes (file))
    {
      snail_run_window_open_files (present_run_window (self), &(GSList){ file });
      return;
    }

  opening = g_new0 (Opening, 1);
  opening->file = g_object_ref (file);
  g_set_object (&opening->caller, caller);

  snail_window_cancel_opening (self);
  self->opening = g_cancellable_new ();

  task = g_task_new (NULL, self->opening, opened_cb, self);
  g_task_set_task_data (task, opening, opening_free);
  g_task_run_in_thread (task, open_in_thread);
}

void
snail_window_cancel_opening (SnailWindow *self)
{
  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
}

static void
chosen_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  SnailWindow *self = SNAIL_WINDOW (source);
  g_autoptr (GError) error = NULL;
  g_autofree char *path = snail_file_dialog_choose_finish (result, &error);
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;

  if (file != NULL)
    snail_window_open (self, file, NULL);
  else if (error != NULL)
    snail_toast_show (self->toast, error->message);
}

void
snail_window_choose_picture (SnailWindow *self)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  GListStore *list = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkSingleSelection) filters = gtk_single_selection_new (G_LIST_MODEL (list));

  gtk_file_filter_set_name (filter, _ ("PNG and SVG Pictures"));
  gtk_file_filter_add_suffix (filter, "png");
  gtk_file_filter_add_suffix (filter, "svg");
  g_list_store_append (list, filter);
  snail_file_dialog_choose (GTK_WIDGET (self), _ ("Open a Picture Made by Snail"), NULL, filters,
                            chosen_cb, NULL);
}

/* The picture that is being dragged out of this window passes over it first. */
static gboolean
accept_drop_cb (GtkDropTarget *target, GdkDrop *drop)
{
  return gdk_drop_get_drag (drop) == NULL &&
         gdk_content_formats_contain_gtype (gdk_drop_get_formats (drop), GDK_TYPE_FILE_LIST);
}

static gboolean
drop_cb (SnailWindow *self, const GValue *value)
{
  const GSList *files = g_value_get_boxed (value);

  if (snail_run_window_takes_any (files))
    snail_run_window_open_files (present_run_window (self), files);
  else if (files != NULL)
    snail_window_open (self, files->data, NULL);
  return files != NULL;
}

void
snail_window_add_drop_target (SnailWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect (target, "accept", G_CALLBACK (accept_drop_cb), NULL);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
