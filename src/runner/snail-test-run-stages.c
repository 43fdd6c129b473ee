/* Chooses the runs to trace, so that each stage is shown at the first case at which it fails. */

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-error.h"
#include "snail-simulator.h"
#include "snail-test-run-private.h"

/* How many lines the tracer follows. A run that did not end need only be seen to go round. */
#define LINES 20000
#define LINES_PER_CELL 100
#define ENDLESS_LINES 4000
#define ENDLESS_LINES_PER_CELL 50

typedef struct
{
  const SnailTestRun *run;
  SnailRunner *runner;
  gboolean is_outlining;
  GError *error; /* After one, nothing more is run. */
} Examiner;

static gboolean
is_traceable (const SnailJudgeInput *input)
{
  return snail_judge_input_find_longest_side (input) <= SNAIL_MAX_TRACED_SIDE;
}

/* The first case may be filled at any size, if the program does not read N. */
static SnailProcessResult *
trace (Examiner *self,
       const char *text,
       const SnailJudgeInput *input,
       const SnailProcessResult *plain)
{
  gint64 side =
      input->sizes->len > 1 ? snail_judge_input_find_longest_side (input) : SNAIL_MAX_TRACED_SIDE;
  gint64 n_cells = MAX (snail_judge_count_cells (input), input->hall.row * input->hall.col);
  gint64 lines = snail_process_result_was_stopped (plain)
                     ? ENDLESS_LINES + ENDLESS_LINES_PER_CELL * n_cells
                     : LINES + LINES_PER_CELL * n_cells;

  return self->error == NULL && is_traceable (input)
             ? snail_runner_trace (self->runner, text, (int) side + SNAIL_TRACED_RIM, (int) lines,
                                   self->is_outlining, &self->error)
             : NULL;
}

static SnailProcessResult *
run_plainly (Examiner *self, const char *text)
{
  return self->error == NULL ? snail_runner_run (self->runner, text, &self->error) : NULL;
}

/* How the size is used */

static char *
make_lone_input (const SnailJudgeInput *input)
{
  return g_strdup_printf ("%d\n", g_array_index (input->sizes, int, 0));
}

/* Whether a line that reads has set a variable to @size. */
static gboolean
reads_size (const SnailEvents *events, gint64 size)
{
  g_autofree char *ending = g_strdup_printf ("=%" PRId64, size);

  for (guint i = 1; i < events->lines->len; i++)
    {
      const SnailLineEvent *ran = snail_events_get (events, i);
      g_auto (GStrv) after = ran->before != ran->after ? g_strsplit (ran->after, "\t", -1) : NULL;
      g_auto (GStrv) before = after != NULL ? g_strsplit (ran->before, "\t", -1) : NULL;

      for (char **variable = after; variable != NULL && *variable != NULL; variable++)
        if (g_str_has_suffix (*variable, ending) &&
            !g_strv_contains ((const char *const *) before, *variable) &&
            snail_submission_line_reads (events->submission, ran->line))
          return TRUE;
    }

  return FALSE;
}

static const SnailChange *
find_first_write (const SnailEvents *events)
{
  for (guint i = 0; i < events->changes->len; i++)
    {
      const SnailChange *change = snail_events_get_change (events, i);

      if (!change->is_new && change->value > 0)
        return change;
    }

  return NULL;
}

/* How often a run makes its first write. */
static guint
count_first_writes (const SnailEvents *events)
{
  const SnailChange *first = find_first_write (events);
  guint count = 0;

  for (guint i = 0; first != NULL && i < events->changes->len; i++)
    {
      const SnailChange *change = snail_events_get_change (events, i);

      count += !change->is_new && change->value == first->value &&
               snail_cells_equal (change->cell, first->cell) &&
               snail_events_get (events, change->event)->line ==
                   snail_events_get (events, first->event)->line;
    }

  return count;
}

/* How large a run's greatest number or array is. */
static gint64
measure_scale (const SnailEvents *events)
{
  gint64 scale = 0;

  for (guint i = 0; i < events->changes->len; i++)
    {
      const SnailChange *change = snail_events_get_change (events, i);

      scale = MAX (scale, change->value + snail_events_get_array (events, change->array)->size.row);
    }

  return scale;
}

/* The rows of the array that gets the first number, or 0. */
static gint64
measure_first_grid (const SnailEvents *events)
{
  const SnailChange *first = find_first_write (events);

  return first != NULL ? snail_events_get_array (events, first->array)->size.row : 0;
}

