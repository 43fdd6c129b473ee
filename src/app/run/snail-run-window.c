#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-accessible.h"
#include "snail-check-task.h"
#include "snail-desktop.h"
#include "snail-message-box.h"
#include "snail-problem-choice.h"
#include "snail-run-messages.h"
#include "snail-run-window-private.h"
#include "snail-text-scale.h"
#include "snail-variable-table.h"

#define OUTDATED_OPACITY 0.6

G_DEFINE_FINAL_TYPE (SnailRunWindow, snail_run_window, ADW_TYPE_APPLICATION_WINDOW)

/* The program */

static void
hold_logout (SnailRunWindow *self, gboolean holds)
{
  if (holds && self->logout_cookie == 0 && gtk_widget_get_realized (GTK_WIDGET (self)))
    {
      self->logout_cookie =
          snail_desktop_hold_logout (GTK_WINDOW (self), _ ("A program has unsaved edits"));
    }
  else if (!holds && self->logout_cookie != 0)
    {
      snail_desktop_allow_logout (GTK_WINDOW (self), self->logout_cookie);
      self->logout_cookie = 0;
    }
}

static char *
name_folder (const char *folder)
{
  const char *home = g_get_home_dir ();
  const char *rest = g_str_has_prefix (folder, home) ? folder + strlen (home) : NULL;
  g_autofree char *shortened = rest != NULL && (*rest == '\0' || G_IS_DIR_SEPARATOR (*rest))
                                   ? g_strconcat ("~", rest, NULL)
                                   : NULL;

  return g_filename_display_name (shortened != NULL ? shortened : folder);
}

static void
show_title_cb (SnailRunWindow *self)
{
  const char *path = snail_code_document_get_path (self->code);
  gboolean has_edits = gtk_text_buffer_get_modified (GTK_TEXT_BUFFER (self->code));
  g_autofree char *name =
      path != NULL ? g_filename_display_basename (path) : g_strdup (_ ("Unsaved Program"));
  g_autofree char *title = g_strconcat (has_edits ? "• " : "", name, NULL);
  g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : g_strdup ("");
  g_autofree char *subtitle = name_folder (folder);

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_subtitle (self->window_title, subtitle);
  hold_logout (self, has_edits);
}

/* The run */

static gboolean
is_same_variant (const SnailSpiral *one, const SnailSpiral *other)
{
  return one->corner == other->corner && one->counterclockwise == other->counterclockwise &&
         one->outward == other->outward && one->first == other->first;
}

const char *
snail_run_window_explain_change (SnailRunWindow *self,
                                 SnailProblem problem,
                                 const SnailSpiral *variant,
                                 const char *tried_input)
{
  SnailCheckOptions options = snail_document_get_options (self->document);
  g_autoptr (GRefString) input = snail_input_pane_acquire_text (self->input_pane);

  if (options.problem != problem)
    return _ ("Out of date: the problem has changed since the program ran.");
  if (!is_same_variant (&options.spiral, variant))
    return _ ("Out of date: the spiral has changed since the program ran.");
  if (!g_str_equal (input, tried_input))
    return _ ("Out of date: the input has changed since the program ran.");
  return NULL;
}

/* NULL while the verdict holds. */
static const char *
explain_outdated (SnailRunWindow *self)
{
  const SnailTestRun *run = snail_run_session_get_test_run (self->session);
  g_autofree char *text = snail_code_document_dup_text (self->code);

  if (run == NULL)
    return NULL;
  if (!g_str_equal (text, run->submission->text))
    return _ ("Out of date: the program has changed since it ran.");
  return snail_run_window_explain_change (self, run->problem, &run->variant, self->tried_input);
}

static void
show_outdated (SnailRunWindow *self)
{
  const char *reason = explain_outdated (self);

  gtk_label_set_text (self->outdated_label, reason);
  gtk_widget_set_visible (self->outdated_bar, reason != NULL);
  gtk_widget_set_opacity (GTK_WIDGET (self->verdict_view), reason != NULL ? OUTDATED_OPACITY : 1);
}

