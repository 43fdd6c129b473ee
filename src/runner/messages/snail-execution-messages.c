#include "snail-execution-messages.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-event-messages.h"
#include "snail-output-messages.h"

char *
snail_judge_input_quote (const SnailJudgeInput *input)
{
  return g_strchomp (g_strdelimit (snail_judge_input_to_text (input), "\n", ' '));
}

static gint64
get_given_size (const SnailExecution *self)
{
  return snail_judge_input_get_spiral (self->input, self->case_index, &self->variant).rows;
}

/* Says in which run a clause holds. */
static char *
place (const SnailExecution *self, char *owned_clause)
{
  g_autofree char *clause = owned_clause;
  g_autofree char *input = snail_judge_input_quote (self->input);

  /* Translators: In this and the next four, the last %s is a clause, such as "line 9 put 7 in
   * a[1][1], where 9 belongs". */
  if (!snail_judge_input_has_cases (self->input))
    return g_strdup_printf (_ ("given the input “%s”, %s"), input, clause);
  if (self->size_use == SNAIL_SIZE_LONE)
    return g_strdup_printf (_ ("given %" PRId64 " alone, %s"), self->spiral.rows, clause);
  if (self->size_use == SNAIL_SIZE_UNUSED && self->spiral.rows > 0)
    return g_strdup_printf (_ ("at its own size of %" PRId64 ", %s"), self->spiral.rows, clause);
  if (self->case_index > 0)
    return g_strdup_printf (_ ("in case %u (N = %" PRId64 "), %s"), self->case_index + 1,
                            get_given_size (self), clause);

  return g_strdup_printf (_ ("at N = %" PRId64 ", %s"), get_given_size (self), clause);
}

static const SnailArray *
get_array (const SnailExecution *self)
{
  return snail_events_get_array (self->events, self->grid.array);
}

/* Faults */

static void
tell_misstep (GString *text, const SnailExecution *self, const SnailRunFault *fault)
{
  const SnailGrid *grid = &self->grid;
  guint before = fault->event - (fault->kind == SNAIL_RUN_FAULT_WRONG_WRITE);
  gint64 count = snail_grid_count_in_place (grid, before);
  gint64 last =
      snail_spiral_number_of_step (&grid->spiral, snail_grid_get_next_step (grid, count - 1));

  if (fault->misstep == SNAIL_MISSTEP_SAME_CELL)
    snail_say (text, _ ("After %" PRId64 ", the walk was in the same cell again."), last);
  else if (fault->misstep == SNAIL_MISSTEP_EARLY_TURN)
    snail_say (text, _ ("After %" PRId64 ", the walk turned, where the spiral goes straight on."),
               last);
  else if (fault->misstep == SNAIL_MISSTEP_WRONG_WAY)
    snail_say (text, _ ("After %" PRId64 ", the walk went off in the wrong direction."), last);
  else if (fault->misstep == SNAIL_MISSTEP_MISSED_TURN)
    snail_say (text, _ ("After %" PRId64 ", the walk went straight on, where the spiral turns."),
               last);
  else if (grid->n_left_over > 0)
    snail_say (text, "%s", _ ("The array still held numbers from the case before."));
  else if (count == snail_spiral_count_cells (&grid->spiral) &&
           fault->kind != SNAIL_RUN_FAULT_UNFINISHED)
    snail_say (text, "%s", _ ("The grid was already complete and right."));
  else if (count > 1)
    snail_say (text, _ ("Until then, %" PRId64 " to %" PRId64 " had gone to the right cells."),
               snail_spiral_number_of_step (&grid->spiral, snail_grid_get_next_step (grid, 0)),
               last);

  if (fault->misstep != SNAIL_MISSTEP_NONE && grid->n_left_over > 0)
    snail_say (text, "%s", _ ("The array still held numbers from the case before."));
}