/* A program that takes the count for N fills one larger grid when it is given N alone. One that
 * ignores N fills the same grid as before, or several. If it then looks for more cases, as a loop
 * of a fixed length does, only the first grids compare. */
static gboolean
fills_one_larger_grid (const SnailEvents *alone, const SnailEvents *counted, gboolean wants_more)
{
  return count_first_writes (alone) <= 1 &&
         (wants_more ? measure_first_grid (alone) > measure_first_grid (counted)
                     : measure_scale (alone) > measure_scale (counted));
}

static gboolean
try_lone_size (Examiner *self,
               const SnailEvents *counted,
               SnailExecutionFacts *facts,
               SnailProcessResult **traced)
{
  gboolean wants_more = snail_crash_is_in_reading (&facts->plain->crash, self->run->submission);
  g_autofree char *text = make_lone_input (facts->input);
  g_autoptr (SnailProcessResult) plain = run_plainly (self, text);
  g_autoptr (SnailProcessResult) alone =
      plain != NULL &&
              (wants_more || !snail_crash_is_in_reading (&plain->crash, self->run->submission))
          ? trace (self, text, facts->input, plain)
          : NULL;
  g_autoptr (SnailEvents) events =
      snail_events_new (alone != NULL ? alone->events : "", self->run->submission);

  if (alone == NULL || !fills_one_larger_grid (events, counted, wants_more))
    return FALSE;

  snail_process_result_unref (facts->plain);
  snail_process_result_unref (*traced);
  facts->plain = g_steal_pointer (&plain);
  facts->has_right_numbers = FALSE;
  *traced = g_steal_pointer (&alone);
  return TRUE;
}

static gboolean
passes_two_sizes (const SnailTestRun *run)
{
  g_autoptr (GArray) passed =
      snail_test_run_list_sizes (run, SNAIL_VERDICT_CORRECT, SNAIL_VERDICT_CORRECT);

  return passed->len > 1;
}

static gboolean
print_alike (const SnailProcessResult *one, const SnailProcessResult *other)
{
  g_autofree char *added = snail_output_subtract (one->output, other->output);

  return added != NULL && added[0] == '\0';
}

/* Finds out by changing the input. A program that takes the count for N gets other facts. */
static SnailSizeUse
find_size_use (Examiner *self, SnailExecutionFacts *facts, SnailProcessResult **traced)
{
  SnailSubmission *submission = self->run->submission;
  gboolean has_ended = facts->plain->reason == SNAIL_EXIT_REASON_NORMAL;
  gboolean has_cases = snail_judge_input_has_cases (facts->input);
  guint last = snail_judge_input_count_cases (facts->input) - 1;
  g_autoptr (SnailJudgeInput) larger = snail_judge_input_enlarge (facts->input);
  g_autofree char *text = snail_judge_input_to_text (larger);
  g_autoptr (SnailEvents) events =
      snail_events_new (*traced != NULL ? (*traced)->events : "", submission);
  g_autoptr (SnailProcessResult) other = NULL;
  g_autoptr (SnailEvents) other_events = NULL;

  if (snail_crash_is_in_reading (&facts->plain->crash, submission))
    return has_cases && last == 0 && find_first_write (events) != NULL &&
                   try_lone_size (self, events, facts, traced)
               ? SNAIL_SIZE_LONE
               : SNAIL_SIZE_UNKNOWN;
  if (((!has_cases || *traced == NULL) && passes_two_sizes (self->run)) ||
      (!has_ended &&
       reads_size (events,
                   snail_judge_input_get_spiral (facts->input, last, &facts->variant).rows)))
    return SNAIL_SIZE_USED;

  other = has_ended ? run_plainly (self, text) : NULL;
  if (other != NULL &&
      (other->reason != SNAIL_EXIT_REASON_NORMAL || !print_alike (other, facts->plain)))
    return SNAIL_SIZE_USED;

  g_clear_pointer (&other, snail_process_result_unref);
  other = *traced != NULL && !snail_process_result_was_stopped (*traced)
              ? trace (self, text, facts->input, facts->plain)
              : NULL;
  if (other == NULL)
    return SNAIL_SIZE_UNKNOWN;

  other_events = snail_events_new (other->events, submission);
  if (!snail_events_go_alike (events, other_events))
    return SNAIL_SIZE_USED;
  if (has_cases && last == 0 && try_lone_size (self, events, facts, traced))
    return SNAIL_SIZE_LONE;

  /* It may have had no use for N yet. */
  if (has_ended && has_cases ? !events->is_cut
                             : g_str_equal (other->events, (*traced)->events) &&
                                   (has_ended || find_first_write (events) != NULL))
    return SNAIL_SIZE_UNUSED;
  return SNAIL_SIZE_UNKNOWN;
}