/* Returns the line to look at first, or 0. */
static int
mark_code (SnailRunWindow *self)
{
  const SnailTestRun *run = snail_run_session_get_test_run (self->session);
  const SnailSnapshot *snapshot = snail_stepper_get_snapshot (self->stepper);
  SnailSnapshot compile_error = { .is_fault = TRUE };
  int line;

  if (run != NULL && run->verdict == SNAIL_VERDICT_NOT_COMPILED)
    {
      compile_error.line = run->compile_error.line;
      snapshot = &compile_error;
    }

  line = snail_code_view_mark (self->code_view, run != NULL ? run->submission : NULL, snapshot);
  gtk_label_set_text (self->caption, line > 0 ? snapshot->caption : NULL);

  for (SnailStage stage = 0; run != NULL && stage < SNAIL_N_STAGES; stage++)
    {
      const SnailRunFault *fault = snail_test_run_get_fault (run, stage);

      if (fault != NULL && fault->line != line)
        snail_code_view_flag_line (self->code_view, run->submission, fault->line);
    }

  return line;
}

/* Before a run, it shows what the program will be given and should print. */
static void
show_due_output (SnailRunWindow *self)
{
  SnailCheckOptions options = snail_document_get_options (self->document);
  g_autoptr (GRefString) typed = snail_input_pane_acquire_text (self->input_pane);
  g_autoptr (SnailJudgeInput) own = snail_check_task_parse_input (typed, &options, NULL);
  g_autoptr (GPtrArray) usual = snail_judge_list_test_inputs (options.problem, &options.spiral);
  const SnailJudgeInput *input = own != NULL ? own : usual->pdata[0];
  g_autofree char *given = snail_judge_input_to_text (input);
  g_autofree char *expected = snail_judge_count_cells (input) <= SNAIL_MAX_TEST_CELLS
                                  ? snail_judge_make_output (input, &options.spiral)
                                  : g_strdup ("");

  snail_output_view_show (self->output_view, given, NULL, expected);
}

static void
show_output (SnailRunWindow *self)
{
  const SnailExecution *execution = snail_stepper_get_execution (self->stepper);
  g_autofree char *input = NULL;
  g_autofree char *expected = NULL;

  if (execution == NULL)
    {
      show_due_output (self);
      return;
    }

  input = snail_execution_get_input (execution);
  expected = snail_execution_get_right_output (execution);
  snail_output_view_show (self->output_view, input, execution->output, expected);

  /* After wrong numbers, the first difference is not the one that the sentence quotes. */
  if (snail_stepper_get_stage (self->stepper) == SNAIL_STAGE_PRINTING &&
      execution->mismatch.kind != SNAIL_MISMATCH_NONE)
    snail_output_view_point_at (self->output_view, execution->mismatch.offset);
}

static void
stepper_moved_cb (SnailRunWindow *self)
{
  const SnailSnapshot *snapshot = snail_stepper_get_snapshot (self->stepper);
  int line = mark_code (self);

  if (line > 0)
    snail_code_view_reveal_line (self->code_view, line);
  snail_fill_variable_table (self->variables, snapshot != NULL ? snapshot->variables : NULL);
}

static void
go_to_fault (SnailRunWindow *self)
{
  int line = mark_code (self);

  /* The cursor is not taken from someone who has gone on typing. */
  if (line > 0 && explain_outdated (self) == NULL)
    snail_code_view_go_to_line (self->code_view, line);
}

static void
stepper_jumped_cb (SnailRunWindow *self)
{
  const SnailExecution *execution = snail_stepper_get_execution (self->stepper);

  go_to_fault (self);
  show_output (self);
  gtk_widget_set_sensitive (self->step_bar,
                            execution != NULL && execution->last_event > execution->first_event);
  snail_run_window_update_actions (self);
}

static const char *
describe_activity (double progress)
{
  if (progress < SNAIL_PROGRESS_RUNNING)
    return _ ("Getting the program ready…");
  if (progress < SNAIL_PROGRESS_TRACING)
    return _ ("Running the test cases…");
  return _ ("Following a failed case line by line…");
}