static void
tell_miss (GString *text, const SnailExecution *self, int line)
{
  const SnailSubscript *miss = &self->miss;
  g_autofree char *code = snail_submission_quote (self->events->submission, miss->span);
  g_autofree char *name = snail_submission_quote (self->events->submission, miss->name);

  if (miss->array == 0)
    /* Translators: As in "On line 9, dr[d] is dr[4], but the indices of dr go from 0 to 3." */
    snail_say (text,
               _ ("On line %1$d, %2$s is %3$s[%4$" PRId64
                  "], but the indices of %3$s go from 0 to %5$" PRId64 "."),
               line, code, name, miss->index.row, miss->length.row - 1);
  else
    /* Translators: As in "On line 9, a[r][c] is a[0][3], but the array goes from a[0][0] to
     * a[2][2]." */
    snail_say (text,
               _ ("On line %1$d, %2$s is %3$s[%4$" PRId64 "][%5$" PRId64
                  "], but the array goes from %3$s[0][0] to %3$s[%6$" PRId64 "][%7$" PRId64 "]."),
               line, code, name, miss->index.row, miss->index.col, miss->length.row - 1,
               miss->length.col - 1);
}

/* Any index misses a row that has no cells. */
static void
tell_empty_rows (GString *text, const SnailExecution *self, const SnailRunFault *fault)
{
  const SnailEvents *events = self->events;
  const char *variables = snail_events_get (events, fault->event)->after;
  g_auto (GStrv) names = snail_variables_list_names (variables);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *value = snail_variables_find (variables, *name);
      gint64 array = value != NULL && value[0] == '#' ? g_ascii_strtoll (value + 1, NULL, 10) : 0;
      gboolean is_empty = array > 0 && snail_submission_line_uses (events->submission, fault->line,
                                                                   "", *name, "\\[.*\\]\\[");

      for (guint i = 0; is_empty && i < events->changes->len; i++)
        is_empty = snail_events_get_change (events, i)->array != array;
      if (is_empty)
        snail_say (text, _ ("The rows of `%s` are empty."), *name);
    }
}

static char *
describe_endless (const SnailExecution *self, const SnailRunFault *fault)
{
  const SnailStatement *loop = snail_events_get_statement (self->events, fault->event);

  if (snail_statement_is_loop (loop))
    return g_strdup_printf (_ ("the program did not end, and the loop on line %d kept going round"),
                            fault->line);

  return g_strdup_printf (
      _ ("the program did not end, and line %d was the last that Snail saw run"), fault->line);
}

static char *
describe_unfinished (const SnailExecution *self)
{
  const SnailGrid *grid = &self->grid;
  gint64 step =
      snail_grid_get_next_step (grid, MIN (snail_grid_count_in_place (grid, self->last_event),
                                           snail_spiral_count_cells (&grid->spiral) - 1));
  g_autofree char *cell = snail_execution_name_cell (
      self, snail_spiral_cell_of_step (&grid->spiral, step), self->last_event);

  return g_strdup_printf (_ ("%" PRId64 " was never put in %s"),
                          snail_spiral_number_of_step (&grid->spiral, step), cell);
}

static char *
describe_unused_size (const SnailExecution *self)
{
  g_autoptr (SnailJudgeInput) larger = snail_judge_input_enlarge (self->input);
  g_autofree char *one = snail_judge_input_quote (self->input);
  g_autofree char *other = snail_judge_input_quote (larger);
  gint64 size = get_given_size (self);

  if (!snail_judge_input_has_cases (self->input))
    return g_strdup_printf (_ ("the run is the same for “%s” and “%s”, so the size is not used"),
                            one, other);
  if (self->case_index > 0)
    return g_strdup_printf (
        _ ("case %u runs the same for N = %" PRId64 " and N = %" PRId64 ", so its N is not used"),
        self->case_index + 1, size, size + 1);

  return g_strdup_printf (
      _ ("the run is the same for N = %" PRId64 " and N = %" PRId64 ", so N is not used"), size,
      size + 1);
}

