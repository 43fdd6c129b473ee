#include "snail-cause.h"

#include "snail-branch.h"
#include "snail-fault-lines.h"
#include "snail-filling.h"

/* The endless loop */

/* What still runs in the second half of the wait is what repeats. */
static guint
find_halfway (const SnailExecution *execution)
{
  return (execution->first_event + execution->last_event + 1) / 2;
}

guint
snail_cause_find_endless_loop (const SnailExecution *execution)
{
  const SnailEvents *events = execution->events;
  g_autofree gboolean *was_seen = g_new0 (gboolean, events->submission->n_lines + 1);
  guint halfway = find_halfway (execution);

  /* The last statement has no outcome. */
  for (guint event = execution->last_event; event-- > halfway && event > 0;)
    {
      const SnailStatement *statement = snail_events_get_statement (events, event);
      g_autoptr (SnailTest) test = NULL;

      if (!snail_statement_is_loop (statement) || was_seen[statement->first_line] ||
          (statement->kind == SNAIL_STATEMENT_FOR &&
           !snail_events_get (events, event)->is_loop_start))
        continue;

      was_seen[statement->first_line] = TRUE;
      test = snail_branch_read (events, event);
      if (snail_branch_find_loop_entry (events, event) < halfway && (test == NULL || test->is_true))
        return statement->kind == SNAIL_STATEMENT_FOR_EACH ? 0 : event;
    }

  return execution->last_event;
}

/* The wrong move */

/* The heading that leads from one cell to its neighbor, or -1. */
static int
find_heading (SnailCell from, SnailCell to)
{
  for (int heading = 0; heading < SNAIL_N_HEADINGS; heading++)
    if (snail_cells_equal (snail_cell_move (from, heading, 1), to))
      return heading;

  return -1;
}

static SnailCell
get_due_cell (const SnailGrid *grid, gint64 count)
{
  return snail_spiral_cell_of_step (&grid->spiral, snail_grid_get_next_step (grid, count));
}

/* That of the move which the spiral makes after @count numbers. */
static int
get_due_heading (const SnailGrid *grid, gint64 count)
{
  return find_heading (get_due_cell (grid, MAX (count, 1) - 1),
                       get_due_cell (grid, MAX (count, 1)));
}

static gboolean
is_turn_due (const SnailGrid *grid, gint64 count)
{
  return get_due_heading (grid, count) != get_due_heading (grid, count - 1);
}

/* Whether the @count writes so far were the first numbers, in their order. */
static gboolean
has_walked (const SnailGrid *grid, guint count)
{
  gboolean holds = count > 0 && count < snail_spiral_count_cells (&grid->spiral);

  for (guint i = 0; holds && i < count; i++)
    holds = snail_cells_equal (snail_grid_get_own_write (grid, i)->cell, get_due_cell (grid, i));

  return holds;
}

static SnailMisstep
classify (const SnailGrid *grid, guint count, SnailCell aim)
{
  int taken = find_heading (get_due_cell (grid, count - 1), aim);

  if (snail_cells_equal (get_due_cell (grid, count - 1), aim))
    return SNAIL_MISSTEP_SAME_CELL;
  if (taken < 0 || taken == get_due_heading (grid, count))
    return SNAIL_MISSTEP_NONE;
  if (count == 1)
    return SNAIL_MISSTEP_WRONG_WAY;
  if (!is_turn_due (grid, count))
    return SNAIL_MISSTEP_EARLY_TURN;

  return taken == get_due_heading (grid, count - 1) ? SNAIL_MISSTEP_MISSED_TURN
                                                    : SNAIL_MISSTEP_WRONG_WAY;
}

/* The test that decided */

