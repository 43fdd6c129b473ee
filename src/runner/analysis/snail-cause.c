#include "snail-cause.h"

#include <inttypes.h>
#include <string.h>

#include "snail-branch.h"

/* The lines that set the variables are added up to this many lines in all. */
#define ENOUGH_LINES 10

/* Tests are looked for among this many events before a fault. */
#define MAX_LOOK_BACK 200

static guint
count_own_writes (const SnailGrid *grid, guint event)
{
  return snail_grid_count_writes (grid, event) - grid->n_left_over;
}

static const SnailWrite *
get_own_write (const SnailGrid *grid, guint index)
{
  return snail_grid_get_write (grid, grid->n_left_over + index);
}

/* The code that fills */

static gboolean
has_input_or_output (const SnailSubmission *submission, SnailCodeSpan span)
{
  g_autofree char *code = g_strndup (submission->code + span.start, span.end - span.start);

  return g_regex_match_simple (submission->toolchain->reads, code, 0, 0) ||
         g_regex_match_simple (submission->toolchain->prints, code, 0, 0);
}

/* Those are the lines that ran between the first write and the last, and the loops that did. A loop
 * around them that never came round is the one over the cases, if it reads or prints. */
static gboolean *
flag_filling_lines (const SnailExecution *execution)
{
  const SnailSubmission *submission = execution->events->submission;
  guint count = count_own_writes (&execution->grid, execution->last_event);
  gboolean *has_run = g_new0 (gboolean, submission->n_lines + 1);

  for (guint event = count > 0 ? get_own_write (&execution->grid, 0)->event : 1;
       count > 0 && event <= get_own_write (&execution->grid, count - 1)->event; event++)
    has_run[snail_execution_get_line (execution, event)] = TRUE;

  for (int line = submission->n_lines; line > 0; line--)
    {
      const SnailStatement *loop = &submission->statements[line];
      gboolean fills = has_run[line];

      if (!snail_statement_is_loop (loop) || loop->first_line != line)
        continue;

      for (int inner = loop->body_first_line; !fills && inner <= loop->body_last_line; inner++)
        fills = has_run[inner] && !has_input_or_output (submission, loop->body);
      for (int inner = line; fills && inner <= MAX (line, loop->body_last_line); inner++)
        has_run[inner] = TRUE;
    }

  return has_run;
}

static gboolean
is_within (const SnailExecution *execution, const gboolean *lines, guint event)
{
  for (int depth = G_MAXINT; event > execution->first_event; event--)
    {
      const SnailLineEvent *ran = snail_events_get (execution->events, event);

      if (ran->depth < depth && lines[ran->line])
        return TRUE;
      depth = MIN (depth, ran->depth);
    }

  return FALSE;
}

gboolean
snail_cause_is_in_filling (const SnailExecution *execution, guint event)
{
  g_autofree gboolean *lines = flag_filling_lines (execution);

  return is_within (execution, lines, event);
}

static guint
find_end_of_writing (const SnailExecution *execution)
{
  g_autofree gboolean *lines = flag_filling_lines (execution);
  guint count = count_own_writes (&execution->grid, execution->last_event);
  guint event = count > 0
                    ? get_own_write (&execution->grid, count - 1)->event
                    : MAX (snail_events_get_array (execution->events, execution->grid.array)->event,
                           execution->first_event);

  while (event < execution->last_event && is_within (execution, lines, event + 1))
    event++;

  return event;
}

/* Code that should have filled may have written nothing, so all counts up to the printing. */
guint
snail_cause_find_end_of_filling (const SnailExecution *execution)
{
  const SnailSubmission *submission = execution->events->submission;
  guint start = find_end_of_writing (execution), event = start;

  for (; event < execution->last_event && event - start < MAX_LOOK_BACK; event++)
    {
      const SnailStatement *next = snail_events_get_statement (execution->events, event + 1);

      if (snail_statement_is_loop (next)
              ? has_input_or_output (submission, next->body)
              : execution->grid.writes->len > 0 && has_input_or_output (submission, next->span))
        break;
    }

  return event;
}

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
    holds = snail_cells_equal (get_own_write (grid, i)->cell, get_due_cell (grid, i));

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
  for (guint event = MAX (first, last - MIN (last, MAX_LOOK_BACK)), end = 0; event <= last; event++)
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
      return read_tests (execution->events, get_own_write (grid, i - 1)->event + 1,
                         get_own_write (grid, i)->event);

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