/* Executions */

/* Takes over the facts' plain run. With @probes, it finds out how the size is used. */
static SnailExecution *
examine (Examiner *self, SnailExecutionFacts facts, gboolean probes)
{
  g_autofree char *text = facts.size_use == SNAIL_SIZE_LONE
                              ? make_lone_input (facts.input)
                              : snail_judge_input_to_text (facts.input);
  g_autoptr (SnailProcessResult) traced = NULL;
  SnailExecution *execution;

  facts.variant = self->run->variant;
  if (facts.plain == NULL)
    facts.plain = run_plainly (self, text);
  if (facts.plain == NULL)
    return NULL;

  traced = trace (self, text, facts.input, facts.plain);
  if (probes)
    facts.size_use = find_size_use (self, &facts, &traced);

  while (facts.n_right_before < facts.input->sizes->len &&
         snail_test_run_get_case (self->run, facts.n_right_before)->has_right_numbers)
    facts.n_right_before++;

  facts.traced = traced;
  execution = self->error == NULL ? snail_execution_new (self->run->submission, &facts) : NULL;
  snail_process_result_unref (facts.plain);
  return execution;
}

static SnailExecution *
examine_case (Examiner *self, guint index, SnailSizeUse size_use, gboolean probes)
{
  const SnailTestCase *test_case = snail_test_run_get_case (self->run, index);

  return examine (self,
                  (SnailExecutionFacts){ .input = test_case->input,
                                         test_case->result != NULL
                                             ? snail_process_result_ref (test_case->result)
                                             : NULL,
                                         .size_use = size_use,
                                         test_case->has_right_numbers },
                  probes);
}

/* Whether a case was run after all those before it, and can be traced so. */
static gboolean
is_in_sequence (const SnailTestRun *run, guint index)
{
  const SnailTestCase *test_case =
      index < run->cases->len ? snail_test_run_get_case (run, index) : NULL;

  return test_case != NULL && test_case->was_tried && test_case->result != NULL &&
         (!snail_judge_input_has_cases (test_case->input) ||
          test_case->input->sizes->len == index + 1);
}

/* Takes over @execution, which may be NULL. */
static void
set_execution (SnailTestRun *run, SnailStage stage, SnailExecution *execution)
{
  if (execution == NULL)
    return;

  snail_execution_unref (run->executions[stage]);
  run->executions[stage] = execution;
}

/* An outline can show that cases of several sizes are all filled rightly, and so that N is used.
 * It cannot show where one is not. */
static gboolean
outline_is_right (Examiner *self)
{
  guint last = self->run->cases->len - 1;
  const SnailTestCase *test_case = snail_test_run_get_case (self->run, last);
  g_autoptr (SnailExecution) outline = NULL;

  if (self->run->submission->toolchain->outline == NULL || !is_in_sequence (self->run, last) ||
      test_case->result->reason != SNAIL_EXIT_REASON_NORMAL ||
      !snail_judge_input_has_cases (test_case->input) ||
      snail_judge_input_find_longest_side (test_case->input) == test_case->spiral.rows)
    return FALSE;

  self->is_outlining = TRUE;
  outline = examine_case (self, last, SNAIL_SIZE_USED, FALSE);
  self->is_outlining = FALSE;

  return outline != NULL && outline->n_filled == last &&
         outline->states[SNAIL_STAGE_FILLING] == SNAIL_STATE_RIGHT;
}