static GPtrArray *
read_tests (const SnailEvents *events, guint first, guint last)
{
  GPtrArray *tests = g_ptr_array_new_with_free_func ((GDestroyNotify) snail_test_free);
  int depth = G_MAXINT;

  /* The tests of a helper are reached through the one that called it. */
  for (guint event = MAX (first, last - MIN (last, SNAIL_MAX_LOOK_BACK)), end = 0; event <= last;
       event++)
    {
      SnailTest *test = event >= end || snail_events_get (events, event)->depth <= depth
                            ? snail_branch_read (events, event)
                            : NULL;

      if (test == NULL)
        continue;

      g_ptr_array_add (tests, test);
      depth = snail_events_get (events, event)->depth;
      end = test->parts->len > 0 ? snail_events_skip_statement (events, event) : 0;
    }

  return tests;
}

static gboolean
is_loop (const SnailEvents *events, const SnailTest *test)
{
  return snail_statement_is_loop (snail_events_get_statement (events, test->event));
}

static gboolean
went_otherwise (const SnailEvents *events, const SnailTest *test, const GPtrArray *others)
{
  for (guint i = 0; i < others->len; i++)
    {
      const SnailTest *other = others->pdata[i];

      if (snail_events_get (events, other->event)->line ==
          snail_events_get (events, test->event)->line)
        return other->is_true != test->is_true;
    }

  return FALSE;
}

/* The tests of the last earlier move that turned, or went straight on, as this one should. */
static GPtrArray *
read_model_tests (const SnailExecution *execution, guint count)
{
  const SnailGrid *grid = &execution->grid;

  for (guint i = count; has_walked (grid, count) && i-- > 1;)
    if (is_turn_due (grid, i) == is_turn_due (grid, count))
      return read_tests (execution->events, snail_grid_get_own_write (grid, i - 1)->event + 1,
                         snail_grid_get_own_write (grid, i)->event);

  return g_ptr_array_new ();
}

/* Where no test differs from the model's, a branch is likelier than a loop, and a long one than a
 * short one. */
static SnailTest *
choose_test_of_move (const SnailExecution *execution, const SnailRunFault *fault, guint count)
{
  const SnailEvents *events = execution->events;
  g_autoptr (GPtrArray) tests = read_tests (events, fault->lead_event + (count > 0), fault->event);
  g_autoptr (GPtrArray) model = read_model_tests (execution, count);
  gboolean has_ended = count >= snail_spiral_count_cells (&execution->grid.spiral);
  guint best = 0;
  int best_score = -1;

  for (guint i = 0; i < tests->len; i++)
    {
      const SnailTest *test = tests->pdata[i];
      int score = is_loop (events, test) ? 0 : (int) test->parts->len;

      if (has_ended ? is_loop (events, test) && test->is_true
                    : went_otherwise (events, test, model))
        score = G_MAXINT;
      if (score > best_score || (count == 0 && is_loop (events, test)))
        {
          best = i;
          best_score = score;
        }
    }

  return best_score >= 0 ? g_ptr_array_steal_index (tests, best) : NULL;
}

/* Whether a loop is there to write, and has made none of the @count writes so far. */
static gboolean
is_idle_writer (const SnailExecution *execution, const SnailStatement *loop, guint count)
{
  for (guint i = 0; i < count; i++)
    if (snail_statement_holds_line (
            loop, snail_execution_get_line (execution,
                                            snail_grid_get_own_write (&execution->grid, i)->event)))
      return FALSE;

  return snail_submission_span_matches (execution->events->submission, loop->body,
                                        SNAIL_WRITES_CELL);
}

/* Whether the body of @test's loop has a write, or a call that made the one at @event. */
static gboolean
is_writer (const SnailEvents *events, const SnailTest *test, guint event)
{
  const SnailStatement *loop = snail_events_get_statement (events, test->event);
  int depth = snail_events_get (events, test->event)->depth;

  while (event > 0 && snail_events_get (events, event)->depth > depth)
    event--;

  return snail_statement_holds_line (loop, snail_events_get (events, event)->line) ||
         snail_submission_span_matches (events->submission, loop->body, SNAIL_WRITES_CELL);
}

