#include "snail-execution.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "snail-branch.h"
#include "snail-cause.h"
#include "snail-filling.h"

/* A recursion that is this deep when the tracer gives up is the one that overflowed. */
#define OVERFLOWING_DEPTH 200

const SnailChoice snail_stages[] = {
  [SNAIL_STAGE_READING] = { "reading", N_ ("Reading") },
  [SNAIL_STAGE_FILLING] = { "filling", N_ ("Filling") },
  [SNAIL_STAGE_PRINTING] = { "printing", N_ ("Printing") },
  { NULL },
};

const SnailChoice snail_stage_states[] = {
  [SNAIL_STATE_UNKNOWN] = { "unknown" },
  [SNAIL_STATE_RIGHT] = { "right" },
  [SNAIL_STATE_WRONG] = { "wrong" },
  { NULL },
};

const SnailChoice snail_run_faults[] = {
  [SNAIL_RUN_FAULT_NONE] = { "none" },
  [SNAIL_RUN_FAULT_READING] = { "reading" },
  [SNAIL_RUN_FAULT_WRONG_WRITE] = { "wrong-write" },
  [SNAIL_RUN_FAULT_CRASH] = { "crash" },
  [SNAIL_RUN_FAULT_ENDLESS] = { "endless" },
  [SNAIL_RUN_FAULT_UNFINISHED] = { "unfinished" },
  [SNAIL_RUN_FAULT_PRINTING] = { "printing" },
  { NULL },
};

static SnailTraceExtent
compare_runs (const SnailProcessResult *plain,
              const SnailProcessResult *traced,
              const SnailEvents *events)
{
  g_autofree char *whole = snail_output_hide_addresses (plain->output);
  g_autofree char *part = snail_output_hide_addresses (traced->output);

  if (!events->is_cut && !snail_process_result_was_stopped (traced))
    return plain->reason == traced->reason &&
                   plain->crash.source_line == traced->crash.source_line &&
                   g_str_equal (whole, part)
               ? SNAIL_TRACE_WHOLE
               : SNAIL_TRACE_DIFFERS;

  if (snail_process_result_was_stopped (plain))
    return g_str_has_prefix (whole, part) || g_str_has_prefix (part, whole) ? SNAIL_TRACE_CUT
                                                                            : SNAIL_TRACE_DIFFERS;
  if (!g_str_has_prefix (whole, part))
    return SNAIL_TRACE_DIFFERS;

  return plain->crash.kind == SNAIL_ERROR_RECURSION &&
                 snail_events_get (events, events->lines->len - 1)->depth > OVERFLOWING_DEPTH
             ? SNAIL_TRACE_WHOLE
             : SNAIL_TRACE_CUT;
}

static void
read_trace (SnailExecution *self, SnailSubmission *submission, const SnailProcessResult *traced)
{
  const char *output = self->result->output;

  self->events = snail_events_new (traced != NULL ? traced->events : "", submission);
  self->extent =
      traced != NULL ? compare_runs (self->result, traced, self->events) : SNAIL_TRACE_NONE;
  if (self->extent == SNAIL_TRACE_DIFFERS)
    {
      snail_events_free (self->events);
      self->events = snail_events_new ("", submission);
    }
  else if (traced != NULL &&
           (self->extent == SNAIL_TRACE_WHOLE || strlen (traced->output) > strlen (output)))
    {
      output = traced->output;
    }

  self->output = g_strdup (output);
  self->last_event = self->events->lines->len - 1;
}

/* Returns whether this case can be told from those before it. */
static gboolean
find_case (SnailExecution *self, guint n_right_before)
{
  g_autoptr (GArray) starts =
      self->case_index > 0 ? snail_branch_find_cases (self->events, self->case_index + 1) : NULL;

  self->n_filled = MIN (n_right_before, self->case_index);
  if (starts == NULL)
    return self->case_index == 0;

  self->loop_event = g_array_index (starts, guint, 0);
  self->first_event = g_array_index (starts, guint, self->case_index);
  for (; self->n_filled < self->case_index; self->n_filled++)
    {
      SnailGridQuery query = { snail_judge_input_get_spiral (self->input, self->n_filled,
                                                             &self->variant),
                               g_array_index (starts, guint, self->n_filled),
                               g_array_index (starts, guint, self->n_filled + 1) };
      SnailGrid grid = snail_grid_search (self->events, &query);

      snail_grid_clear (&grid);
      if (!grid.is_right)
        break;
    }

  return TRUE;
}