/* With @is_first, the first loop that never began. Else the last test of all. */
static SnailTest *
choose_last_test (const SnailExecution *execution, const SnailRunFault *fault, gboolean is_first)
{
  const SnailEvents *events = execution->events;
  g_autoptr (GPtrArray) tests = read_tests (events, fault->lead_event, fault->event);

  for (guint i = 0; is_first && i < tests->len; i++)
    {
      const SnailTest *test = tests->pdata[i];

      if (is_loop (events, test) && !test->is_true &&
          snail_branch_find_loop_entry (events, test->event) + 1 >= test->event)
        return g_ptr_array_steal_index (tests, i);
    }

  return tests->len > 0 && !is_first ? g_ptr_array_steal_index (tests, tests->len - 1) : NULL;
}

/* Where values came from */

static gboolean
line_has (const SnailSubmission *submission,
          int line,
          const char *before,
          const char *name,
          const char *after)
{
  g_autofree char *word = g_regex_escape_string (name, -1);
  g_autofree char *pattern = g_strconcat (before, "(?<![\\w.])", word, "(?!\\w)", after, NULL);

  return line > 0 && snail_submission_line_matches (submission, line, pattern);
}

static gboolean
sets (const SnailSubmission *submission, int line, const char *name)
{
  return line_has (submission, line, "", name,
                   "(?:\\[\\])*(?:\\s*,\\s*\\w+)*\\s*(?:(?:[-+*/%]|//)?=(?!=)|\\+\\+|--)") ||
         line_has (submission, line, "(?:\\+\\+|--|\\Afor\\s+)", name, "");
}

/* The last event before @end that set a variable, if only to what it was. */
static guint
find_setter (const SnailEvents *events, const char *name, guint end)
{
  g_autofree gboolean *was_seen = g_new0 (gboolean, events->submission->n_lines + 1);

  for (guint event = end; event-- > 1;)
    {
      int line = snail_events_get (events, event)->line;

      if (!was_seen[line] && sets (events->submission, line, name))
        return event;
      was_seen[line] = TRUE;
    }

  return 0;
}

/* A table is set on one line, and no item of it ever changes. */
static int
find_table (const SnailSubmission *submission, const char *name)
{
  int found = 0;

  for (int line = 1; line <= submission->n_lines; line++)
    {
      if (submission->statements[line].first_line != line)
        continue;
      if (line_has (submission, line, "", name,
                    "(?:(?:\\[[^]]+\\])+\\s*(?:[-+*]?=(?!=)|\\+\\+|--)|\\.(?!length)\\w)") ||
          (found > 0 && sets (submission, line, name)))
        return 0;
      if (sets (submission, line, name))
        found = line;
    }

  return found;
}

/* They are not if a test or a kept variable explains the move. */
static gboolean
are_tables_suspect (const SnailRunFault *fault)
{
  return fault->kept.text == NULL &&
         (fault->misstep == SNAIL_MISSTEP_WRONG_WAY || fault->misstep == SNAIL_MISSTEP_SAME_CELL ||
          (fault->misstep == SNAIL_MISSTEP_NONE && fault->kind == SNAIL_RUN_FAULT_WRONG_WRITE &&
           fault->test != NULL));
}

static void
note_tables (const SnailExecution *execution,
             SnailRunFault *fault,
             guint event,
             GPtrArray *names,
             gboolean *is_marked)
{
  const SnailSubmission *submission = execution->events->submission;
  g_autoptr (GArray) subscripts = snail_subscripts_find (execution->events, event);

  for (guint i = 0; i < subscripts->len && names->len < G_N_ELEMENTS (fault->tables); i++)
    {
      const SnailSubscript *subscript = &g_array_index (subscripts, SnailSubscript, i);
      g_autofree char *name = snail_submission_quote (submission, subscript->name);
      g_autofree char *text = subscript->array > 0
                                  ? g_strdup_printf ("%s[%" PRId64 "][%" PRId64 "]", name,
                                                     subscript->index.row, subscript->index.col)
                                  : g_strdup_printf ("%s[%" PRId64 "]", name, subscript->index.row);
      int line = subscript->array != execution->grid.array || subscript->array == 0
                     ? find_table (submission, name)
                     : 0;

      if (line == 0 || g_ptr_array_find_with_equal_func (names, text, g_str_equal, NULL))
        continue;

      is_marked[line] = TRUE;
      if (subscript->value[0] != '\0' && are_tables_suspect (fault))
        fault->tables[names->len] =
            (SnailOrigin){ g_strdup (text), g_strdup (subscript->value), line };
      g_ptr_array_add (names, g_steal_pointer (&text));
    }
}