/* The first loop that should have begun and never did, or else the test that ended the writing. */
static SnailTest *
choose_last_test (const SnailExecution *execution, const SnailRunFault *fault, guint count)
{
  const SnailEvents *events = execution->events;
  g_autoptr (GPtrArray) tests = read_tests (events, fault->lead_event, fault->event);

  for (guint i = 0; i < tests->len; i++)
    {
      const SnailTest *test = tests->pdata[i];

      if (is_loop (events, test) && !test->is_true &&
          snail_branch_find_loop_entry (events, test->event) + 1 >= test->event &&
          (count == 0 ||
           is_idle_writer (execution, snail_events_get_statement (events, test->event), count)))
        return g_ptr_array_steal_index (tests, i);
    }

  /* A loop after the writing, such as one that gathers the output, did not end it. */
  for (guint i = tests->len; count > 0 && i-- > 0;)
    if (!is_loop (events, tests->pdata[i]) ||
        is_writer (events, tests->pdata[i], fault->lead_event))
      return g_ptr_array_steal_index (tests, i);

  return NULL;
}

/* Where output is missing, the loop that prints may have ended too soon. One that reads is that of
 * the cases. */
static SnailTest *
choose_ended_printer (const SnailExecution *execution, const SnailRunFault *fault)
{
  const SnailEvents *events = execution->events;
  const SnailSubmission *submission = events->submission;
  guint printer = snail_events_find_printer (events, execution->mismatch.offset - 1);
  g_autoptr (GPtrArray) tests = read_tests (events, MAX (printer, fault->lead_event), fault->event);

  for (guint i = tests->len; i-- > 0;)
    {
      const SnailTest *test = tests->pdata[i];
      SnailCodeSpan body = snail_events_get_statement (events, test->event)->body;

      if (is_loop (events, test) && !test->is_true &&
          snail_submission_span_matches (submission, body, submission->toolchain->prints) &&
          !snail_submission_span_matches (submission, body, submission->toolchain->reads))
        return g_ptr_array_steal_index (tests, i);
    }

  return NULL;
}

/* A loop that went on bears on a move if it gives an index. A branch does not if it was right to
 * turn, or if no part of it stands out. */
static gboolean
bears_on_move (const SnailExecution *execution, const SnailRunFault *fault, guint count)
{
  const SnailEvents *events = execution->events;
  const SnailTest *test = fault->test;
  g_auto (GStrv) names = snail_variables_list_names (snail_events_get (events, test->event)->after);

  if (!is_loop (events, test))
    return fault->misstep != SNAIL_MISSTEP_WRONG_WAY ||
           (count == 1 &&
            test->decider.span.end - test->decider.span.start <
                snail_events_get_statement (events, test->event)->expression.end -
                    snail_events_get_statement (events, test->event)->expression.start);
  if (!test->is_true || count >= snail_spiral_count_cells (&execution->grid.spiral))
    return TRUE;

  for (char **name = names; *name != NULL; name++)
    if (snail_submission_line_names (events->submission,
                                     snail_execution_get_line (execution, test->event), *name) &&
        snail_submission_line_uses (events->submission, fault->line, "\\[[^]]*", *name, ""))
      return TRUE;

  return FALSE;
}

