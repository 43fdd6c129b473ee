/* Cases are told apart by running, not by parsing. If the whole input fails, its first case is run,
 * then its first two, and so on. A case's output is what its run adds.
 */

#include <string.h>

#include "snail-check.h"
#include "snail-normalize.h"
#include "snail-parallel.h"
#include "snail-test-run-private.h"

typedef struct
{
  SnailTestRun *run;
  SnailRunner *runner;
  const SnailProgress *progress;
  guint first; /* Of the cases that are being run. */
} Judge;

static SnailTestCase *
get_case (const Judge *self, guint index)
{
  return &g_array_index (self->run->cases, SnailTestCase, index);
}

static SnailProcessResult *
run_input (SnailRunner *runner, const SnailJudgeInput *input, GError **error)
{
  g_autofree char *text = snail_judge_input_to_text (input);

  return snail_runner_run (runner, text, error);
}

static SnailReport *
check (const SnailTestRun *run, SnailJudgeInput *input, const char *output)
{
  SnailCheckOptions options = { run->variant, input, run->problem, .is_exact = TRUE };
  g_autofree char *text = snail_normalize (output);
  SnailReport *report;

  options.spiral.rows = options.spiral.cols = 0;
  report = snail_check (text, &options, NULL);
  if (report == NULL)
    {
      report = snail_report_new ("");
      snail_report_add_missing (report, &options, 1, snail_judge_input_count_cases (input));
      snail_report_finish (report);
    }

  return report;
}

static SnailVerdict
judge_ending (const SnailProcessResult *result)
{
  if (result->reason == SNAIL_EXIT_REASON_NORMAL)
    return SNAIL_VERDICT_CORRECT;

  return result->reason == SNAIL_EXIT_REASON_ERROR ? SNAIL_VERDICT_CRASHED
                                                   : SNAIL_VERDICT_TIMED_OUT;
}

/* The right output of the last case of @input. */
static char *
make_last_output (const SnailTestRun *run, const SnailJudgeInput *input)
{
  char *all = snail_judge_make_output (input, &run->variant);
  const char *header = strrchr (all, '#');

  return header != NULL ? memmove (all, header, strlen (header) + 1) : all;
}

/* The checker takes any one number in the right place for a grid of one cell, a header's too. */
static gboolean
has_right_numbers (const SnailTestRun *run, const SnailTestCase *test_case, const char *output)
{
  guint last = snail_judge_input_count_cases (test_case->input) - 1;
  g_autoptr (SnailJudgeInput) alone = snail_judge_input_slice (test_case->input, last, 1);
  g_autoptr (SnailReport) report = check (run, alone, output);
  g_autoptr (SnailAnswer) cell = snail_output_find_grid (output, 1, 1);

  return report->verdict <= SNAIL_VERDICT_WRONG_FORMAT &&
         (snail_spiral_count_cells (&test_case->spiral) > 1 ||
          !snail_judge_input_has_cases (alone) ||
          (cell != NULL && snail_answer_get (cell, (SnailCell){ 0, 0 }) == run->variant.first));
}

/* @earlier is the output of the cases before it in its input. */
static void
judge_case (const SnailTestRun *run,
            SnailTestCase *test_case,
            const char *earlier,
            gboolean is_first_failure)
{
  const char *output = test_case->result->output;
  g_autofree char *added = snail_output_subtract (output, earlier);
  g_autofree char *right = is_first_failure
                               ? snail_judge_make_output (test_case->input, &run->variant)
                               : make_last_output (run, test_case->input);
  gboolean is_right =
      added != NULL && snail_output_equal (is_first_failure ? output : added, right);

  test_case->was_tried = TRUE;
  test_case->has_right_numbers = is_right || run->verdict == SNAIL_VERDICT_WRONG_FORMAT ||
                                 has_right_numbers (run, test_case, added != NULL ? added : output);
  test_case->verdict = judge_ending (test_case->result);
  if (test_case->verdict == SNAIL_VERDICT_CORRECT && !is_right)
    test_case->verdict = test_case->has_right_numbers &&
                                 (added != NULL || run->verdict == SNAIL_VERDICT_WRONG_FORMAT)
                             ? SNAIL_VERDICT_WRONG_FORMAT
                             : SNAIL_VERDICT_WRONG_NUMBERS;
  snail_submit_notes_add_run (run->notes, test_case->result);
}