static GStrv
list_names (const char *variables)
{
  GStrv names = g_strsplit (variables + (variables[0] == '\t'), "\t", -1);

  for (char **name = names; *name != NULL; name++)
    (*name)[strcspn (*name, "=")] = '\0';

  return names;
}

/* Whether this case uses a variable on its way to the fault, without setting it afresh first. */
static gboolean
is_taken_over (const SnailExecution *execution, const SnailRunFault *fault, const char *name)
{
  const SnailSubmission *submission = execution->events->submission;

  for (guint event = execution->first_event; event <= fault->event; event++)
    {
      int line = snail_execution_get_line (execution, event);

      if (snail_submission_line_names (submission, line, name))
        return event > execution->first_event &&
               (!sets (submission, line, name) ||
                line_has (submission, line, "", name, "\\s*(?:[-+*/%]=|\\+\\+|--)") ||
                line_has (submission, line, "=[^;]*", name, ""));
    }

  return FALSE;
}

static void
note_kept (const SnailExecution *execution, SnailRunFault *fault, gboolean *is_marked)
{
  const SnailEvents *events = execution->events;
  const char *at_first = snail_events_get (events, execution->loop_event)->before;
  g_auto (GStrv) names = list_names (at_first);

  for (char **name = names; *name != NULL && fault->kept.text == NULL; name++)
    {
      g_autofree char *old = snail_variables_find (at_first, *name);
      g_autofree char *value =
          snail_variables_find (snail_events_get (events, execution->first_event)->before, *name);
      guint setter = value != NULL && value[0] != '#' && g_strcmp0 (old, value) != 0
                         ? find_setter (events, *name, execution->first_event)
                         : 0;

      if (setter <= execution->loop_event || !is_taken_over (execution, fault, *name))
        continue;

      fault->kept = (SnailOrigin){ g_strdup (*name), g_steal_pointer (&value),
                                   snail_execution_get_line (execution, setter) };
      is_marked[fault->kept.line] = TRUE;
      is_marked[snail_execution_get_line (
          execution, find_setter (events, *name, execution->loop_event))] = TRUE;
    }
}

/* The lines to look at */

/* Java leaves a method at its closing brace. */
static GArray *
list_lines (const SnailSubmission *submission, const gboolean *is_marked)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (guint));

  for (int line = 1; line <= submission->n_lines; line++)
    if (is_marked[submission->statements[line].first_line] &&
        !snail_submission_line_matches (submission, line, "\\A[\\s}]*\\z"))
      g_array_append_vals (lines, &(guint){ line }, 1);

  return lines;
}

static guint
count_marks (const SnailSubmission *submission, const gboolean *is_marked)
{
  g_autoptr (GArray) lines = list_lines (submission, is_marked);

  return lines->len;
}

/* Goes back from each of @queue to the lines that set what it names, the nearest first. */
static void
mark_setters (const SnailExecution *execution, GArray *queue, gboolean *is_marked)
{
  const SnailEvents *events = execution->events;
  g_autofree gboolean *was_seen = g_new0 (gboolean, events->submission->n_lines + 1);
  g_autofree char *grid = g_strdup_printf ("#%d", execution->grid.array);

  for (guint i = 0; i < queue->len; i++)
    {
      guint event = g_array_index (queue, guint, i);
      int line = snail_execution_get_line (execution, event);
      g_auto (GStrv) names =
          was_seen[line] ? NULL : list_names (snail_events_get (events, event)->before);

      was_seen[line] = TRUE;
      for (char **name = names; name != NULL && *name != NULL; name++)
        {
          g_autofree char *value =
              snail_variables_find (snail_events_get (events, event)->before, *name);
          guint setter = g_strcmp0 (value, grid) != 0 &&
                                 snail_submission_line_names (events->submission, line, *name)
                             ? find_setter (events, *name, event)
                             : 0;

          if (setter == 0 || snail_submission_line_matches (
                                 events->submission, snail_execution_get_line (execution, setter),
                                 events->submission->toolchain->reads))
            continue;
          if (count_marks (events->submission, is_marked) >= ENOUGH_LINES)
            return;

          is_marked[snail_execution_get_line (execution, setter)] = TRUE;
          g_array_append_val (queue, setter);
        }
    }
}