static char *
describe_misreading (const SnailExecution *self)
{
  g_autofree char *input = snail_judge_input_quote (self->input);
  g_autofree char *crash = NULL;

  if (self->size_use == SNAIL_SIZE_LONE)
    return g_strdup (
        _ ("the program takes the first number for N, but that is the number of cases"));
  if (self->size_use == SNAIL_SIZE_UNUSED)
    return describe_unused_size (self);

  crash = snail_crash_describe (&self->result->crash);
  return g_strdup_printf (_ ("given the input “%s”, %s"), input, crash);
}

/* The output is that of all the cases so far, and it may go wrong before the last. */
static char *
describe_misprint (const SnailExecution *self)
{
  g_autofree char *clause = snail_mismatch_describe (&self->mismatch, self->due_lines, self);

  if (self->case_index > 0 && self->mismatch.index + self->spiral.rows + 1 < self->due_lines->len)
    return g_strdup_printf (_ ("given %u cases, %s"), self->case_index + 1, clause);

  return place (self, g_steal_pointer (&clause));
}

char *
snail_execution_summarize_fault (const SnailExecution *self, SnailStage stage)
{
  const SnailRunFault *fault = &self->faults[stage];

  switch (fault->kind)
    {
    case SNAIL_RUN_FAULT_READING:
      return describe_misreading (self);
    case SNAIL_RUN_FAULT_WRONG_WRITE:
      return place (self, snail_execution_describe_wrong_write (self, self->wrong_write));
    case SNAIL_RUN_FAULT_CRASH:
      return place (self, snail_crash_describe (&self->result->crash));
    case SNAIL_RUN_FAULT_ENDLESS:
      return place (self, describe_endless (self, fault));
    case SNAIL_RUN_FAULT_UNFINISHED:
      return place (self, describe_unfinished (self));
    default:
      return describe_misprint (self);
    }
}

/* A function that is named only where it is defined may still be called by a library. */
static void
tell_uncalled (GString *text, const SnailExecution *self)
{
  g_autofree char *name = NULL;
  int line = snail_submission_search (
      self->events->submission,
      "\\b(?:def|static +[\\w<>[\\]]+) +(?=(\\w+) *\\((?!(?s:.*)\\b\\1\\b))(?!main *\\( *String)",
      &name);

  for (guint event = 1; line > 0 && event <= self->last_event; event++)
    if (g_strcmp0 (snail_events_get (self->events, event)->function, name) == 0)
      return;

  if (line > 0 && self->extent == SNAIL_TRACE_WHOLE &&
      self->result->reason == SNAIL_EXIT_REASON_NORMAL)
    snail_say (text, _ ("The function `%s` on line %d was never called."), name, line);
}

/* An input is quoted on one line, which hides where its own lines end. */
static void
tell_input_lines (GString *text, const SnailExecution *self)
{
  g_autofree char *input = snail_judge_input_to_text (self->input);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (input), "\n", -1);

  snail_say (text, _ ("That input has %u lines, and the first is “%s”."), g_strv_length (lines),
             lines[0]);
}

static void
tell_reading (GString *text, const SnailExecution *self)
{
  const SnailSubmission *submission = self->events->submission;
  guint n_readers = 0;

  for (int line = 1; line <= submission->n_lines; line++)
    n_readers += snail_submission_line_matches (
        submission, line,
        "\\bnew\\s+(?:java\\.\\w+\\.)?(?:Scanner|InputStreamReader)\\s*\\(\\s*System\\.in\\b");

  if (self->size_use == SNAIL_SIZE_LONE)
    snail_say (text, "%s",
               _ ("The input has the number of cases first, and then one N for each case."));
  else if (self->size_use == SNAIL_SIZE_UNUSED)
    tell_uncalled (text, self);
  else if (self->result->crash.kind != SNAIL_ERROR_END_OF_INPUT)
    tell_input_lines (text, self);
  else
    snail_say (
        text, "%s",
        n_readers > 1
            ? _ ("It found no more input. The program has more than one reader of System.in, and the first may take all of it.")
            : _ ("It found no more input."));
}

