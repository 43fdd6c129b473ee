#include "snail-check-window.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "snail-accessible.h"
#include "snail-expected-view.h"
#include "snail-judge.h"
#include "snail-narration.h"
#include "snail-normalize.h"
#include "snail-report-view.h"
#include "snail-text-source.h"
#include "snail-toast.h"

#define TYPING_PAUSE_MILLISECONDS 150

struct _SnailCheckWindow
{
  AdwWindow parent_instance;

  GtkRevealer *variant_bar;
  GtkLabel *variant_label;
  AdwToastOverlay *toast_overlay;
  SnailTextSource *answer_source;
  SnailTextSource *input_source;
  SnailReportView *report_view;
  SnailExpectedView *expected_view;

  SnailDocument *document;
  guint pause_id;
  GCancellable *checking; /* NULL while no check runs. */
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
  g_clear_pointer (&check->question.input, snail_judge_input_unref);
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
  g_autofree char *input = snail_normalize (check->input);
  g_autofree char *answer = snail_normalize (check->answer);

  if (!is_blank (input))
    check->question.input = snail_judge_parse_input (input, check->question.problem,
                                                     &check->question.spiral, &check->input_error);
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

  /* The window is gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  g_clear_object (&self->checking);
  if (self->pause_id != 0)
    return;

  snail_report_view_show (
      self->report_view, g_steal_pointer (&check->report),
      get_message (check->input_error != NULL ? check->input_error : check->answer_error));
  snail_expected_view_show (self->expected_view, check->question.input, &check->question.spiral,
                            get_message (check->input_error));
}

static gboolean
start_check_cb (gpointer user_data)
{
  SnailCheckWindow *self = user_data;
  g_autoptr (GTask) task = NULL;
  Check *check;

  /* Checks of a huge answer must not pile up. */
  if (self->checking != NULL)
    return G_SOURCE_CONTINUE;

  check = g_new0 (Check, 1);
  check->answer = snail_text_source_acquire_text (self->answer_source);
  check->input = snail_text_source_acquire_text (self->input_source);
  check->question.spiral = snail_document_get_figure (self->document)->spiral;
  check->question.spiral.rows = check->question.spiral.cols = 0;

  self->pause_id = 0;
  self->checking = g_cancellable_new ();

  task = g_task_new (NULL, self->checking, checked_cb, self);
  g_task_set_task_data (task, check, check_free);
  g_task_run_in_thread (task, check_in_thread);
  return G_SOURCE_REMOVE;
}

static void
queue_check_cb (SnailCheckWindow *self)
{
  g_clear_handle_id (&self->pause_id, g_source_remove);
  self->pause_id = g_timeout_add (TYPING_PAUSE_MILLISECONDS, start_check_cb, self);
}

/* A variant remembered from another day would otherwise fail a right answer without a word. */
static void
show_variant (SnailCheckWindow *self)
{
  const SnailSpiral *spiral = &snail_document_get_figure (self->document)->spiral;
  g_autofree char *variant = snail_name_variant (spiral);
  /* Translators: %s is as in "Top Left, Clockwise, Inward". */
  g_autofree char *text = g_strdup_printf (
      _ ("Checking against the main window’s spiral: %s, from %" PRId64), variant, spiral->first);

  gtk_label_set_text (self->variant_label, text);
  gtk_revealer_set_reveal_child (self->variant_bar, spiral->corner != SNAIL_CORNER_TOP_LEFT ||
                                                        spiral->counterclockwise ||
                                                        spiral->outward || spiral->first != 1);
}

static void
standard_spiral_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_object_set (SNAIL_CHECK_WINDOW (widget)->document, "corner", SNAIL_CORNER_TOP_LEFT,
                "counterclockwise", FALSE, "outward", FALSE, "first", 1, NULL);
}

static void
show_line_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  snail_text_source_select_line (SNAIL_CHECK_WINDOW (widget)->answer_source,
                                 g_variant_get_int32 (parameter));
}

static void
document_changed_cb (SnailCheckWindow *self, GParamSpec *pspec)
{
  static const char *const variant[] = { "corner", "counterclockwise", "outward",
                                         "first",  "index-base",       NULL };

  if (g_strv_contains (variant, pspec->name))
    {
      show_variant (self);
      queue_check_cb (self);
    }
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
  SnailCheckWindow *self = SNAIL_CHECK_WINDOW (object);

  g_clear_handle_id (&self->pause_id, g_source_remove);
  g_cancellable_cancel (self->checking);
  g_clear_object (&self->checking);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (snail_check_window_parent_class)->dispose (object);
}

static void
snail_check_window_class_init (SnailCheckWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snail_check_window_dispose;

  gtk_widget_class_install_action (widget_class, "win.full-input", NULL, full_input_cb);
  gtk_widget_class_install_action (widget_class, "win.copy-input", NULL, copy_input_cb);
  gtk_widget_class_install_action (widget_class, "win.standard-spiral", NULL, standard_spiral_cb);
  gtk_widget_class_install_action (widget_class, "win.show-line", "i", show_line_cb);
  gtk_widget_class_install_action (widget_class, "win.notify", "s", notify_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (SNAIL_TYPE_EXPECTED_VIEW);
  g_type_ensure (SNAIL_TYPE_REPORT_VIEW);
  g_type_ensure (SNAIL_TYPE_TEXT_SOURCE);

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-check-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, toast_overlay);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, variant_bar);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, variant_label);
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
  SnailCheckWindow *self =
      g_object_new (SNAIL_TYPE_CHECK_WINDOW, "application", gtk_window_get_application (parent),
                    "transient-for", parent, NULL);

  self->document = g_object_ref (document);
  show_variant (self);
  snail_report_view_set_document (self->report_view, document);
  g_signal_connect_object (document, "notify", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);

  return GTK_WINDOW (self);
}