static void
show_page_cb (SnailRunWindow *self)
{
  const char *failure = snail_run_session_get_failure (self->session);
  gboolean is_busy = snail_run_session_is_busy (self->session);
  double progress = snail_run_session_get_progress (self->session);

  gtk_label_set_text (self->activity, describe_activity (progress));
  gtk_progress_bar_set_fraction (self->progress_bar, MAX (progress, 0));
  gtk_label_set_text (self->failure, failure);

  if (snail_run_session_get_test_run (self->session) != NULL)
    gtk_stack_set_visible_child_name (self->pages, "verdict");
  else if (is_busy)
    gtk_stack_set_visible_child_name (self->pages, "running");
  else
    gtk_stack_set_visible_child_name (self->pages, failure != NULL ? "failure" : "ready");

  snail_run_window_show_class (self);
}

/* It has no bin of its own, as GTK 4.8 would remember that the empty bin did not wrap. */
static void
show_explanation (SnailRunWindow *self, const SnailTestRun *run)
{
  GtkWidget *earlier = gtk_widget_get_next_sibling (GTK_WIDGET (self->walk_view));
  g_autoptr (GPtrArray) sections = run != NULL ? snail_test_run_explain (run) : NULL;

  if (earlier != NULL)
    gtk_box_remove (self->report, earlier);
  if (sections != NULL && sections->len > 0)
    gtk_box_append (self->report, snail_message_box_new_for_sections (sections));
}

static void
session_changed_cb (SnailRunWindow *self)
{
  const SnailTestRun *run = snail_run_session_get_test_run (self->session);
  gboolean has_run = run != NULL && run->verdict != SNAIL_VERDICT_NOT_COMPILED;

  show_explanation (self, run);
  gtk_widget_set_visible (GTK_WIDGET (self->walk_view), has_run);
  gtk_widget_set_visible (self->step_bar, has_run);
  show_page_cb (self);
  show_outdated (self);
  go_to_fault (self);
}

static void
code_changed_cb (SnailRunWindow *self)
{
  gtk_widget_set_visible (self->placeholder,
                          gtk_text_buffer_get_char_count (GTK_TEXT_BUFFER (self->code)) == 0);
  mark_code (self);
  show_outdated (self);
  snail_run_window_update_actions (self);
}

static void
question_changed_cb (SnailRunWindow *self)
{
  SnailProblem problem = snail_document_get_problem (self->document);
  g_autoptr (GRefString) input = snail_input_pane_acquire_text (self->input_pane);

  snail_show_problem (self->problem_button, self->input_pane, problem);
  gtk_widget_set_visible (GTK_WIDGET (self->variant_bar), snail_problem_is_custom (problem));
  gtk_menu_button_set_label (self->input_button,
                             input[0] != '\0' ? _ ("Your Input") : _ ("Test Input"));
  snail_fix_button_names (self->input_button);

  show_outdated (self);
  snail_run_window_show_class (self);
  if (snail_stepper_get_execution (self->stepper) == NULL)
    show_due_output (self);
}

void
snail_run_window_start (SnailRunWindow *self)
{
  SnailCheckOptions options = snail_document_get_options (self->document);
  g_autofree char *text = snail_code_document_dup_text (self->code);
  g_autoptr (SnailJudgeInput) input = NULL;
  g_autoptr (SnailSubmission) submission = NULL;
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->tried_input, g_ref_string_release);
  self->tried_input = snail_input_pane_acquire_text (self->input_pane);
  input = snail_check_task_parse_input (self->tried_input, &options, &error);
  options.input = input;
  if (error == NULL)
    submission = snail_submission_new (text, snail_code_document_get_path (self->code), &error);

  if (submission != NULL)
    snail_run_session_start (self->session, submission, &options);
  else
    snail_run_session_fail (self->session, error);
}

