/* Opens a class beside the code, runs it, and shows its programs one at a time. */

#include <glib/gi18n.h>

#include "snail-check-task.h"
#include "snail-file-dialog.h"
#include "snail-question-dialog.h"
#include "snail-run-window-private.h"

/* Showing one program */

void
snail_run_window_select_shown (SnailRunWindow *self)
{
  snail_class_pane_select (self->class_pane, snail_code_document_get_path (self->code));
}

SnailTestRun *
snail_run_window_get_class_run (SnailRunWindow *self)
{
  return snail_class_session_get_test_run (
      self->class_session,
      snail_class_session_find (self->class_session, snail_code_document_get_path (self->code)));
}

static void
show_program_cb (SnailRunWindow *self, guint index)
{
  const GArray *roster = snail_class_session_get_table (self->class_session)->roster;
  g_autoptr (GFile) file = g_file_new_for_path (snail_roster_get (roster, index)->path);

  snail_run_window_open (self, file);
}

static void
marked_cb (SnailRunWindow *self, guint index)
{
  SnailTestRun *run = snail_class_session_get_test_run (self->class_session, index);

  if (run != NULL && run == snail_run_window_get_class_run (self) &&
      !snail_run_session_is_busy (self->session))
    snail_run_window_show_test_run (self, run);
}

static void
next_program_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_class_pane_move (SNAIL_RUN_WINDOW (user_data)->class_pane, 1);
}

static void
previous_program_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_class_pane_move (SNAIL_RUN_WINDOW (user_data)->class_pane, -1);
}

/* Opening */

static void
listed_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SnailRunWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  const GArray *roster;
  guint first = 0;

  snail_class_session_open_finish (SNAIL_CLASS_SESSION (source), result, &error);
  if (snail_run_window_is_closed (self) ||
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (error != NULL)
    {
      snail_toast_show (self->toast, error->message);
      return;
    }

  roster = snail_class_session_get_table (self->class_session)->roster;
  while (first < roster->len && snail_roster_get (roster, first)->error != NULL)
    first++;
  if (first < roster->len)
    show_program_cb (self, first);
}

gboolean
snail_file_is_class (GFile *file)
{
  const char *path = g_file_peek_path (file);

  return path != NULL && (snail_path_is_archive (path) || g_file_test (path, G_FILE_TEST_IS_DIR));
}

gboolean
snail_run_window_takes_any (const GSList *files)
{
  while (files != NULL && !snail_run_window_takes (files->data))
    files = files->next;

  return files != NULL;
}

void
snail_run_window_open_files (SnailRunWindow *self, const GSList *files)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) paths = NULL;

  if (files->next == NULL && !snail_file_is_class (files->data))
    {
      snail_run_window_open (self, files->data);
      return;
    }

  for (; files != NULL; files = files->next)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *path = snail_file_get_local_path (files->data, &error);

      if (path == NULL)
        {
          snail_toast_show (self->toast, error->message);
          return;
        }
      g_strv_builder_add (builder, path);
    }

  paths = g_strv_builder_end (builder);
  snail_class_session_open_async (self->class_session, (const char *const *) paths, listed_cb,
                                  g_object_ref (self));
}

static void
files_chosen_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoslist (GFile) files = snail_file_dialog_open_finish (result);

  if (files != NULL && !snail_run_window_is_closed (SNAIL_RUN_WINDOW (source)))
    snail_run_window_open_files (SNAIL_RUN_WINDOW (source), files);
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_file_dialog_open (user_data, _ ("Open a Program"), GTK_FILE_CHOOSER_ACTION_OPEN,
                          files_chosen_cb, NULL);
}

static void
open_class_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  snail_file_dialog_open (user_data, _ ("Open the Folder of a Class"),
                          GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, files_chosen_cb, NULL);
}

static void
close_class_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailRunWindow *self = user_data;

  gtk_widget_grab_focus (GTK_WIDGET (self->code_view));
  snail_class_session_close (self->class_session);
}

/* Running */