static void
find_grid (SnailExecution *self, const SnailExecutionFacts *facts)
{
  gboolean is_found = find_case (self, facts->n_right_before);
  gboolean is_seat = snail_judge_asks_seat (self->input);
  SnailGridQuery query = { snail_judge_input_get_spiral (self->input, self->case_index,
                                                         &self->variant),
                           self->first_event,
                           is_found ? self->last_event : 0,
                           NULL,
                           is_seat,
                           facts->has_right_numbers && !is_seat };
  g_autoptr (SnailAnswer) printed = NULL;

  self->spiral = query.spiral;
  if (self->size_use == SNAIL_SIZE_UNUSED)
    self->spiral.rows = self->spiral.cols =
        is_seat ? 0 : snail_grid_infer_side (self->events, &self->variant);

  if (self->spiral.rows > 0)
    query.spiral = self->spiral;
  else
    query.last_event = 0;

  if (self->result->reason == SNAIL_EXIT_REASON_NORMAL && !is_seat)
    printed = snail_output_find_grid (self->output, query.spiral.rows, query.spiral.cols);
  query.printed = printed;
  self->grid = snail_grid_search (self->events, &query);
}

static void
set_fault (SnailExecution *self, SnailStage stage, SnailRunFaultKind kind, guint event, int line)
{
  self->states[stage] = SNAIL_STATE_WRONG;
  self->faults[stage] = (SnailRunFault){ kind, event, .line = line };
}

/* Reading */

gboolean
snail_crash_is_in_reading (const SnailCrashReport *crash, const SnailSubmission *submission)
{
  return crash->kind == SNAIL_ERROR_END_OF_INPUT ||
         snail_submission_line_reads (submission, (int) crash->source_line);
}

static void
judge_reading (SnailExecution *self)
{
  const SnailSubmission *submission = self->events->submission;
  guint event = MIN (self->last_event, 1);

  if (self->size_use == SNAIL_SIZE_LONE)
    {
      while (event < self->last_event &&
             !snail_submission_line_reads (submission, snail_execution_get_line (self, event)))
        event++;
      set_fault (self, SNAIL_STAGE_READING, SNAIL_RUN_FAULT_READING, event,
                 snail_execution_get_line (self, event));
    }
  else if (snail_crash_is_in_reading (&self->result->crash, submission))
    {
      set_fault (self, SNAIL_STAGE_READING, SNAIL_RUN_FAULT_READING,
                 self->extent == SNAIL_TRACE_WHOLE ? self->last_event : 0,
                 (int) self->result->crash.source_line);
    }
  else if (self->size_use == SNAIL_SIZE_UNUSED)
    {
      event = self->grid.array > 0 ? snail_events_get_array (self->events, self->grid.array)->event
                                   : self->last_event;
      set_fault (self, SNAIL_STAGE_READING, SNAIL_RUN_FAULT_READING, MAX (event, self->first_event),
                 0);
    }
  else if (self->size_use == SNAIL_SIZE_USED)
    {
      self->states[SNAIL_STAGE_READING] = SNAIL_STATE_RIGHT;
    }
}

/* Filling */

static gboolean
has_writes (const SnailExecution *self)
{
  return self->grid.writes->len > self->grid.n_left_over;
}

static gboolean
find_wrong_write (SnailExecution *self)
{
  for (guint i = self->grid.n_left_over; i < self->grid.writes->len; i++)
    {
      const SnailWrite *write = snail_grid_get_write (&self->grid, i);

      if (!write->is_right)
        {
          self->wrong_write = i;
          set_fault (self, SNAIL_STAGE_FILLING, SNAIL_RUN_FAULT_WRONG_WRITE, write->event,
                     snail_execution_get_line (self, write->event));
          return TRUE;
        }
    }

  return FALSE;
}