/* The next case that may be filled wrongly is traced, and then the last, which shows them all. */
static void
follow_filling (Examiner *self, SnailTestRun *run, SnailSizeUse size_use)
{
  guint next = 0, last = 0;

  for (guint i = run->first_failure + 1; is_in_sequence (run, i); i++)
    if (!snail_test_run_get_case (run, i)->has_right_numbers ||
        snail_test_run_get_case (run, i)->result->reason != SNAIL_EXIT_REASON_NORMAL)
      {
        next = next > 0 ? next : i;
        last = snail_judge_input_has_cases (snail_test_run_get_case (run, i)->input) ? i : next;
      }

  for (guint index = next; index > 0 && self->error == NULL;)
    {
      SnailExecution *execution = examine_case (self, index, size_use, FALSE);
      guint unseen = execution != NULL && execution->n_filled < execution->case_index
                         ? execution->n_filled
                         : 0;

      /* One input may need no grid, where another has shown it right. */
      if (execution != NULL && execution->case_index == 0 &&
          execution->states[SNAIL_STAGE_FILLING] == SNAIL_STATE_UNKNOWN)
        g_clear_pointer (&execution, snail_execution_unref);

      set_execution (run, SNAIL_STAGE_FILLING, execution);
      if (index == last && unseen > next)
        index = last = unseen;
      else
        index =
            index < last && snail_test_run_get_state (run, SNAIL_STAGE_FILLING) == SNAIL_STATE_RIGHT
                ? last
                : 0;
    }
}

/* Whether a run's output has the judge's shape as far as it goes, whatever its numbers. */
static gboolean
has_shape (const SnailTestRun *run, const SnailTestCase *test_case)
{
  g_autofree char *right = snail_judge_make_output (test_case->input, &run->variant);
  g_autoptr (GArray) due = snail_due_lines_new (right);

  for (guint i = 0; i < due->len; i++)
    g_array_index (due, SnailDueLine, i).is_open = !g_array_index (due, SnailDueLine, i).is_header;

  return snail_output_compare (test_case->result->output, due,
                               test_case->result->reason == SNAIL_EXIT_REASON_NORMAL)
             .kind == SNAIL_MISMATCH_NONE;
}

static gboolean
may_fail_at (const SnailTestRun *run, SnailStage stage, const SnailTestCase *test_case)
{
  const SnailCrashReport *crash = &test_case->result->crash;

  if (stage == SNAIL_STAGE_READING)
    return snail_crash_is_in_reading (crash, run->submission);

  return !has_shape (run, test_case) ||
         snail_submission_line_prints (run->submission, (int) crash->source_line);
}

/* The plain runs show whether a later case may be the first to go wrong in reading or printing. */
static void
follow_stage (Examiner *self, SnailTestRun *run, SnailStage stage, SnailSizeUse size_use)
{
  SnailExecution *filling = run->executions[SNAIL_STAGE_FILLING];
  guint index = run->first_failure + 1;

  while (is_in_sequence (run, index) &&
         !may_fail_at (run, stage, snail_test_run_get_case (run, index)))
    index++;

  if (filling->states[stage] == SNAIL_STATE_WRONG &&
      (!is_in_sequence (run, index) || index >= filling->case_index))
    set_execution (run, stage, snail_execution_ref (filling));
  else if (is_in_sequence (run, index))
    set_execution (run, stage, examine_case (self, index, size_use, FALSE));
}

/* The classic mistakes */

/* Takes the writes of the line that made the one at @next, if they have @state's number. */
static gboolean
take_write (const SnailGrid *grid, const SnailStepState *state, guint *next)
{
  guint event = *next < grid->writes->len ? snail_grid_get_write (grid, *next)->event : G_MAXUINT;
  const SnailWrite *write = snail_grid_find_write (grid, state->written, event);

  /* A number that is there already leaves no trace. */
  if (write == NULL || write->number != state->before.number)
    return state->before.number == 0;

  if (write->event == event)
    *next = snail_grid_count_writes (grid, event);
  return TRUE;
}

static gboolean
writes_alike (SnailSimulator *simulator,
              const SnailLoopShape *shape,
              const SnailExecution *execution)
{
  guint next = execution->grid.n_left_over;
  const SnailStepState *state;

  snail_simulator_begin (simulator, shape);
  for (guint i = 0; i <= execution->case_index; i++)
    {
      SnailSpiral spiral = snail_judge_input_get_spiral (execution->input, i, &execution->variant);

      if (!snail_loop_shape_can_run (shape, &spiral))
        return FALSE;
      state = i < execution->case_index ? snail_simulator_run (simulator, &spiral)
                                        : snail_simulator_start (simulator, &spiral);
    }

  while (!state->move.is_last)
    {
      state = snail_simulator_step (simulator);
      if (!take_write (&execution->grid, state, &next))
        return FALSE;
    }

  return next == execution->grid.writes->len;
}

