/* Opens and saves the program, and asks whatever it takes to lose nothing. */

#include <glib/gi18n.h>

#include "snail-file-dialog.h"
#include "snail-question-dialog.h"
#include "snail-run-window-private.h"

/* What is to replace the program: a file, or else a text. */
struct _SnailOpening
{
  SnailRunWindow *window;
  char *path;
  char *text;
  gboolean runs; /* Run was pressed meanwhile. */
};

static void
opening_free (SnailOpening *self)
{
  if (self->window->opening == self)
    self->window->opening = NULL;

  g_object_unref (self->window);
  g_free (self->path);
  g_free (self->text);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailOpening, opening_free)

static gboolean
has_edits (SnailRunWindow *self)
{
  return gtk_text_buffer_get_modified (GTK_TEXT_BUFFER (self->code));
}

/* Saving */

static gboolean
begin_settling (SnailRunWindow *self)
{
  if (self->settling != NULL)
    return FALSE;

  self->settling = g_ptr_array_new_with_free_func (g_object_unref);
  return TRUE;
}

static void
end_settling (SnailRunWindow *self, gboolean may_drop)
{
  g_autoptr (GPtrArray) tasks = g_steal_pointer (&self->settling);

  g_clear_pointer (&self->save_path, g_free);
  self->save_flags = 0;
  for (guint i = 0; i < tasks->len; i++)
    g_task_return_boolean (tasks->pdata[i], may_drop);
}

static void write_file (SnailRunWindow *self);

static void
overrule_response_cb (SnailRunWindow *self, const char *response)
{
  if (g_str_equal (response, "confirm"))
    write_file (self);
  else
    end_settling (self, FALSE);
}

static void
ask_to_overrule (SnailRunWindow *self,
                 SnailSaveFlags flag,
                 const char *title,
                 const char *cause,
                 const char *effect,
                 const char *confirm)
{
  g_autofree char *body = g_strjoin (" ", cause, effect, NULL);

  self->save_flags |= flag;
  snail_ask (self, title, body, confirm, G_CALLBACK (overrule_response_cb));
}

static void
written_cb (GObject *code, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SnailRunWindow) self = user_data;
  g_autoptr (GError) error = NULL;

  g_application_release (g_application_get_default ());
  snail_code_document_save_finish (SNAIL_CODE_DOCUMENT (code), result, &error);

  if (snail_run_window_is_closed (self) || error == NULL)
    end_settling (self, !snail_run_window_is_closed (self) && !has_edits (self));
  else if (error->domain == G_CONVERT_ERROR)
    ask_to_overrule (self, SNAIL_SAVE_AS_UTF8, _ ("Save as UTF-8?"), error->message,
                     _ ("Your other editor may then need to be told that the file is UTF-8."),
                     _ ("_Save as UTF-8"));
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    ask_to_overrule (self, SNAIL_SAVE_OVER_CHANGES, _ ("The File Has Changed"), error->message,
                     _ ("If you save, those changes are lost."), _ ("_Replace"));
  else
    {
      snail_toast_show (self->toast, error->message);
      end_settling (self, FALSE);
    }
}

static void
write_file (SnailRunWindow *self)
{
  g_application_hold (g_application_get_default ());
  snail_code_document_save_async (self->code, self->save_path, self->save_flags, written_cb,
                                  g_object_ref (self));
}

static void
save_path_chosen_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  SnailRunWindow *self = SNAIL_RUN_WINDOW (source);
  g_autoptr (GError) error = NULL;

  /* The dialog has asked about replacing a file. */
  self->save_flags = SNAIL_SAVE_OVER_CHANGES;
  self->save_path = snail_file_dialog_choose_finish (result, &error);
  if (error != NULL)
    snail_notify (GTK_WIDGET (self), error->message);

  if (self->save_path != NULL && !snail_run_window_is_closed (self))
    write_file (self);
  else
    end_settling (self, FALSE);
}

static void
save (SnailRunWindow *self, gboolean asks_where)
{
  const char *path = snail_code_document_get_path (self->code);
  g_autofree char *name = snail_code_document_suggest_name (self->code);

  if (path == NULL || asks_where)
    {
      snail_file_dialog_choose (GTK_WIDGET (self), _ ("Save the Program"), name, NULL,
                                save_path_chosen_cb, NULL);
      return;
    }

  self->save_path = g_strdup (path);
  write_file (self);
}

void
snail_run_window_save (SnailRunWindow *self, gboolean asks_where)
{
  if (begin_settling (self))
    save (self, asks_where);
}

static void
edits_response_cb (SnailRunWindow *self, const char *response)
{
  if (g_str_equal (response, "save"))
    save (self, FALSE);
  else
    end_settling (self, g_str_equal (response, "confirm"));
}

void
snail_run_window_settle_edits_async (SnailRunWindow *self,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);
  g_autofree char *name = NULL;
  g_autofree char *body = NULL;

  if (self->settling == NULL && !has_edits (self))
    {
      g_task_return_boolean (task, TRUE);
      return;
    }

  if (begin_settling (self))
    {
      name = snail_code_document_suggest_name (self->code);
      body = g_strdup_printf (_ ("You have changed “%s”, and have not saved it."), name);
      gtk_window_present (GTK_WINDOW (self));
      snail_ask_to_save (self, _ ("Save Your Edits?"), body, G_CALLBACK (edits_response_cb));
    }

  g_ptr_array_add (self->settling, g_steal_pointer (&task));
}