/* With no trace of a crash, its line and its kind may still tell. */
static void
place_untraced_crash (SnailExecution *self)
{
  const SnailSubmission *submission = self->events->submission;
  const SnailCrashReport *crash = &self->result->crash;
  int line = (int) crash->source_line;

  if (snail_submission_line_prints (submission, line))
    set_fault (self, SNAIL_STAGE_PRINTING, SNAIL_RUN_FAULT_CRASH, 0, line);
  else if (self->states[SNAIL_STAGE_FILLING] == SNAIL_STATE_UNKNOWN &&
           (crash->kind == SNAIL_ERROR_RECURSION ||
            snail_submission_line_matches (submission, line, SNAIL_WRITES_CELL)))
    set_fault (self, SNAIL_STAGE_FILLING, SNAIL_RUN_FAULT_CRASH, 0, line);
}

/* A crash or a hang belongs to the stage whose lines were running. */
static void
place_breakdown (SnailExecution *self, gboolean is_finished)
{
  const SnailSubmission *submission = self->events->submission;
  gboolean has_crashed = self->result->reason == SNAIL_EXIT_REASON_ERROR;
  int line = has_crashed ? (int) self->result->crash.source_line : 0;
  guint event = has_crashed ? self->last_event : snail_cause_find_endless_loop (self);
  gboolean is_after;

  if (snail_crash_is_in_reading (&self->result->crash, submission))
    return;
  if (event == 0 || (has_crashed && self->extent != SNAIL_TRACE_WHOLE))
    {
      place_untraced_crash (self);
      return;
    }

  is_after = (is_finished || snail_submission_line_prints (submission, line)) &&
             !snail_filling_has_event (self, event);
  self->has_miss = self->result->crash.kind == SNAIL_ERROR_INDEX &&
                   snail_subscripts_find_miss (self->events, event, &self->miss);
  if (is_after || self->states[SNAIL_STAGE_FILLING] != SNAIL_STATE_WRONG)
    set_fault (self, is_after ? SNAIL_STAGE_PRINTING : SNAIL_STAGE_FILLING,
               has_crashed ? SNAIL_RUN_FAULT_CRASH : SNAIL_RUN_FAULT_ENDLESS, event,
               has_crashed ? line : snail_execution_get_line (self, event));
}

static void
judge_filling (SnailExecution *self, gboolean has_right_numbers)
{
  gboolean is_seat = snail_judge_asks_seat (self->input);
  gboolean has_ended = self->result->reason == SNAIL_EXIT_REASON_NORMAL;
  gboolean is_finished = self->grid.is_right || has_right_numbers;

  /* A wrong write that was put right again has done no harm. Whoever looks for one seat may stop
   * there. */
  if (is_finished || (!find_wrong_write (self) && is_seat && has_writes (self) && has_ended &&
                      self->extent == SNAIL_TRACE_WHOLE))
    self->states[SNAIL_STAGE_FILLING] = SNAIL_STATE_RIGHT;

  if (!has_ended)
    place_breakdown (self, is_finished);

  if (self->states[SNAIL_STAGE_FILLING] == SNAIL_STATE_UNKNOWN && self->grid.array > 0 &&
      !is_seat && self->extent == SNAIL_TRACE_WHOLE &&
      (has_ended || (has_writes (self) && self->states[SNAIL_STAGE_PRINTING] == SNAIL_STATE_WRONG)))
    set_fault (self, SNAIL_STAGE_FILLING, SNAIL_RUN_FAULT_UNFINISHED, snail_filling_find_end (self),
               0);
}

/* Printing */

static SnailJudgeInput *
make_used_input (const SnailExecution *self)
{
  SnailJudgeInput *input = snail_judge_input_slice (self->input, 0, self->case_index + 1);

  if (self->spiral.rows > 0 && input->sizes->len > 0)
    g_array_index (input->sizes, int, self->case_index) = (int) self->spiral.rows;
  return input;
}