static void
run_case_cb (guint index, gpointer user_data, GError **error)
{
  const Judge *self = user_data;
  SnailTestCase *test_case = get_case (self, self->first + index);

  if (test_case->result == NULL && test_case->input != NULL)
    test_case->result = run_input (self->runner, test_case->input, error);
}

/* Runs a case, unless that is done, and as many after it as there are other cores. */
static gboolean
run_case (Judge *self, guint index, GError **error)
{
  guint n_cases = self->run->cases->len;

  self->first = index;
  if (get_case (self, index)->result == NULL &&
      !(snail_progress_update (self->progress,
                               SNAIL_PROGRESS_RUNNING +
                                   (SNAIL_PROGRESS_TRACING - SNAIL_PROGRESS_RUNNING) * index /
                                       n_cases,
                               error) &&
        snail_parallel_run (MIN (snail_parallel_count_cores (), n_cases - index), run_case_cb, self,
                            &(SnailProgress){ NULL }, error)))
    return FALSE;

  g_assert (get_case (self, index)->result != NULL);
  return TRUE;
}

/* Runs the cases from @first on each by itself, up to one that does not end. */
static gboolean
run_alone (Judge *self, guint first, GError **error)
{
  for (guint i = first; i < self->run->cases->len; i++)
    {
      SnailTestCase *test_case = get_case (self, i);

      if (test_case->input == NULL)
        continue;
      if (!run_case (self, i, error))
        return FALSE;

      judge_case (self->run, test_case, "", TRUE);
      if (test_case->verdict == SNAIL_VERDICT_TIMED_OUT ||
          test_case->result->crash.kind == SNAIL_ERROR_SYNTAX)
        break;
    }

  return TRUE;
}

static guint
find_size (const Judge *self, gint64 size)
{
  guint index = 0;

  while (get_case (self, index)->spiral.rows != size)
    index++;

  return index;
}

/* A crash says nothing of the sizes after it, so each of those is run by itself. */
static gboolean
try_unreached (Judge *self, guint broken, const SnailJudgeInput *input, GError **error)
{
  gboolean ok;

  for (guint i = broken + 1; i < self->run->cases->len; i++)
    {
      SnailTestCase *test_case = get_case (self, i);

      g_clear_pointer (&test_case->result, snail_process_result_unref);
      g_clear_pointer (&test_case->input, snail_judge_input_unref);
      if (find_size (self, test_case->spiral.rows) == i)
        test_case->input = snail_judge_input_slice (input, i, 1);
    }

  ok = get_case (self, broken)->verdict == SNAIL_VERDICT_TIMED_OUT ||
       run_alone (self, broken + 1, error);
  for (guint i = broken + 1; i < self->run->cases->len; i++)
    if (get_case (self, i)->input == NULL)
      get_case (self, i)->input = snail_judge_input_slice (input, i, 1);

  return ok;
}

/* A program that expects just so many cases breaks off with fewer, so only its whole output tells.
 */
static void
judge_by_whole_output (Judge *self, guint broken)
{
  for (guint i = 0; i < self->run->cases->len; i++)
    {
      SnailTestCase *test_case = get_case (self, i);
      g_autofree char *right = make_last_output (self->run, test_case->input);

      test_case->was_tried = TRUE;
      test_case->verdict = snail_output_contains (self->run->result->output, right)
                               ? SNAIL_VERDICT_CORRECT
                               : self->run->verdict;
      if (i > broken)
        g_clear_pointer (&test_case->result, snail_process_result_unref);
    }
}