gboolean
snail_run_window_settle_edits_finish (SnailRunWindow *self, GAsyncResult *result)
{
  return g_task_propagate_boolean (G_TASK (result), NULL) && !snail_run_window_is_closed (self);
}

/* Opening */

void
snail_run_window_stop_loading (SnailRunWindow *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

static GCancellable *
begin_loading (SnailRunWindow *self)
{
  snail_run_window_stop_loading (self);
  self->loading = g_cancellable_new ();
  return self->loading;
}

/* After a load that was stopped, the window may be gone. */
static gboolean
finish_loading (SnailRunWindow *self, GObject *code, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;

  if (snail_code_document_load_finish (SNAIL_CODE_DOCUMENT (code), result, &error))
    return TRUE;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return FALSE;

  snail_toast_show (self->toast, error->message);
  snail_run_window_select_shown (self);
  return FALSE;
}

static void
show_opened (const SnailOpening *opening)
{
  SnailRunWindow *self = opening->window;

  snail_code_view_go_to_line (self->code_view, 1);
  snail_run_window_show_test_run (self, snail_run_window_get_class_run (self));

  /* The class's list keeps the keys, so that they can go on to the next program. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->class_pane)) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->code_view));

  if (self->opening == opening && opening->runs)
    {
      self->opening = NULL;
      g_action_group_activate_action (G_ACTION_GROUP (self), "run", NULL);
    }
}

static void
opened_cb (GObject *code, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SnailOpening) opening = user_data;

  if (!finish_loading (opening->window, code, result))
    return;

  snail_file_dialog_start_beside (GTK_WIDGET (opening->window), opening->path);
  show_opened (opening);
}

static void
may_open_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  SnailRunWindow *self = SNAIL_RUN_WINDOW (source);
  g_autoptr (SnailOpening) opening = user_data;
  const char *path = opening->path;

  if (!snail_run_window_settle_edits_finish (self, result))
    {
      if (!snail_run_window_is_closed (self))
        snail_run_window_select_shown (self);
    }
  else if (path != NULL)
    {
      snail_code_document_load_async (self->code, path, begin_loading (self), opened_cb,
                                      g_steal_pointer (&opening));
    }
  else
    {
      snail_run_window_stop_loading (self);
      snail_code_document_reset (self->code, opening->text);
      show_opened (opening);
    }
}

static void
replace_program (SnailRunWindow *self, const char *path, const char *text)
{
  self->opening = g_new (SnailOpening, 1);
  *self->opening = (SnailOpening){ g_object_ref (self), g_strdup (path), g_strdup (text) };
  snail_run_window_settle_edits_async (self, may_open_cb, self->opening);
}

gboolean
snail_run_window_takes (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return (name != NULL && snail_toolchain_for_path (name) != NULL) || snail_file_is_class (file);
}

void
snail_run_window_open (SnailRunWindow *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = snail_file_get_local_path (file, &error);

  if (path != NULL)
    replace_program (self, path, NULL);
  else
    snail_toast_show (self->toast, error->message);
}

void
snail_run_window_open_text (SnailRunWindow *self, const char *text)
{
  replace_program (self, NULL, text);
}

/* Running a file that is edited elsewhere too */

static void
reloaded_cb (GObject *code, GAsyncResult *result, gpointer user_data)
{
  if (finish_loading (user_data, code, result))
    snail_run_window_start (user_data);
}

static void
reload (SnailRunWindow *self)
{
  snail_code_document_load_async (self->code, snail_code_document_get_path (self->code),
                                  begin_loading (self), reloaded_cb, self);
}

static void
reload_response_cb (SnailRunWindow *self, const char *response)
{
  if (g_str_equal (response, "confirm") && snail_code_document_get_path (self->code) != NULL)
    reload (self);
  else
    snail_run_window_start (self);
}

static void
file_checked_cb (GObject *code, GAsyncResult *result, gpointer user_data)
{
  SnailRunWindow *self = user_data;
  g_autoptr (GError) error = NULL;
  gboolean has_changed =
      snail_code_document_check_file_finish (SNAIL_CODE_DOCUMENT (code), result, &error);

  if (error != NULL)
    return;

  /* While a save is under way, the change is Snail's own. */
  if (!has_changed || self->settling != NULL)
    snail_run_window_start (self);
  else if (!has_edits (self))
    reload (self);
  else
    snail_question_rename_cancel (
        snail_ask (self, _ ("The File Has Changed"),
                   _ ("You have also changed the program here. Which should run?"), _ ("The _File"),
                   G_CALLBACK (reload_response_cb)),
        _ ("My _Edits"));
}

void
snail_run_window_run (SnailRunWindow *self)
{
  if (self->opening != NULL)
    self->opening->runs = TRUE;
  else if (snail_run_window_is_class_due (self))
    g_action_group_activate_action (G_ACTION_GROUP (self), "run-class", NULL);
  else
    snail_code_document_check_file_async (self->code, begin_loading (self), file_checked_cb, self);
}