/* NULL if a cell holds no number. */
static char *
write_row (const SnailAnswer *numbers, gint64 row, gint64 cols)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (SnailCell cell = { row, 0 }; cell.col < cols; cell.col++)
    {
      if (snail_answer_get (numbers, cell) == SNAIL_ANSWER_BLANK)
        return NULL;
      g_string_append_printf (text, "%s%" PRId64, cell.col > 0 ? " " : "",
                              snail_answer_get (numbers, cell));
    }

  return g_strdup (text->str);
}

/* Printing is right if it shows the array, whatever that holds. */
static void
allow_for_filling (SnailExecution *self)
{
  gboolean is_right = self->states[SNAIL_STAGE_FILLING] == SNAIL_STATE_RIGHT;
  gboolean is_final = self->grid.array > 0 && self->extent == SNAIL_TRACE_WHOLE &&
                      self->result->reason == SNAIL_EXIT_REASON_NORMAL &&
                      !snail_judge_asks_seat (self->input);
  guint index = 0;
  gint64 row = 0;

  for (guint i = 0; i < self->due_lines->len; i++)
    {
      SnailDueLine *due = &g_array_index (self->due_lines, SnailDueLine, i);
      char *text;

      index += due->is_header && i > 0;
      if (due->is_header || (index < self->case_index ? index < self->n_filled : is_right))
        continue;

      text = index == self->case_index && is_final && row < self->spiral.rows
                 ? write_row (self->grid.numbers, row++, self->spiral.cols)
                 : NULL;
      due->is_open = text == NULL;
      if (text != NULL)
        {
          due->is_from_array = !g_str_equal (text, due->text);
          g_free (due->text);
          due->text = text;
        }
    }
}

/* An array of another shape than the grid, or one that was not seen, may be printed faithfully in
 * rows that are too long or too many. */
static gboolean
may_be_faithful (const SnailExecution *self, guint printer)
{
  const SnailMismatch *mismatch = &self->mismatch;
  SnailCell size = snail_events_get_array (self->events, self->grid.array)->size;
  gboolean is_exact = snail_cells_equal (size, (SnailCell){ self->spiral.rows, self->spiral.cols });
  g_autofree char *line =
      g_strndup (self->output + mismatch->line_start, mismatch->line_end - mismatch->line_start);

  if (self->n_filled == self->case_index &&
      (is_exact || self->states[SNAIL_STAGE_FILLING] == SNAIL_STATE_RIGHT))
    return FALSE;
  if (mismatch->kind == SNAIL_MISMATCH_MISSING)
    return mismatch->index > 0;
  if (!snail_output_is_row (line))
    return FALSE;
  if (mismatch->kind == SNAIL_MISMATCH_WRONG &&
      !g_array_index (self->due_lines, SnailDueLine, mismatch->index).is_header)
    return TRUE;

  /* A row too many comes from a line that has printed the row before it. */
  return mismatch->index > 0 && mismatch->line_start >= 2 &&
         snail_execution_get_line (
             self, snail_events_find_printer (
                       self->events, mismatch->line_start - 2 -
                                         (self->output[mismatch->line_start - 2] == '\r'))) ==
             snail_execution_get_line (self, printer) &&
         !snail_filling_has_event (self, printer);
}

