#include "snail-check-window.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-expected-view.h"
#include "snail-judge.h"
#include "snail-reader.h"
#include "snail-report-view.h"
#include "snail-text-source.h"
#include "snail-widgets.h"

#define TYPING_PAUSE_MILLISECONDS 150

struct _SnailCheckWindow
{
  AdwWindow parent_instance;

  AdwToastOverlay *toast_overlay;
  SnailTextSource *answer_source;
  SnailTextSource *input_source;
  SnailReportView *report_view;
  SnailExpectedView *expected_view;

  SnailDocument *document; /* The main window owns it. */
  guint pause_id;
  GCancellable *checking;
};

G_DEFINE_FINAL_TYPE (SnailCheckWindow, snail_check_window, ADW_TYPE_WINDOW)

/* A worker thread fills in everything after the texts and the spiral. */
typedef struct
{
  char *answer;
  char *input;
  SnailQuestion question;
  GError *input_error;
  SnailReport *report;
  GError *answer_error;
} Check;

static void
check_free (gpointer data)
{
  Check *check = data;

  g_ref_string_release (check->answer);
  g_ref_string_release (check->input);
  g_clear_pointer (&check->question.sizes, g_array_unref);
  g_clear_pointer (&check->report, snail_report_free);
  g_clear_error (&check->input_error);
  g_clear_error (&check->answer_error);
  g_free (check);
}

static gboolean
is_blank (const char *text)
{
  return text[strspn (text, " \t\n")] == '\0';
}

static void
check_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Check *check = data;
  g_autofree char *input = snail_reader_normalize (check->input);
  g_autofree char *answer = snail_reader_normalize (check->answer);

  if (!is_blank (input))
    check->question.sizes = snail_judge_parse_input (input, &check->input_error);
  g_prefix_error (&check->input_error, "%s: ", _ ("Judge input"));

  if (check->input_error == NULL && !is_blank (answer))
    check->report = snail_check (answer, &check->question, &check->answer_error);

  g_task_return_boolean (task, TRUE);
}

static const char *
get_message (const GError *error)
{
  return error != NULL ? error->message : NULL;
}

static void
checked_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  SnailCheckWindow *self = user_data;
  Check *check = g_task_get_task_data (G_TASK (result));

  /* A later change has overtaken this check, or the window is gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  snail_report_view_show (
      self->report_view, g_steal_pointer (&check->report),
      get_message (check->input_error != NULL ? check->input_error : check->answer_error));
  snail_expected_view_show (self->expected_view, check->question.sizes, &check->question.spiral,
                            get_message (check->input_error));
}

static void
start_check_cb (gpointer user_data)
{
  SnailCheckWindow *self = user_data;
  Check *check = g_new0 (Check, 1);
  g_autoptr (GTask) task = NULL;

  check->answer = snail_text_source_acquire_text (self->answer_source);
  check->input = snail_text_source_acquire_text (self->input_source);
  check->question.spiral = snail_document_get_figure (self->document)->spiral;
  check->question.spiral.rows = check->question.spiral.cols = 0;

  self->pause_id = 0;
  self->checking = g_cancellable_new ();

  task = g_task_new (NULL, self->checking, checked_cb, self);
  g_task_set_task_data (task, check, check_free);
  g_task_run_in_thread (task, check_in_thread);
}

static void
stop_checking (SnailCheckWindow *self)
{
  g_clear_handle_id (&self->pause_id, g_source_remove);
  g_cancellable_cancel (self->checking);
  g_clear_object (&self->checking);
}

static void
queue_check_cb (SnailCheckWindow *self)
{
  stop_checking (self);
  self->pause_id = g_timeout_add_once (TYPING_PAUSE_MILLISECONDS, start_check_cb, self);
}

static void
document_changed_cb (SnailCheckWindow *self, GParamSpec *pspec)
{
  static const char *const variant[] = { "corner", "counterclockwise", "outward",
                                         "first",  "index-base",       NULL };

  if (g_strv_contains (variant, pspec->name))
    queue_check_cb (self);
}

static void
full_input_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *input = snail_judge_make_full_input ();

  snail_text_source_set_text (SNAIL_CHECK_WINDOW (widget)->input_source, input);
}

static void
copy_input_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GRefString) input =
      snail_text_source_acquire_text (SNAIL_CHECK_WINDOW (widget)->input_source);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), input);
  snail_notify (widget, _ ("Copied the text"));
}

static void
notify_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  snail_toast_overlay_show (SNAIL_CHECK_WINDOW (widget)->toast_overlay,
                            g_variant_get_string (parameter, NULL));
}

static gboolean
drop_cb (SnailCheckWindow *self, const GValue *value)
{
  snail_text_source_load_file (self->answer_source, g_value_get_object (value));
  return TRUE;
}

static void
snail_check_window_dispose (GObject *object)
{
  G_OBJECT_CLASS (snail_check_window_parent_class)->dispose (object);

  stop_checking (SNAIL_CHECK_WINDOW (object));
}

static void
snail_check_window_class_init (SnailCheckWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snail_check_window_dispose;

  gtk_widget_class_install_action (widget_class, "win.full-input", NULL, full_input_cb);
  gtk_widget_class_install_action (widget_class, "win.copy-input", NULL, copy_input_cb);
  gtk_widget_class_install_action (widget_class, "win.notify", "s", notify_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);

  g_type_ensure (SNAIL_TYPE_EXPECTED_VIEW);
  g_type_ensure (SNAIL_TYPE_REPORT_VIEW);
  g_type_ensure (SNAIL_TYPE_TEXT_SOURCE);

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-check-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, toast_overlay);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, answer_source);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, input_source);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, report_view);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, expected_view);
  gtk_widget_class_bind_template_callback (widget_class, queue_check_cb);
}

static void
snail_check_window_init (SnailCheckWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  snail_mend_button_names (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->answer_source));

  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self->report_view), GTK_EVENT_CONTROLLER (target));
}

GtkWindow *
snail_check_window_new (GtkWindow *parent, SnailDocument *document)
{
  SnailCheckWindow *self = g_object_new (SNAIL_TYPE_CHECK_WINDOW, "transient-for", parent, NULL);

  self->document = document;
  snail_report_view_set_document (self->report_view, document);
  g_signal_connect_object (document, "notify", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);

  return GTK_WINDOW (self);
}