void
snail_run_window_show_test_run (SnailRunWindow *self, SnailTestRun *run)
{
  /* The run that goes is still compared with the input while it is taken down. */
  if (run != NULL)
    {
      g_clear_pointer (&self->tried_input, g_ref_string_release);
      self->tried_input = g_ref_string_acquire (self->class_input);
    }
  snail_run_session_set_test_run (self->session, run);
}

/* The window */

static gboolean
drop_cb (SnailRunWindow *self, const GValue *value)
{
  const GSList *files = g_value_get_boxed (value);

  if (files != NULL)
    snail_run_window_open_files (self, files);
  return files != NULL;
}

static void
may_close_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  gboolean may_close = snail_run_window_settle_edits_finish (SNAIL_RUN_WINDOW (source), result);

  if (may_close)
    gtk_window_destroy (GTK_WINDOW (source));
  g_task_return_boolean (task, may_close);
}

void
snail_run_window_close_async (SnailRunWindow *self,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);

  snail_store_size (GTK_WINDOW (self), self->settings, "run-window-size");
  g_settings_set_boolean (self->settings, "run-window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));

  if (snail_exporter_hold_window (self->exporter))
    g_task_return_boolean (task, FALSE);
  else
    snail_run_window_settle_edits_async (self, may_close_cb, g_steal_pointer (&task));
}

gboolean
snail_run_window_close_finish (SnailRunWindow *self, GAsyncResult *result)
{
  return g_task_propagate_boolean (G_TASK (result), NULL);
}

static gboolean
snail_run_window_close_request (GtkWindow *window)
{
  snail_run_window_close_async (SNAIL_RUN_WINDOW (window), NULL, NULL);
  return GDK_EVENT_STOP;
}