static gboolean
run_prefixes (Judge *self, const SnailJudgeInput *input, GError **error)
{
  SnailTestRun *run = self->run;
  SnailVerdict worst = SNAIL_VERDICT_CORRECT;

  for (guint i = 0; i < run->cases->len; i++)
    {
      SnailTestCase *test_case = get_case (self, i);

      if (!run_case (self, i, error))
        return FALSE;

      judge_case (run, test_case, i > 0 ? test_case[-1].result->output : "",
                  worst == SNAIL_VERDICT_CORRECT);

      /* Large outputs would add up, and only that of the first failure is of any use. */
      if (i > 0 && i - 1 != run->first_failure &&
          snail_judge_input_find_longest_side (test_case[-1].input) > SNAIL_MAX_TRACED_SIDE)
        g_clear_pointer (&test_case[-1].result, snail_process_result_unref);
      if (worst == SNAIL_VERDICT_CORRECT && test_case->verdict != SNAIL_VERDICT_CORRECT)
        run->first_failure = i;

      worst = MAX (worst, test_case->verdict);
      if (worst >= SNAIL_VERDICT_CRASHED && run->verdict >= SNAIL_VERDICT_CRASHED)
        return try_unreached (self, i, input, error);
      if (worst >= SNAIL_VERDICT_CRASHED)
        {
          judge_by_whole_output (self, i);
          return TRUE;
        }
    }

  /* Stray lines can make the checker take right numbers for wrong ones. */
  if (run->verdict == SNAIL_VERDICT_WRONG_NUMBERS && worst == SNAIL_VERDICT_WRONG_FORMAT)
    run->verdict = worst;
  return TRUE;
}

static void
set_result (SnailTestRun *run, const SnailTestCase *test_case)
{
  g_autofree char *right = snail_judge_make_output (test_case->input, &run->variant);

  run->result = snail_process_result_ref (test_case->result);
  run->report = check (run, test_case->input, run->result->output);
  run->verdict = judge_ending (run->result);
  if (run->verdict == SNAIL_VERDICT_CORRECT && !snail_output_equal (run->result->output, right))
    run->verdict =
        CLAMP (run->report->verdict, SNAIL_VERDICT_WRONG_FORMAT, SNAIL_VERDICT_WRONG_NUMBERS);

  /* Python compiles a program as it runs it. */
  if (run->submission->toolchain->compile == NULL &&
      snail_compile_error_read (&run->compile_error, run->submission, run->result))
    run->verdict = SNAIL_VERDICT_NOT_COMPILED;
  snail_submit_notes_add_run (run->notes, run->result);
}

static gboolean
judge_inputs (Judge *self, GError **error)
{
  guint worst = 0;

  if (!run_alone (self, 0, error))
    return FALSE;

  for (guint i = self->run->cases->len; i-- > 0;)
    if (get_case (self, i)->verdict != SNAIL_VERDICT_CORRECT)
      {
        self->run->first_failure = i;
        worst = get_case (self, i)->verdict >= get_case (self, worst)->verdict ? i : worst;
      }

  set_result (self->run, get_case (self, worst));
  return TRUE;
}

gboolean
snail_test_run_judge (SnailTestRun *run,
                      SnailRunner *runner,
                      const SnailProgress *progress,
                      GError **error)
{
  Judge self = { run, runner, progress };
  SnailTestCase *last = get_case (&self, run->cases->len - 1);
  g_autoptr (SnailJudgeInput) input = snail_judge_input_ref (last->input);

  if (!snail_judge_input_has_cases (input))
    return judge_inputs (&self, error);

  if (!snail_progress_update (progress, SNAIL_PROGRESS_RUNNING, error))
    return FALSE;
  last->result = run_input (runner, input, error);
  if (last->result == NULL)
    return FALSE;

  set_result (run, last);
  for (guint i = 0; i < run->cases->len && run->verdict == SNAIL_VERDICT_CORRECT; i++)
    get_case (&self, i)->was_tried = get_case (&self, i)->has_right_numbers = TRUE;

  return run->verdict == SNAIL_VERDICT_CORRECT || run->verdict == SNAIL_VERDICT_NOT_COMPILED ||
         run_prefixes (&self, input, error);
}