static void
tell_filling (GString *text, const SnailExecution *self, const SnailRunFault *fault)
{
  SnailCell size = get_array (self)->size;

  if (fault->kind == SNAIL_RUN_FAULT_WRONG_WRITE)
    snail_tell_landing (text, self, snail_grid_get_write (&self->grid, self->wrong_write));
  if (self->grid.array > 0 && !get_array (self)->is_shared)
    tell_misstep (text, self, fault);
  if (fault->kind == SNAIL_RUN_FAULT_UNFINISHED && size.col > 0 &&
      (size.row < self->spiral.rows || size.col < self->spiral.cols))
    snail_say (text, _ ("The array is only %" PRId64 "×%" PRId64 "."), size.row, size.col);
  if (fault->kind == SNAIL_RUN_FAULT_UNFINISHED && self->size_use != SNAIL_SIZE_UNUSED)
    tell_uncalled (text, self);
}

static void
tell_printing (GString *text, const SnailExecution *self)
{
  g_autofree char *header = g_strdup_printf ("#%u", self->case_index + 1);
  g_autoptr (GArray) printed = snail_due_lines_new (self->output);

  if (self->case_index > 0 && printed->len == self->spiral.rows + 1 &&
      g_str_equal (g_array_index (printed, SnailDueLine, 0).text, header))
    snail_say (text, "%s", _ ("Only the last case was printed."));
  if (self->mismatch.kind == SNAIL_MISMATCH_MISSING &&
      g_regex_match_simple (
          "(?s)\\A(?!.*\\b(?:flush|close|try) ?\\().*\\bnew (?:java\\.io\\.)?(?:Buffered|Print)Writer\\b",
          self->events->submission->code, 0, 0))
    snail_say (
        text, "%s",
        _ ("The program has a writer that holds its output back, and it never calls flush() or close()."));
}

static void
tell_fault (GString *text, const SnailExecution *self, SnailStage stage)
{
  const SnailRunFault *fault = &self->faults[stage];

  snail_say_clause (text, snail_execution_summarize_fault (self, stage));
  if (fault->kind == SNAIL_RUN_FAULT_CRASH && self->has_miss)
    tell_miss (text, self, fault->line);
  else if (fault->kind == SNAIL_RUN_FAULT_CRASH && self->result->crash.kind == SNAIL_ERROR_INDEX)
    tell_empty_rows (text, self, fault);

  if (stage == SNAIL_STAGE_READING)
    tell_reading (text, self);
  else if (stage == SNAIL_STAGE_FILLING)
    tell_filling (text, self, fault);
  else if (fault->kind == SNAIL_RUN_FAULT_PRINTING)
    tell_printing (text, self);

  if (fault->test != NULL)
    snail_tell_test (text, self->events, fault->test);
  for (gsize i = 0; i < G_N_ELEMENTS (fault->tables); i++)
    if (fault->tables[i].text != NULL)
      snail_say (text, _ ("It used `%s`, which line %d set to %s."), fault->tables[i].text,
                 fault->tables[i].line, fault->tables[i].value);
  if (fault->kept.text != NULL)
    snail_say (text,
               _ ("This case began with `%s` at %s, as line %d had left it in an earlier case."),
               fault->kept.text, fault->kept.value, fault->kept.line);

  if (fault->kind == SNAIL_RUN_FAULT_WRONG_WRITE &&
      self->result->reason == SNAIL_EXIT_REASON_ERROR &&
      self->faults[SNAIL_STAGE_PRINTING].kind != SNAIL_RUN_FAULT_CRASH)
    {
      g_autofree char *crash = snail_crash_describe (&self->result->crash);

      /* Translators: %s is a clause, such as "line 9 crashed with `IndexError`". */
      snail_say (text, _ ("Later, %s."), crash);
    }
}

/* Stages with no fault */

