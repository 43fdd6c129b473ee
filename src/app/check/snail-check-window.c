#include <glib/gi18n.h>

#include "snail-accessible.h"
#include "snail-check-window-private.h"
#include "snail-problem-choice.h"
#include "snail-text-scale.h"

#define TYPING_PAUSE_MILLISECONDS 150

G_DEFINE_FINAL_TYPE (SnailCheckWindow, snail_check_window, ADW_TYPE_APPLICATION_WINDOW)

static void
tint_lines (SnailTextView *view, const SnailReport *report)
{
  int n_lines = gtk_text_buffer_get_line_count (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)));

  snail_text_view_clear_tints (view);
  for (int i = 1; report != NULL && i <= n_lines; i++)
    {
      SnailLabel label = snail_report_get_label (report, i);

      if (snail_label_is_skipped (label))
        snail_text_view_tint_line (view, i, SNAIL_TINT_SKIPPED);
      else if (label == SNAIL_LABEL_WRONG_FORMAT)
        snail_text_view_tint_line (view, i, SNAIL_TINT_MARKED);
      else if (label == SNAIL_LABEL_WRONG_NUMBERS || label == SNAIL_LABEL_CRASH)
        snail_text_view_tint_line (view, i, SNAIL_TINT_WRONG);
    }
}

static void
show_outcome (SnailCheckWindow *self, SnailCheckTask *task)
{
  if (task->is_outdated)
    gtk_label_set_text (
        self->rerun_label,
        task->answer[0] != '\0'
            ? _ ("Run your program again with the new input, and paste what it prints. Until then, the verdict is for the earlier run.")
            : _ ("Run your program with this input, and paste what it prints."));
  gtk_revealer_set_reveal_child (self->rerun_bar, task->is_outdated);
  gtk_revealer_set_reveal_child (self->program_bar, task->can_run);
  tint_lines (snail_input_pane_get_view (self->answer_pane), task->report);

  snail_expected_view_show (self->expected_view, task->options.input, &task->options.spiral,
                            task->input_error != NULL ? task->input_error->message : NULL);
  snail_report_view_show (self->report_view, task);
  snail_check_window_update_actions (self);
}

static void
checked_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  SnailCheckWindow *self = user_data;
  g_autoptr (SnailCheckTask) task = snail_check_task_finish (result);

  /* The window is gone. */
  if (task == NULL)
    return;

  g_clear_object (&self->checking);
  if (self->pause_id == 0)
    show_outcome (self, g_steal_pointer (&task));
}

static gboolean
start_check_cb (gpointer user_data)
{
  SnailCheckWindow *self = user_data;
  SnailCheckTask *task;

  /* Checks of a huge answer must not pile up. */
  if (self->checking != NULL)
    return G_SOURCE_CONTINUE;

  task = g_new0 (SnailCheckTask, 1);
  task->answer = snail_input_pane_acquire_text (self->answer_pane);
  task->input = snail_input_pane_acquire_text (self->input_pane);
  if (self->earlier_input != NULL)
    task->earlier_input = g_ref_string_acquire (self->earlier_input);

  task->options = snail_document_get_options (self->document);
  task->options.is_console = gtk_switch_get_active (self->console_switch);

  self->pause_id = 0;
  self->checking = g_cancellable_new ();
  snail_check_task_run (task, self->checking, checked_cb, self);
  return G_SOURCE_REMOVE;
}

static void
queue_check_cb (SnailCheckWindow *self)
{
  g_clear_handle_id (&self->pause_id, g_source_remove);
  self->pause_id = g_timeout_add (TYPING_PAUSE_MILLISECONDS, start_check_cb, self);
}

static void
forget_earlier_input_cb (SnailCheckWindow *self)
{
  g_clear_pointer (&self->earlier_input, g_ref_string_release);
}

/* A paste in the main window comes here before it is known which window it is for. */
static void
answer_loaded_cb (SnailCheckWindow *self, gboolean was_program)
{
  if (!was_program && self->is_awaiting_paste)
    gtk_window_present (GTK_WINDOW (self));
  else if (was_program && gtk_text_buffer_get_char_count (gtk_text_view_get_buffer (
                              GTK_TEXT_VIEW (snail_input_pane_get_view (self->answer_pane)))) == 0)
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);

  self->is_awaiting_paste = FALSE;
}

static void
show_problem (SnailCheckWindow *self)
{
  snail_show_problem (self->problem_button, self->input_pane,
                      snail_document_get_problem (self->document));
  snail_check_window_update_actions (self);
}

static void
document_changed_cb (SnailCheckWindow *self, GParamSpec *pspec)
{
  static const char *const followed[] = { "corner",     "counterclockwise", "outward", "first",
                                          "index-base", "problem",          "code",    "names",
                                          NULL };

  if (g_strv_contains (followed, pspec->name))
    {
      show_problem (self);
      queue_check_cb (self);
    }
}

static void
update_actions_cb (SnailCheckWindow *self)
{
  if (self->document != NULL)
    snail_check_window_update_actions (self);
}

static gboolean
drop_cb (SnailCheckWindow *self, const GValue *value)
{
  snail_input_pane_load_file (self->answer_pane, g_value_get_object (value));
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
  forget_earlier_input_cb (self);

  G_OBJECT_CLASS (snail_check_window_parent_class)->dispose (object);
}

static void
snail_check_window_class_init (SnailCheckWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snail_check_window_dispose;

  /* A text that has the focus takes these keys first. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "win.copy", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "win.paste",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (SNAIL_TYPE_EXPECTED_VIEW);
  g_type_ensure (SNAIL_TYPE_EXPORTER);
  g_type_ensure (SNAIL_TYPE_REPORT_VIEW);
  g_type_ensure (SNAIL_TYPE_INPUT_PANE);
  g_type_ensure (SNAIL_TYPE_TOAST);
  g_type_ensure (SNAIL_TYPE_VARIANT_BAR);

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-check-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, problem_button);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, variant_bar);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, program_bar);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, rerun_bar);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, rerun_label);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, toast);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, answer_pane);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, input_pane);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, console_switch);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, report_view);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, expected_view);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, exporter);
  gtk_widget_class_bind_template_callback (widget_class, answer_loaded_cb);
  gtk_widget_class_bind_template_callback (widget_class, queue_check_cb);
  gtk_widget_class_bind_template_callback (widget_class, forget_earlier_input_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_actions_cb);
}

static void
snail_check_window_init (SnailCheckWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  snail_fix_button_names (self);
  snail_scale_to_text (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->answer_pane));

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
  snail_report_view_set_document (self->report_view, document);
  snail_variant_bar_bind (self->variant_bar, document);
  snail_offer_problems (self->problem_button);
  snail_check_window_add_actions (self);
  show_problem (self);
  g_signal_connect_object (document, "notify", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);

  return GTK_WINDOW (self);
}

void
snail_check_window_paste (GtkWindow *window)
{
  SnailCheckWindow *self = SNAIL_CHECK_WINDOW (window);

  adw_view_stack_set_visible_child (self->pages, GTK_WIDGET (self->report_view));
  self->is_awaiting_paste = TRUE;
  snail_input_pane_paste (self->answer_pane);
}

gboolean
snail_check_window_hold (GtkWindow *window)
{
  return snail_exporter_hold_window (SNAIL_CHECK_WINDOW (window)->exporter);
}