/* Where a buffer is printed, the lines that added to it have chosen the text. */
static void
mark_gatherers (const SnailSubmission *submission, int printing_line, gboolean *is_marked)
{
  g_autoptr (GRegex) adds =
      g_regex_new ("([\\w$]+)\\s*(?:\\.\\s*append\\s*\\(|\\+=\\s*(?:f?[\"']|str\\b))", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (adds, submission->code, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *name = g_match_info_fetch (match, 1);
      int start;

      g_match_info_fetch_pos (match, 0, &start, NULL);
      if (snail_submission_line_names (submission, printing_line, name))
        is_marked[submission->statements[snail_submission_find_line (submission, start)]
                      .first_line] = TRUE;
    }
}

static void
mark_lines (const SnailExecution *execution, SnailRunFault *fault, gboolean is_filling)
{
  const SnailEvents *events = execution->events;
  const SnailArray *array = snail_events_get_array (events, execution->grid.array);
  g_autofree gboolean *is_marked = g_new0 (gboolean, events->submission->n_lines + 1);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GPtrArray) tables = g_ptr_array_new_with_free_func (g_free);

  is_marked[events->submission->statements[fault->line].first_line] = TRUE;
  if (is_filling && execution->first_event > 0)
    note_kept (execution, fault, is_marked);
  if (fault->test != NULL)
    g_array_append_val (queue, fault->test->decider_event);
  for (guint event = fault->event; event >= fault->lead_event && event > 0; event--)
    {
      int line = snail_execution_get_line (execution, event);

      if (is_filling && fault->event - event < MAX_LOOK_BACK)
        note_tables (execution, fault, event, tables, is_marked);
      if (!is_marked[line] || event == fault->event)
        g_array_append_val (queue, event);
      is_marked[line] = TRUE;
    }

  if (is_filling && fault->event > 0 &&
      (array->is_shared || execution->grid.n_left_over > 0 ||
       !snail_cells_equal (
           array->size, (SnailCell){ execution->grid.spiral.rows, execution->grid.spiral.cols })))
    is_marked[snail_execution_get_line (execution, array->event)] = TRUE;
  if (fault->kind == SNAIL_RUN_FAULT_PRINTING)
    mark_gatherers (events->submission, fault->line, is_marked);
  if (fault->lead_event < fault->event || is_filling)
    mark_setters (execution, queue, is_marked);

  fault->lines = list_lines (events->submission, is_marked);
}

/* A loop that went on bears on a move if it gives an index. A branch does not if it was right to
 * turn, or if no part of it stands out. */
static gboolean
bears_on_move (const SnailExecution *execution, const SnailRunFault *fault, guint count)
{
  const SnailEvents *events = execution->events;
  const SnailTest *test = fault->test;
  g_auto (GStrv) names = list_names (snail_events_get (events, test->event)->after);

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
        line_has (events->submission, fault->line, "\\[[^]]*", *name, ""))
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
    lead = is_filling ? get_own_write (&execution->grid, count - 1)->event
                      : find_end_of_writing (execution) + 1;

  /* A grid may have been filled long before its case was read. */
  for (guint event = fault->event; fault == &execution->faults[SNAIL_STAGE_PRINTING] &&
                                   event > lead && fault->event - event < MAX_LOOK_BACK;
       event--)
    if (snail_submission_line_matches (submission, snail_execution_get_line (execution, event - 1),
                                       submission->toolchain->reads))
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
  guint count = fault->kind == SNAIL_RUN_FAULT_WRONG_WRITE
                    ? execution->wrong_write - grid->n_left_over
                    : count_own_writes (grid, MAX (fault->event, execution->first_event));

  fault->lead_event = find_lead (execution, fault, count, is_filling);
  if (fault->kind == SNAIL_RUN_FAULT_ENDLESS)
    {
      fault->test = snail_branch_read (execution->events, fault->event);
    }
  else if (fault->kind == SNAIL_RUN_FAULT_UNFINISHED ||
           (fault->kind == SNAIL_RUN_FAULT_READING && fault->line == 0))
    {
      fault->test = choose_last_test (execution, fault, count == 0);
    }
  else if (is_filling)
    {
      explain_move (execution, fault, count);
    }

  mark_lines (execution, fault, is_filling);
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