static char *
describe_right (const SnailExecution *self, SnailStage stage)
{
  gboolean has_ended = self->result->reason == SNAIL_EXIT_REASON_NORMAL;

  if (stage == SNAIL_STAGE_READING)
    return g_strdup (_ ("the program takes its size from the input"));
  if (stage == SNAIL_STAGE_PRINTING && !has_ended && self->mismatch.index < self->due_lines->len)
    return g_strdup_printf (_ ("the cases before case %u were printed in the judge’s format"),
                            self->case_index + 1);
  if (stage == SNAIL_STAGE_PRINTING)
    return place (self, g_strdup (_ ("the output has the judge’s format")));
  if (self->grid.array == 0)
    return place (self, g_strdup (_ ("the right numbers were printed")));
  if (!self->grid.is_right)
    return place (self, g_strdup (_ ("each number that was written went to its right cell")));
  if (self->case_index > 0 && self->n_filled == self->case_index &&
      self->size_use == SNAIL_SIZE_USED)
    return g_strdup_printf (_ ("the numbers were right in cases 1 to %u"), self->case_index + 1);

  return place (self, g_strdup (_ ("the array held the right spiral")));
}

static char *
describe_unknown (const SnailExecution *self, SnailStage stage)
{
  if (self->extent == SNAIL_TRACE_NONE)
    return place (
        self,
        g_strdup_printf (_ ("the grid is too large to trace, as Snail follows sides of up to %d"),
                         SNAIL_MAX_TRACED_SIDE));
  if (self->extent == SNAIL_TRACE_DIFFERS)
    return place (self, g_strdup (_ ("the program ran differently when it was traced")));
  if (self->spiral.rows == 0 && stage == SNAIL_STAGE_PRINTING &&
      self->mismatch.kind == SNAIL_MISMATCH_MISSING && self->mismatch.index == 0)
    return place (self, snail_mismatch_describe (&self->mismatch, self->due_lines, self));
  if (self->spiral.rows == 0 && (stage != SNAIL_STAGE_FILLING || self->events->changes->len > 0))
    return g_strdup (_ ("Snail cannot tell which size the program used"));
  if (self->result->reason != SNAIL_EXIT_REASON_NORMAL &&
      (stage == SNAIL_STAGE_PRINTING || self->extent == SNAIL_TRACE_WHOLE))
    return g_strdup (_ ("the program did not get far enough to tell"));
  if (self->extent == SNAIL_TRACE_CUT)
    return place (self, g_strdup (_ ("the program ran for longer than Snail follows it")));
  if (stage == SNAIL_STAGE_READING)
    return g_strdup (_ ("changing the input did not show whether the size is used"));
  if (stage == SNAIL_STAGE_FILLING)
    return place (self,
                  g_strdup (_ ("Snail found no two-dimensional array that holds the numbers")));

  return g_strdup (_ ("Snail cannot tell whether the numbers were wrong before they were printed"));
}

char *
snail_execution_summarize_difference (const SnailExecution *self)
{
  g_autofree char *right = snail_execution_get_right_output (self);
  g_autoptr (GArray) due = snail_due_lines_new (right);
  SnailMismatch mismatch = snail_output_compare (self->output, due, TRUE);

  return mismatch.kind != SNAIL_MISMATCH_NONE
             ? place (self, snail_mismatch_describe (&mismatch, due, self))
             : NULL;
}

char *
snail_execution_describe_stage (const SnailExecution *self, SnailStage stage)
{
  GString *text = g_string_new (NULL);
  g_autofree char *difference = NULL;

  if (self->states[stage] == SNAIL_STATE_WRONG)
    tell_fault (text, self, stage);
  else if (self->states[stage] == SNAIL_STATE_RIGHT)
    snail_say_clause (text, describe_right (self, stage));
  else if (stage == SNAIL_STAGE_PRINTING && self->spiral.rows > 0 &&
           self->result->reason == SNAIL_EXIT_REASON_NORMAL &&
           self->states[SNAIL_STAGE_FILLING] != SNAIL_STATE_WRONG)
    difference = snail_execution_summarize_difference (self);

  if (difference != NULL)
    {
      snail_say_clause (text, g_steal_pointer (&difference));
      snail_say (text, "%s",
                 _ ("Snail cannot tell whether the filling or the printing is at fault."));
    }
  else if (self->states[stage] == SNAIL_STATE_UNKNOWN)
    snail_say_clause (text, describe_unknown (self, stage));

  return g_string_free (text, FALSE);
}
