#include "snail-check-task.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-check.h"
#include "snail-normalize.h"
#include "snail-submission.h"

void
snail_check_task_free (SnailCheckTask *self)
{
  g_ref_string_release (self->answer);
  g_ref_string_release (self->input);
  g_clear_pointer (&self->earlier_input, g_ref_string_release);
  g_clear_pointer (&self->options.input, snail_judge_input_unref);
  g_clear_error (&self->input_error);
  g_free (self->judged_text);
  g_clear_pointer (&self->report, snail_report_free);
  g_clear_error (&self->answer_error);
  g_free (self);
}

static gboolean
is_blank (const char *text)
{
  return text[strspn (text, " \t\n")] == '\0';
}

gboolean
snail_can_run (const char *text, const char *path)
{
  return snail_text_is_program (text, path) &&
         snail_submission_choose_toolchain (text, path) != NULL;
}

SnailJudgeInput *
snail_check_task_parse_input (const char *text, const SnailCheckOptions *options, GError **error)
{
  g_autofree char *plain = snail_normalize (text);
  SnailJudgeInput *input =
      is_blank (plain) ? NULL
                       : snail_judge_parse_input (plain, options->problem, &options->spiral, error);

  g_prefix_error (error, "%s: ", _ ("Judge input"));
  return input;
}

static void
check_answer (SnailCheckTask *self, SnailJudgeInput *input)
{
  SnailCheckOptions options = self->options;

  g_clear_pointer (&self->report, snail_report_free);
  g_clear_error (&self->answer_error);

  options.input = input;
  if (!self->can_run && self->input_error == NULL && !is_blank (self->judged_text))
    self->report = snail_check (self->judged_text, &options, &self->answer_error);
}

static void
check_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  SnailCheckTask *self = data;

  self->judged_text = snail_normalize (self->answer);
  self->options.input =
      snail_check_task_parse_input (self->input, &self->options, &self->input_error);

  self->can_run = snail_can_run (self->answer, NULL);
  check_answer (self, self->options.input);

  /* An answer is not wrong for lacking cases that its program was never given. */
  self->is_outdated = !self->can_run && self->earlier_input != NULL &&
                      (self->report == NULL || self->report->verdict != SNAIL_VERDICT_CORRECT);
  if (self->is_outdated)
    {
      g_autoptr (SnailJudgeInput) earlier =
          snail_check_task_parse_input (self->earlier_input, &self->options, NULL);

      check_answer (self, earlier);
    }

  g_task_return_pointer (task, self, (GDestroyNotify) snail_check_task_free);
}

void
snail_check_task_run (SnailCheckTask *self,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, check_in_thread);
}

SnailCheckTask *
snail_check_task_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