static void
explain_move (const SnailExecution *execution, SnailRunFault *fault, guint count)
{
  const SnailGrid *grid = &execution->grid;
  const SnailSubscript *miss = &execution->miss;
  gboolean is_write = fault->kind == SNAIL_RUN_FAULT_WRONG_WRITE;
  SnailCell aim =
      is_write ? snail_grid_get_write (grid, execution->wrong_write)->aim
               : (SnailCell){ miss->index.row - grid->origin, miss->index.col - grid->origin };
  gboolean has_moved =
      is_write || (execution->has_miss && miss->array == grid->array && miss->is_assigned);

  if (!has_moved || snail_events_get_array (execution->events, grid->array)->is_shared ||
      (count < snail_spiral_count_cells (&grid->spiral) &&
       snail_cells_equal (aim, get_due_cell (grid, count))))
    return;

  /* A line that writes several cells at once, as a whole row, makes no move. */
  if (is_write && snail_grid_count_own_writes (grid, fault->event) >
                      snail_grid_count_own_writes (grid, fault->event - 1) + 1)
    return;

  if (has_walked (grid, count))
    fault->misstep = classify (grid, count, aim);
  fault->test = choose_test_of_move (execution, fault, count);

  if (fault->test != NULL && !bears_on_move (execution, fault, count))
    g_clear_pointer (&fault->test, snail_test_free);
}

/* Where the lines that lead to a fault begin, after @count writes. */
static guint
find_lead (const SnailExecution *execution,
           const SnailRunFault *fault,
           guint count,
           gboolean is_filling)
{
  const SnailSubmission *submission = execution->events->submission;
  guint lead = fault->event > execution->first_event ? execution->first_event + 1 : 1;

  if (count > 0)
    lead = is_filling ? snail_grid_get_own_write (&execution->grid, count - 1)->event
                      : snail_filling_find_end_of_writing (execution) + 1;

  /* A grid may have been filled long before its case was read. */
  for (guint event = fault->event; fault == &execution->faults[SNAIL_STAGE_PRINTING] &&
                                   event > lead && fault->event - event < SNAIL_MAX_LOOK_BACK;
       event--)
    if (snail_submission_line_reads (submission, snail_execution_get_line (execution, event - 1)))
      lead = event;

  if (fault->kind == SNAIL_RUN_FAULT_ENDLESS)
    lead = MAX (lead, find_halfway (execution));
  return MIN (lead, fault->event);
}

void
snail_cause_find (const SnailExecution *execution, SnailRunFault *fault)
{
  const SnailGrid *grid = &execution->grid;
  gboolean is_filling = fault == &execution->faults[SNAIL_STAGE_FILLING];
  guint count = snail_grid_count_own_writes (grid, MAX (fault->event, execution->first_event));

  /* Those of the wrong write's own line do not count, unless it is their echo in a shared row. */
  if (fault->kind == SNAIL_RUN_FAULT_WRONG_WRITE)
    count = snail_events_get_array (execution->events, grid->array)->is_shared
                ? execution->wrong_write - grid->n_left_over
                : snail_grid_count_own_writes (grid, fault->event - 1);

  fault->lead_event = find_lead (execution, fault, count, is_filling);
  if (fault->kind == SNAIL_RUN_FAULT_ENDLESS)
    {
      fault->test = snail_branch_read (execution->events, fault->event);
    }
  else if (fault->kind == SNAIL_RUN_FAULT_UNFINISHED ||
           (fault->kind == SNAIL_RUN_FAULT_READING && fault->line == 0))
    {
      fault->test = choose_last_test (execution, fault, count);
    }
  else if (is_filling)
    {
      explain_move (execution, fault, count);
    }
  else if (fault->kind == SNAIL_RUN_FAULT_PRINTING && fault->event > 0 &&
           execution->mismatch.kind == SNAIL_MISMATCH_MISSING && execution->mismatch.index > 0)
    {
      fault->test = choose_ended_printer (execution, fault);
    }

  snail_fault_lines_find (execution, fault, is_filling);
}

static void
clear_origin (SnailOrigin *origin)
{
  g_clear_pointer (&origin->text, g_free);
  g_clear_pointer (&origin->value, g_free);
}

void
snail_cause_clear (SnailRunFault *fault)
{
  g_clear_pointer (&fault->lines, g_array_unref);
  g_clear_pointer (&fault->test, snail_test_free);
  clear_origin (&fault->kept);
  for (gsize i = 0; i < G_N_ELEMENTS (fault->tables); i++)
    clear_origin (&fault->tables[i]);
}
