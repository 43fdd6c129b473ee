#include <glib/gi18n.h>

#include "snail-error.h"
#include "snail-grouping.h"
#include "snail-test-run-private.h"

static void
clear_case (gpointer data)
{
  SnailTestCase *test_case = data;

  g_clear_pointer (&test_case->input, snail_judge_input_unref);
  g_clear_pointer (&test_case->result, snail_process_result_unref);
}

static void
add_cases (SnailTestRun *self, const SnailJudgeInput *input)
{
  for (guint i = 0; i < snail_judge_input_count_cases (input); i++)
    g_array_append_vals (self->cases,
                         &(SnailTestCase){ snail_judge_input_get_spiral (input, i, &self->variant),
                                           snail_judge_input_slice (input, 0, i + 1) },
                         1);
}

static gboolean
check_input (const SnailJudgeInput *input, GError **error)
{
  if (input == NULL || (input->sizes->len <= SNAIL_MAX_TEST_CASES &&
                        snail_judge_count_cells (input) <= SNAIL_MAX_TEST_CELLS))
    return TRUE;

  g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
               _ ("A program can be run on up to %d cases, with %s cells in all"),
               SNAIL_MAX_TEST_CASES, snail_group_digits (SNAIL_MAX_TEST_CELLS).text);
  return FALSE;
}

static SnailTestRun *
make (SnailSubmission *submission, const SnailCheckOptions *options, double time_limit)
{
  SnailTestRun *self = g_atomic_rc_box_new (SnailTestRun);
  g_autoptr (GPtrArray) inputs = snail_judge_list_test_inputs (options->problem, &options->spiral);

  *self = (SnailTestRun){ snail_submission_ref (submission),
                          options->problem,
                          options->spiral,
                          time_limit,
                          .cases = g_array_new (FALSE, FALSE, sizeof (SnailTestCase)),
                          .first_failure = G_MAXUINT };
  g_array_set_clear_func (self->cases, clear_case);

  /* Whoever names no problem still has a judge in mind. */
  if (snail_problem_is_custom (self->problem))
    self->problem = snail_problem_find (&self->variant, 0, self->problem);
  for (guint i = 0; i < (options->input != NULL ? 1 : inputs->len); i++)
    add_cases (self, options->input != NULL ? options->input : inputs->pdata[i]);

  return self;
}

SnailTestRun *
snail_test_run_new (SnailSubmission *submission,
                    const SnailCheckOptions *options,
                    double time_limit,
                    const SnailProgress *progress,
                    GError **error)
{
  g_autoptr (SnailRunner) runner =
      check_input (options->input, error)
          ? snail_runner_new (submission, time_limit, progress->cancellable, error)
          : NULL;
  g_autoptr (SnailTestRun) self = runner != NULL ? make (submission, options, time_limit) : NULL;
  const SnailSubmitRules *rules =
      self != NULL ? snail_problem_get_submit_rules (self->problem) : NULL;
  int newer_line;

  if (self == NULL || !snail_runner_compile (runner, rules != NULL ? rules->java_version : 0,
                                             &newer_line, &self->compile_error, error))
    return NULL;

  self->notes = snail_submit_notes_new (submission, self->problem, newer_line);
  if (self->compile_error.line == 0 && !snail_test_run_judge (self, runner, progress, error))
    return NULL;

  if (self->compile_error.line > 0)
    {
      self->verdict = SNAIL_VERDICT_NOT_COMPILED;
      g_clear_pointer (&self->report, snail_report_free);
      self->report = snail_report_new ("");
      for (guint i = 0; i < self->cases->len; i++)
        {
          g_array_index (self->cases, SnailTestCase, i).was_tried = TRUE;
          g_array_index (self->cases, SnailTestCase, i).verdict = self->verdict;
        }
    }
  else if (self->verdict != SNAIL_VERDICT_CORRECT &&
           !snail_test_run_find_stages (self, runner, progress, error))
    {
      return NULL;
    }

  return g_steal_pointer (&self);
}

SnailExecution *
snail_test_run_trace (const SnailTestRun *self,
                      guint index,
                      const SnailProgress *progress,
                      GError **error)
{
  g_autoptr (SnailRunner) runner =
      snail_runner_new (self->submission, self->time_limit, progress->cancellable, error);
  g_auto (SnailCompileError) compile_error = { 0 };
  int newer_line;

  return runner != NULL && snail_runner_compile (runner, 0, &newer_line, &compile_error, error) &&
                 snail_progress_update (progress, SNAIL_PROGRESS_TRACING, error)
             ? snail_test_run_trace_case (self, runner, index, error)
             : NULL;
}

SnailTestRun *
snail_test_run_ref (SnailTestRun *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  SnailTestRun *self = data;

  snail_submission_unref (self->submission);
  g_array_unref (self->cases);
  g_clear_pointer (&self->notes, g_array_unref);
  g_clear_pointer (&self->result, snail_process_result_unref);
  g_clear_pointer (&self->report, snail_report_free);
  snail_compile_error_clear (&self->compile_error);
  for (SnailStage stage = 0; stage < SNAIL_N_STAGES; stage++)
    g_clear_pointer (&self->executions[stage], snail_execution_unref);
}

void
snail_test_run_unref (SnailTestRun *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

SnailStageState
snail_test_run_get_state (const SnailTestRun *self, SnailStage stage)
{
  if (self->executions[stage] != NULL)
    return self->executions[stage]->states[stage];

  return self->verdict == SNAIL_VERDICT_CORRECT ? SNAIL_STATE_RIGHT : SNAIL_STATE_UNKNOWN;
}

const SnailRunFault *
snail_test_run_get_fault (const SnailTestRun *self, SnailStage stage)
{
  return snail_test_run_get_state (self, stage) == SNAIL_STATE_WRONG
             ? &self->executions[stage]->faults[stage]
             : NULL;
}

SnailStage
snail_test_run_find_wrong_stage (const SnailTestRun *self)
{
  SnailStage stage = 0;

  while (stage < SNAIL_N_STAGES && snail_test_run_get_fault (self, stage) == NULL)
    stage++;

  return stage;
}

static void
add_size (GArray *sizes, guint size)
{
  guint place = 0;

  while (place < sizes->len && g_array_index (sizes, guint, place) < size)
    place++;
  if (place == sizes->len || g_array_index (sizes, guint, place) > size)
    g_array_insert_val (sizes, place, size);
}

GArray *
snail_test_run_list_sizes (const SnailTestRun *self, SnailVerdict least, SnailVerdict most)
{
  GArray *sizes = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < self->cases->len; i++)
    {
      const SnailTestCase *test_case = snail_test_run_get_case (self, i);

      if (test_case->was_tried && test_case->verdict >= least && test_case->verdict <= most)
        add_size (sizes, (guint) test_case->spiral.rows);
    }

  return sizes;
}

GArray *
snail_test_run_list_untried_sizes (const SnailTestRun *self)
{
  GArray *sizes = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < self->cases->len; i++)
    {
      gint64 size = snail_test_run_get_case (self, i)->spiral.rows;
      gboolean was_tried = FALSE;

      for (guint j = 0; j < self->cases->len; j++)
        was_tried |= snail_test_run_get_case (self, j)->was_tried &&
                     snail_test_run_get_case (self, j)->spiral.rows == size;
      if (!was_tried)
        add_size (sizes, (guint) size);
    }

  return sizes;
}