static void
judge_printing (SnailExecution *self)
{
  g_autofree char *right = snail_execution_get_right_output (self);
  gboolean has_ended = self->result->reason == SNAIL_EXIT_REASON_NORMAL;
  SnailMismatch *mismatch = &self->mismatch;
  gboolean is_known = TRUE;
  guint printer;

  self->due_lines = snail_due_lines_new (right);
  allow_for_filling (self);
  *mismatch = snail_output_compare (self->output, self->due_lines, has_ended);
  if (self->spiral.rows == 0 || self->states[SNAIL_STAGE_PRINTING] == SNAIL_STATE_WRONG)
    return;

  if (mismatch->kind == SNAIL_MISMATCH_NONE)
    {
      /* After a crash, the cases before it tell. */
      for (guint i = 0; i < mismatch->index; i++)
        is_known &= !g_array_index (self->due_lines, SnailDueLine, i).is_open ||
                    self->states[SNAIL_STAGE_FILLING] == SNAIL_STATE_WRONG;
      if (is_known && (mismatch->index == self->due_lines->len ||
                       (self->case_index > 0 &&
                        mismatch->index + self->spiral.rows + 1 >= self->due_lines->len)))
        self->states[SNAIL_STAGE_PRINTING] = SNAIL_STATE_RIGHT;
      return;
    }

  /* A line that is printed during the walk is no row, though it may well be the seat. */
  printer = snail_events_find_printer (self->events, mismatch->offset);
  if (mismatch->kind == SNAIL_MISMATCH_WRONG && printer > 0 &&
      !snail_judge_asks_seat (self->input) && snail_filling_has_event (self, printer) &&
      snail_events_find_printer (self->events, mismatch->line_start) == printer &&
      snail_events_find_printer (self->events, mismatch->line_end) == printer)
    mismatch->kind = SNAIL_MISMATCH_STRAY;

  if (!may_be_faithful (self, printer))
    set_fault (self, SNAIL_STAGE_PRINTING, SNAIL_RUN_FAULT_PRINTING,
               mismatch->kind == SNAIL_MISMATCH_MISSING && self->extent == SNAIL_TRACE_WHOLE
                   ? self->last_event
                   : printer,
               snail_execution_get_line (self, printer));
}

SnailExecution *
snail_execution_new (SnailSubmission *submission, const SnailExecutionFacts *facts)
{
  SnailExecution *self = g_atomic_rc_box_new0 (SnailExecution);

  self->input = snail_judge_input_ref (facts->input);
  self->case_index = snail_judge_input_count_cases (facts->input) - 1;
  self->variant = facts->variant;
  self->size_use = facts->size_use;
  self->result = snail_process_result_ref (facts->plain);

  read_trace (self, submission, facts->traced);
  find_grid (self, facts);
  judge_reading (self);
  judge_filling (self, facts->has_right_numbers);
  judge_printing (self);

  for (SnailStage stage = 0; stage < SNAIL_N_STAGES; stage++)
    if (self->states[stage] == SNAIL_STATE_WRONG)
      snail_cause_find (self, &self->faults[stage]);
  return self;
}

SnailExecution *
snail_execution_ref (SnailExecution *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  SnailExecution *self = data;

  snail_judge_input_unref (self->input);
  snail_process_result_unref (self->result);
  g_free (self->output);
  snail_events_free (self->events);
  snail_grid_clear (&self->grid);
  g_array_unref (self->due_lines);
  for (SnailStage stage = 0; stage < SNAIL_N_STAGES; stage++)
    snail_cause_clear (&self->faults[stage]);
}

void
snail_execution_unref (SnailExecution *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

char *
snail_execution_get_input (const SnailExecution *self)
{
  return self->size_use == SNAIL_SIZE_LONE ? g_strdup_printf ("%" PRId64 "\n", self->spiral.rows)
                                           : snail_judge_input_to_text (self->input);
}

char *
snail_execution_get_right_output (const SnailExecution *self)
{
  g_autoptr (SnailJudgeInput) input = make_used_input (self);

  return snail_judge_make_output (input, &self->variant);
}

GArray *
snail_execution_list_cells (const SnailExecution *self, guint event)
{
  g_autoptr (GArray) subscripts = snail_subscripts_find (self->events, event);
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (SnailCell));

  for (guint i = 0; i < subscripts->len && self->grid.array > 0; i++)
    {
      const SnailSubscript *subscript = &g_array_index (subscripts, SnailSubscript, i);

      if (subscript->array == self->grid.array)
        g_array_append_vals (cells,
                             &(SnailCell){ subscript->index.row - self->grid.origin,
                                           subscript->index.col - self->grid.origin },
                             1);
    }

  return cells;
}