static void
run_response_cb (SnailRunWindow *self, const char *response)
{
  SnailCheckOptions options = snail_document_get_options (self->document);
  g_autoptr (GRefString) text = snail_input_pane_acquire_text (self->input_pane);
  g_autoptr (GError) error = NULL;
  g_autoptr (SnailJudgeInput) input = snail_check_task_parse_input (text, &options, &error);

  if (!g_str_equal (response, "confirm") || self->class_question == NULL)
    return;
  if (error != NULL)
    {
      snail_toast_show (self->toast, error->message);
      return;
    }

  g_clear_pointer (&self->class_input, g_ref_string_release);
  self->class_input = g_steal_pointer (&text);
  self->class_problem = options.problem;
  self->class_variant = options.spiral;

  options.input = input;
  snail_class_session_start (self->class_session, &options);
}

static void
run_class_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailRunWindow *self = user_data;
  guint count = snail_class_session_count (self->class_session).n_programs;
  g_autofree char *title =
      g_strdup_printf (ngettext ("Run %u Program?", "Run %u Programs?", count), count);

  g_set_weak_pointer (
      &self->class_question,
      snail_ask (
          self, title,
          _ ("A program runs with your rights, so it can read, change or delete your files. Run only code that you trust."),
          _ ("_Run"), G_CALLBACK (run_response_cb)));
}

/* The question gave the count of another class. */
static void
withdraw_question_cb (SnailRunWindow *self)
{
  GtkWindow *question = self->class_question;

  g_clear_weak_pointer (&self->class_question);
  if (question != NULL)
    gtk_window_close (question);
}

static gboolean
is_outdated (SnailRunWindow *self)
{
  return snail_class_session_count (self->class_session).n_marked > 0 &&
         snail_run_window_explain_change (self, self->class_problem, &self->class_variant,
                                          self->class_input) != NULL;
}

gboolean
snail_run_window_is_class_due (SnailRunWindow *self)
{
  const char *path = snail_code_document_get_path (self->code);
  SnailClassCounts counts = snail_class_session_count (self->class_session);

  return counts.n_programs > 0 && !snail_class_session_is_busy (self->class_session) &&
         (counts.n_marked == 0 || is_outdated (self)) &&
         !gtk_text_buffer_get_modified (GTK_TEXT_BUFFER (self->code)) &&
         snail_class_session_find (self->class_session, path) != G_MAXUINT;
}

static void
export_marks_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailRunWindow *self = user_data;
  g_autofree char *csv =
      snail_class_table_to_csv (snail_class_session_get_table (self->class_session));

  snail_exporter_save (
      self->exporter,
      snail_marks_job_new (snail_format_for_name ("csv", SNAIL_JOB_MARKS, NULL), csv),
      SNAIL_JOB_MARKS);
}

void
snail_run_window_show_class (SnailRunWindow *self)
{
  snail_class_pane_set_outdated (self->class_pane, is_outdated (self));
  gtk_widget_set_visible (self->stop_button, snail_run_session_is_busy (self->session) ||
                                                 snail_class_session_is_busy (self->class_session));
  snail_run_window_update_actions (self);
}

void
snail_run_window_add_class (SnailRunWindow *self)
{
  static const GActionEntry actions[] = {
    { "open", open_cb },
    { "open-class", open_class_cb },
    { "close-class", close_class_cb },
    { "next-program", next_program_cb },
    { "previous-program", previous_program_cb },
    { "run-class", run_class_cb },
    { "export-marks", export_marks_cb },
  };

  self->class_session = g_object_new (SNAIL_TYPE_CLASS_SESSION, NULL);
  snail_class_pane_bind (self->class_pane, self->class_session);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  g_signal_connect_object (self->class_session, "listed", G_CALLBACK (withdraw_question_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->class_session, "listed",
                           G_CALLBACK (snail_run_window_select_shown), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->class_session, "marked", G_CALLBACK (marked_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->class_session, "changed", G_CALLBACK (snail_run_window_show_class),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->class_pane, "chosen", G_CALLBACK (show_program_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->code, "notify::path", G_CALLBACK (snail_run_window_select_shown),
                           self, G_CONNECT_SWAPPED);
}
