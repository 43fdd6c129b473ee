/* What the check window does when its text is a program: it runs that, and marks its lines. */

#include <glib/gi18n.h>

#include "snail-check-window-private.h"

/* The width of the left side, for output and for code. */
#define ANSWER_WIDTH 310
#define PROGRAM_SHARE 0.55

#define STALE_OPACITY 0.6

void
snail_check_window_follow_program (SnailCheckWindow *self)
{
  g_autoptr (GRefString) text = snail_text_source_acquire_text (self->answer_source);
  gboolean has_program;
  int width, height;

  g_object_get (self->answer_source, "is-program", &has_program, NULL);
  snail_text_view_set_toolchain (snail_text_source_get_view (self->answer_source),
                                 has_program
                                     ? snail_submission_choose_toolchain (
                                           text, snail_text_source_get_path (self->answer_source))
                                     : NULL);
  if (has_program != self->has_program)
    {
      self->has_program = has_program;
      gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
      gtk_paned_set_position (
          self->paned, has_program ? (int) (PROGRAM_SHARE *
                                            MAX (width, gtk_widget_get_width (GTK_WIDGET (self))))
                                   : ANSWER_WIDTH);
      g_object_set (self->answer_source, "title",
                    has_program ? _ ("Your _Program") : _ ("Your _Answer"), NULL);
      gtk_stack_set_visible_child (self->verdicts, has_program ? GTK_WIDGET (self->trial_view)
                                                               : GTK_WIDGET (self->report_view));
    }

  /* It is only set anew for a text that replaces the whole. */
  snail_trial_view_reset (self->trial_view, NULL);
}

void
snail_check_window_show_stop (SnailCheckWindow *self)
{
  SnailTextView *view = snail_text_source_get_view (self->answer_source);
  const SnailTestRun *trial = snail_trial_view_get_trial (self->trial_view);
  const SnailSnapshot *stop =
      snail_walk_view_get_stop (snail_trial_view_get_walk (self->trial_view));
  g_autoptr (GRefString) text = snail_text_source_acquire_text (self->answer_source);
  g_autofree char *tried = trial != NULL ? g_strjoinv ("\n", trial->submission->lines) : NULL;
  gboolean is_edited = tried != NULL && !g_str_equal (text, tried);
  g_autoptr (GArray) no_notes = g_array_new (FALSE, FALSE, sizeof (SnailMarkedLine));

  gtk_widget_set_opacity (GTK_WIDGET (self->trial_view), is_edited ? STALE_OPACITY : 1);
  gtk_widget_set_visible (self->stop_box, stop != NULL || is_edited);
  gtk_label_set_text (self->variables, "");
  gtk_label_set_text (self->caption, is_edited
                                         ? _ ("The program has changed since it ran. Run it again.")
                                     : stop != NULL ? stop->caption
                                                    : "");

  /* Once lines have come or gone, the run's numbers are no longer theirs. */
  if (trial == NULL || gtk_text_buffer_get_line_count (gtk_text_view_get_buffer (
                           GTK_TEXT_VIEW (view))) != trial->submission->n_lines)
    snail_text_view_mark_lines (view, NULL);
  else if (stop != NULL)
    snail_text_view_show_stop (view, stop, !is_edited);
  else
    snail_text_view_show_stop (
        view,
        &(SnailSnapshot){ .lines = no_notes, .line = trial->compile_error.line, .is_fault = TRUE },
        !is_edited);

  if (self->document != NULL)
    snail_check_window_update_actions (self);
}

void
snail_check_window_follow_run (SnailCheckWindow *self)
{
  SnailTextView *view = snail_text_source_get_view (self->answer_source);
  const SnailTestRun *trial = snail_trial_view_get_trial (self->trial_view);

  snail_check_window_show_stop (self);
  if (trial != NULL && snail_text_view_show_line (view, trial->compile_error.line))
    gtk_widget_grab_focus (GTK_WIDGET (view));
}

void
snail_check_window_run (SnailCheckWindow *self)
{
  SnailQuestion question = snail_check_window_get_question (self);
  g_autoptr (GRefString) input_text = snail_text_source_acquire_text (self->input_source);
  g_autoptr (GRefString) text = NULL;
  g_autoptr (SnailJudgeInput) input = NULL;
  g_autoptr (SnailSubmission) source = NULL;
  g_autoptr (GError) error = NULL;

  if (!snail_text_source_reread (self->answer_source))
    return;

  text = snail_text_source_acquire_text (self->answer_source);
  input = snail_check_task_parse_input (input_text, &question, &error);
  question.input = input;
  if (error == NULL)
    source = snail_submission_new (text, snail_text_source_get_path (self->answer_source), &error);

  adw_view_stack_set_visible_child (self->pages, GTK_WIDGET (self->verdicts));
  if (source != NULL)
    snail_trial_view_run (self->trial_view, source, &question,
                          snail_document_get_figure (self->document)->style.index_base);
  else
    snail_trial_view_reset (self->trial_view, error->message);
}