static void
snail_run_window_constructed (GObject *object)
{
  SnailRunWindow *self = SNAIL_RUN_WINDOW (object);

  G_OBJECT_CLASS (snail_run_window_parent_class)->constructed (object);

  snail_restore_size (GTK_WINDOW (self), self->settings, "run-window-size");
  if (g_settings_get_boolean (self->settings, "run-window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

/* A dialog or a save may keep the object for longer, and nothing should go on until then. */
static void
snail_run_window_unrealize (GtkWidget *widget)
{
  SnailRunWindow *self = SNAIL_RUN_WINDOW (widget);

  snail_run_window_stop_loading (self);
  snail_run_session_stop (self->session);
  snail_class_session_close (self->class_session);
  hold_logout (self, FALSE);

  GTK_WIDGET_CLASS (snail_run_window_parent_class)->unrealize (widget);
}

static void
snail_run_window_finalize (GObject *object)
{
  SnailRunWindow *self = SNAIL_RUN_WINDOW (object);

  g_object_unref (self->session);
  g_object_unref (self->class_session);
  g_clear_pointer (&self->class_input, g_ref_string_release);
  g_object_unref (self->document);
  g_object_unref (self->settings);
  g_clear_pointer (&self->tried_input, g_ref_string_release);

  G_OBJECT_CLASS (snail_run_window_parent_class)->finalize (object);
}

static void
snail_run_window_class_init (SnailRunWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = snail_run_window_constructed;
  G_OBJECT_CLASS (klass)->finalize = snail_run_window_finalize;
  widget_class->unrealize = snail_run_window_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = snail_run_window_close_request;

  /* A text that has the focus takes Ctrl+C first, and a popover Escape. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "win.copy", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.switch-focus", NULL);

  g_type_ensure (SNAIL_TYPE_CLASS_PANE);
  g_type_ensure (SNAIL_TYPE_CODE_VIEW);
  g_type_ensure (SNAIL_TYPE_EXPORTER);
  g_type_ensure (SNAIL_TYPE_OUTPUT_VIEW);
  g_type_ensure (SNAIL_TYPE_PLAY_BAR);
  g_type_ensure (SNAIL_TYPE_INPUT_PANE);
  g_type_ensure (SNAIL_TYPE_TOAST);
  g_type_ensure (SNAIL_TYPE_VARIANT_BAR);
  g_type_ensure (SNAIL_TYPE_VERDICT_VIEW);
  g_type_ensure (SNAIL_TYPE_WALK_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-run-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, window_title);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, problem_button);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, input_button);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, input_pane);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, stop_button);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, variant_bar);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, toast);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, content);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, class_pane);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, code_view);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, placeholder);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, caption);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, variables);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, output_view);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, outdated_bar);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, outdated_label);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, activity);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, failure);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, verdict_view);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, walk_view);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, report);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, step_bar);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, play_bar);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, by_line);
  gtk_widget_class_bind_template_child (widget_class, SnailRunWindow, exporter);
}

static void
follow (SnailRunWindow *self, gpointer object, const char *signal, void (*func) (SnailRunWindow *))
{
  g_signal_connect_object (object, signal, G_CALLBACK (func), self, G_CONNECT_SWAPPED);
}

static void
snail_run_window_init (SnailRunWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  self->settings = g_settings_new (APP_ID);
  self->document = snail_document_acquire ();
  self->session = g_object_new (SNAIL_TYPE_RUN_SESSION, NULL);
  self->stepper = snail_run_session_get_stepper (self->session);

  gtk_widget_init_template (GTK_WIDGET (self));

  self->code = snail_code_view_get_document (self->code_view);
  snail_run_window_add_actions (self);
  snail_run_window_add_class (self);
  snail_offer_problems (self->problem_button);
  snail_variant_bar_bind (self->variant_bar, self->document);
  snail_verdict_view_bind (self->verdict_view, self->session);
  snail_walk_view_bind (self->walk_view, self->session);
  snail_play_bar_bind (self->play_bar, snail_stepper_get_player (self->stepper));
  g_object_bind_property (self->by_line, "active", self->stepper, "by-line", G_BINDING_DEFAULT);

  follow (self, self->code, "changed", code_changed_cb);
  follow (self, self->code, "modified-changed", show_title_cb);
  follow (self, self->code, "notify::path", show_title_cb);
  follow (self, self->document, "notify::problem", question_changed_cb);
  follow (self, self->document, "notify::corner", question_changed_cb);
  follow (self, self->document, "notify::counterclockwise", question_changed_cb);
  follow (self, self->document, "notify::outward", question_changed_cb);
  follow (self, self->document, "notify::first", question_changed_cb);
  follow (self, self->input_pane, "changed", question_changed_cb);
  follow (self, self->session, "changed", session_changed_cb);
  follow (self, self->session, "notify::progress", show_page_cb);
  follow (self, self->stepper, "moved", stepper_moved_cb);
  follow (self, self->stepper, "jumped", stepper_jumped_cb);
  follow (self, self->exporter, "notify::busy", snail_run_window_update_actions);

  /* The code would take a dropped file's name instead of what it holds. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (target), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (self->content, GTK_EVENT_CONTROLLER (target));

  show_title_cb (self);
  question_changed_cb (self);
  show_page_cb (self);
  snail_fix_button_names (self);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->code_view));
}

SnailRunWindow *
snail_run_window_find (GtkApplication *application)
{
  for (GList *item = gtk_application_get_windows (application); item != NULL; item = item->next)
    if (SNAIL_IS_RUN_WINDOW (item->data))
      return item->data;

  return NULL;
}

SnailRunWindow *
snail_run_window_present (GtkApplication *application)
{
  SnailRunWindow *self = snail_run_window_find (application);

  if (self == NULL)
    {
      g_autoptr (GtkBuilder) builder =
          gtk_builder_new_from_resource ("/snail/snail-run-shortcuts.ui");

      self = g_object_new (SNAIL_TYPE_RUN_WINDOW, "application", application, NULL);
      gtk_application_window_set_help_overlay (
          GTK_APPLICATION_WINDOW (self),
          GTK_SHORTCUTS_WINDOW (gtk_builder_get_object (builder, "shortcuts")));
    }

  gtk_window_present (GTK_WINDOW (self));
  return self;
}
