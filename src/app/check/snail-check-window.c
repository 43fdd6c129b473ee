#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-accessible.h"
#include "snail-check-window-private.h"
#include "snail-narration.h"

#define TYPING_PAUSE_MILLISECONDS 150

G_DEFINE_FINAL_TYPE (SnailCheckWindow, snail_check_window, ADW_TYPE_APPLICATION_WINDOW)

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

  if (task->is_program != self->has_program)
    g_object_set (self->answer_source, "is-program", task->is_program, NULL);
  if (task->is_program)
    snail_check_window_show_stop (self);
  else
    snail_text_view_mark_lines (snail_text_source_get_view (self->answer_source), task->report);

  snail_expected_view_show (self->expected_view, task->question.input, &task->question.spiral,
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

SnailQuestion
snail_check_window_get_question (SnailCheckWindow *self)
{
  SnailQuestion question = { snail_document_get_figure (self->document)->spiral,
                             .problem = snail_document_get_problem (self->document),
                             .is_console = gtk_switch_get_active (self->console_switch) };

  question.spiral.rows = question.spiral.cols = 0;
  return question;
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
  task->answer = snail_text_source_acquire_text (self->answer_source);
  task->input = snail_text_source_acquire_text (self->input_source);
  if (self->earlier_input != NULL)
    task->earlier_input = g_ref_string_acquire (self->earlier_input);

  task->question = snail_check_window_get_question (self);
  task->is_program = self->has_program;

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

static const char *const input_hints[] = {
  [SNAIL_JUDGE_FORM_CASES] = N_ ("Optional: the number of cases, then each N"),
  [SNAIL_JUDGE_FORM_POSITION] = N_ ("An odd N, then the number to find"),
  [SNAIL_JUDGE_FORM_SEAT] = N_ ("The columns and the rows, then the number to find"),
};

/* A variant remembered from another day would otherwise fail a right answer without a word. */
static void
show_variant (SnailCheckWindow *self)
{
  const SnailSpiral *spiral = &snail_document_get_figure (self->document)->spiral;
  SnailProblem problem = snail_document_get_problem (self->document);
  g_autofree char *variant = snail_name_variant (spiral);
  /* Translators: %s is as in "Top Left, Clockwise, Inward". */
  g_autofree char *text = g_strdup_printf (
      _ ("Checking against the main window’s spiral: %s, from %" PRId64), variant, spiral->first);

  gtk_label_set_text (self->variant_label, text);
  gtk_revealer_set_reveal_child (self->variant_bar, spiral->corner != SNAIL_CORNER_TOP_LEFT ||
                                                        spiral->counterclockwise ||
                                                        spiral->outward || spiral->first != 1);

  gtk_menu_button_set_label (self->problem_button, snail_problem_get_label (problem));
  snail_mend_button_names (self->problem_button);
  g_object_set (self->input_source, "placeholder",
                _ (input_hints[snail_problem_get_form (problem)]), NULL);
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
      show_variant (self);
      queue_check_cb (self);
    }

  /* A run was judged by the spiral as it was. */
  if (g_strv_contains (followed, pspec->name) && !g_str_equal (pspec->name, "code") &&
      !g_str_equal (pspec->name, "names"))
    snail_trial_view_reset (self->trial_view, NULL);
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
  snail_text_source_load_file (self->answer_source, g_value_get_object (value));
  return TRUE;
}

static gboolean
snail_check_window_close_request (GtkWindow *window)
{
  snail_trial_view_stop (SNAIL_CHECK_WINDOW (window)->trial_view);

  return GTK_WINDOW_CLASS (snail_check_window_parent_class)->close_request (window);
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
  GTK_WINDOW_CLASS (klass)->close_request = snail_check_window_close_request;

  /* A text that has the focus takes these keys first. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "win.copy", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "win.paste",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (SNAIL_TYPE_EXPECTED_VIEW);
  g_type_ensure (SNAIL_TYPE_EXPORTER);
  g_type_ensure (SNAIL_TYPE_REPORT_VIEW);
  g_type_ensure (SNAIL_TYPE_TEXT_SOURCE);
  g_type_ensure (SNAIL_TYPE_TOAST);
  g_type_ensure (SNAIL_TYPE_TRIAL_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-check-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, problem_button);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, variant_bar);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, variant_label);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, rerun_bar);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, rerun_label);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, toast);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, answer_source);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, input_source);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, console_switch);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, report_view);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, expected_view);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, exporter);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, run_button);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, stop_button);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, paned);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, stop_box);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, caption);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, variables);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, verdicts);
  gtk_widget_class_bind_template_child (widget_class, SnailCheckWindow, trial_view);
  gtk_widget_class_bind_template_callback (widget_class, snail_check_window_follow_program);
  gtk_widget_class_bind_template_callback (widget_class, snail_check_window_follow_run);
  gtk_widget_class_bind_template_callback (widget_class, queue_check_cb);
  gtk_widget_class_bind_template_callback (widget_class, forget_earlier_input_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_actions_cb);
}

static void
snail_check_window_init (SnailCheckWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  snail_mend_button_names (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->answer_source));

  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self->verdicts), GTK_EVENT_CONTROLLER (target));

  /* The text would take Ctrl+Enter for a new line. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("<Control>Return|F5"),
                        gtk_named_action_new ("win.run")));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

GtkWindow *
snail_check_window_new (GtkWindow *parent, SnailDocument *document)
{
  SnailCheckWindow *self =
      g_object_new (SNAIL_TYPE_CHECK_WINDOW, "application", gtk_window_get_application (parent),
                    "transient-for", parent, NULL);

  self->document = g_object_ref (document);
  snail_report_view_set_document (self->report_view, document);
  snail_check_window_add_actions (self);
  show_variant (self);
  g_signal_connect_object (document, "notify", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);

  return GTK_WINDOW (self);
}

void
snail_check_window_paste (GtkWindow *window)
{
  SnailCheckWindow *self = SNAIL_CHECK_WINDOW (window);

  adw_view_stack_set_visible_child (self->pages, GTK_WIDGET (self->verdicts));
  snail_text_source_paste (self->answer_source);
}

gboolean
snail_check_window_hold (GtkWindow *window)
{
  SnailCheckWindow *self = SNAIL_CHECK_WINDOW (window);

  return snail_text_source_hold_window (self->answer_source) ||
         snail_exporter_hold_window (self->exporter);
}