static void
find_mistakes (SnailTestRun *run)
{
  const SnailExecution *execution = run->executions[SNAIL_STAGE_FILLING];
  g_autoptr (SnailSimulator) simulator = snail_simulator_new ();

  if (run->verdict != SNAIL_VERDICT_WRONG_NUMBERS ||
      execution->states[SNAIL_STAGE_FILLING] != SNAIL_STATE_WRONG ||
      execution->size_use != SNAIL_SIZE_USED || execution->extent != SNAIL_TRACE_WHOLE)
    return;

  for (guint i = 0; i < run->report->mistakes->len; i++)
    if (writes_alike (simulator, snail_report_get_mistake (run->report, i), execution))
      run->mistakes |= 1U << snail_report_get_mistake (run->report, i)->mistake;
}

/* Whether the output holds none of the spiral's numbers, as when it has only headers or addresses.
 */
static gboolean
shows_no_grid (const SnailReport *report)
{
  for (guint i = 0; i < report->cases->len; i++)
    {
      const SnailCase *test_case = report->cases->pdata[i];

      if (test_case->wrong_steps.count < snail_spiral_count_cells (&test_case->spiral))
        return FALSE;
    }

  return TRUE;
}

gboolean
snail_test_run_find_stages (SnailTestRun *run,
                            SnailRunner *runner,
                            const SnailProgress *progress,
                            GError **error)
{
  Examiner self = { run, runner };
  g_autoptr (SnailExecution) first = NULL;
  gboolean is_filled;

  if (!snail_progress_update (progress, SNAIL_PROGRESS_TRACING, error))
    return FALSE;

  is_filled = shows_no_grid (run->report) && outline_is_right (&self);
  first = examine_case (&self, run->first_failure, is_filled ? SNAIL_SIZE_USED : SNAIL_SIZE_UNKNOWN,
                        !is_filled);
  for (SnailStage stage = 0; stage < SNAIL_N_STAGES && first != NULL; stage++)
    run->executions[stage] = snail_execution_ref (first);

  /* Later cases tell nothing of a program that does not read them rightly. */
  if (first != NULL && first->states[SNAIL_STAGE_READING] != SNAIL_STATE_WRONG &&
      snail_progress_update (progress, (1 + SNAIL_PROGRESS_TRACING) / 2, &self.error))
    {
      if (first->states[SNAIL_STAGE_FILLING] == SNAIL_STATE_RIGHT && !is_filled)
        follow_filling (&self, run, first->size_use);
      if (first->states[SNAIL_STAGE_PRINTING] == SNAIL_STATE_RIGHT)
        follow_stage (&self, run, SNAIL_STAGE_PRINTING, first->size_use);
      follow_stage (&self, run, SNAIL_STAGE_READING, first->size_use);
      find_mistakes (run);
    }

  if (self.error != NULL)
    g_propagate_error (error, self.error);
  return self.error == NULL;
}

/* A case that passed is shown by itself, which is quicker, and so is any of a program that takes N
 * alone. */
SnailExecution *
snail_test_run_trace_case (const SnailTestRun *run,
                           SnailRunner *runner,
                           guint index,
                           GError **error)
{
  const SnailTestCase *test_case = snail_test_run_get_case (run, index);
  const SnailExecution *reading = run->executions[SNAIL_STAGE_READING];
  SnailSizeUse size_use = reading != NULL ? reading->size_use : SNAIL_SIZE_USED;
  gboolean has_passed = test_case->was_tried && test_case->verdict == SNAIL_VERDICT_CORRECT;
  g_autoptr (SnailJudgeInput) alone = snail_judge_input_slice (
      test_case->input, snail_judge_input_count_cases (test_case->input) - 1, 1);
  Examiner self = { run, runner };
  SnailExecution *execution = NULL;

  if (!is_traceable (alone))
    g_set_error (&self.error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
                 _ ("A program can be traced only up to a side of %d"), SNAIL_MAX_TRACED_SIDE);
  else if (!has_passed && is_traceable (test_case->input) &&
           (size_use == SNAIL_SIZE_USED || size_use == SNAIL_SIZE_UNKNOWN))
    execution = examine_case (&self, index, size_use, FALSE);
  else
    execution =
        examine (&self, (SnailExecutionFacts){ .input = alone, .size_use = size_use }, FALSE);

  if (self.error != NULL)
    g_propagate_error (error, self.error);
  return execution;
}
