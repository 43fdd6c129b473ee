#include <math.h>

#include "snail-splitter-private.h"

static SnailSpiral
choose_spiral (const SnailSplitter *self, const SnailAnswer *answer)
{
  SnailSpiral by_count =
      snail_check_options_make_square (self->options, lround (sqrt (answer->values->len)));
  SnailSpiral by_rows = snail_check_options_make_square (self->options, answer->rows->len);
  SnailSpiral by_widest =
      snail_check_options_make_square (self->options, snail_answer_find_greatest_width (answer));

  if (self->options->input != NULL)
    return snail_check_options_make_square (
        self->options, snail_check_options_get_size (self->options, self->number));
  if (self->options->spiral.rows > 0)
    return self->options->spiral;

  if (snail_answer_lacks_spaces (answer, &by_rows) || snail_answer_holds_addresses (answer))
    return by_rows;
  if (snail_answer_is_row_or_column (answer) || snail_answer_reads_as (answer, &by_count))
    return by_count;
  if (snail_answer_includes (answer, &by_widest))
    return by_widest;
  return snail_check_options_make_square (self->options, snail_answer_find_usual_width (answer));
}

/* Whether @row holds a whole correct spiral, as a nested list on one line does. */
static gboolean
is_whole_spiral (const SnailSplitter *self, guint row)
{
  g_autoptr (SnailAnswer) alone = NULL;
  guint length = row < self->raw_case.answer->rows->len
                     ? snail_answer_get_row (self->raw_case.answer, row).length
                     : 0;
  SnailSpiral square = snail_check_options_make_square (self->options, lround (sqrt (length)));

  if (length != snail_spiral_count_cells (&square))
    return FALSE;

  alone = snail_answer_copy_rows (self->raw_case.answer, row, 1);
  return snail_answer_reads_as (alone, &square);
}

/* How many rows the correct spiral that starts at @row takes, or 0. */
static guint
measure_square (const SnailSplitter *self, guint row)
{
  const SnailAnswer *answer = self->raw_case.answer;
  SnailSpiral square = snail_check_options_make_square (
      self->options, row < answer->rows->len ? snail_answer_get_row (answer, row).length : 1);

  if (is_whole_spiral (self, row))
    return 1;

  for (gint64 i = 0; i < square.rows; i++)
    if (!snail_answer_row_matches (answer, row + i, &square, i))
      return 0;

  return (guint) square.rows;
}

/* How many rows from @row make one case, when the header of the next may be missing. */
static guint
measure_case (const SnailSplitter *self, guint row)
{
  const SnailAnswer *answer = self->raw_case.answer;
  gint64 size = snail_check_options_get_size (self->options, self->number);
  gint64 next_size = snail_check_options_get_size (self->options, self->number + 1);
  guint end = row;

  if (self->options->input == NULL)
    {
      end += measure_square (self, row);
      return end > row && measure_square (self, end) > 0 ? end - row : answer->rows->len - row;
    }

  if (size > 1 && is_whole_spiral (self, row) && is_whole_spiral (self, row + 1))
    return 1;

  /* Only a whole grid of the right shape can be told from the case after it. */
  while (end < answer->rows->len && end - row < size &&
         snail_answer_get_row (answer, end).length == size)
    end++;

  if (end - row == size && end < answer->rows->len && next_size > 0 &&
      2 * (gint64) (answer->values->len - snail_answer_get_row (answer, end).start) >
          next_size * next_size)
    return end - row;
  return answer->rows->len - row;
}

/* A header that is ahead, above a grid of that later case's size, means that cases were left out.
 */
static void
skip_missing_cases (SnailSplitter *self)
{
  gint64 label = self->raw_case.label + self->lag;
  gint64 size = snail_check_options_get_size (self->options, label);

  if (label > self->number && size > 0 &&
      size != snail_check_options_get_size (self->options, self->number) &&
      self->raw_case.answer->values->len == size * size)
    {
      snail_report_add_missing (self->report, self->options, self->number, label - 1);
      self->number = label;
    }
}

static void
check_label (SnailSplitter *self)
{
  SnailRawCase *raw_case = &self->raw_case;

  if (raw_case->label == SNAIL_NO_LABEL)
    return;

  if (self->number == 1 && raw_case->label < 1)
    self->lag = 1 - raw_case->label;
  else
    skip_missing_cases (self);

  if (self->lag > 0 && raw_case->label == self->number - self->lag)
    {
      snail_format_errors_add (&raw_case->format_errors, SNAIL_FORMAT_ERROR_HEADER_START,
                               raw_case->header_line);
      raw_case->format_errors.header_lag = self->lag;
    }
  else if (raw_case->label != self->number)
    snail_format_errors_add (&raw_case->format_errors, SNAIL_FORMAT_ERROR_HEADER_NUMBER,
                             raw_case->header_line);
}

/* Takes over @answer. The last case may be one that a crash has cut short, which is not judged. */
static void
judge_case (SnailSplitter *self, SnailAnswer *answer, gboolean is_last)
{
  SnailSpiral spiral;
  gint64 side;

  if (answer->rows->len > 0)
    {
      guint line = snail_answer_get_row (answer, 0).line;

      if (snail_answer_drop_indices (answer))
        snail_format_errors_add (&self->raw_case.format_errors, SNAIL_FORMAT_ERROR_INDICES, line);
    }

  spiral = choose_spiral (self, answer);
  side = self->report->sizes_were_given ? spiral.cols
                                        : MAX (snail_answer_find_greatest_width (answer), 1);
  if (is_last && self->report->crash.kind != SNAIL_ERROR_NONE &&
      answer->values->len < side * side && !snail_answer_reads_as (answer, &spiral))
    {
      snail_answer_free (answer);
      return;
    }

  snail_report_add_case (self->report,
                         snail_case_new (self->report->has_headers ? self->number : 0, &spiral,
                                         answer, &self->raw_case.format_errors));
  self->number++;
}

static void
add_case (SnailSplitter *self, guint first_row, guint n_rows)
{
  SnailRawCase *raw_case = &self->raw_case;
  gboolean has_header = first_row == 0 && raw_case->header_line > 0;

  if (!has_header && self->report->has_headers)
    snail_format_errors_add (&raw_case->format_errors, SNAIL_FORMAT_ERROR_NO_HEADER,
                             snail_answer_get_row (raw_case->answer, first_row).line);

  if (self->options->input != NULL && self->number > self->options->input->sizes->len)
    {
      self->report->n_extra++;
      self->number++;
    }
  else
    {
      judge_case (self, snail_answer_copy_rows (raw_case->answer, first_row, n_rows),
                  self->has_ended && first_row + n_rows == raw_case->answer->rows->len);
    }

  snail_format_errors_clear (&raw_case->format_errors);
}

/* Errors that belong to no case stay in the raw case, and so pass to the next. */
static void
finish_raw_case (SnailSplitter *self, gint64 next_label)
{
  SnailRawCase *raw_case = &self->raw_case;
  guint n_rows = raw_case->answer->rows->len;
  guint row = 0;

  if (raw_case->header_line == 0 &&
      (n_rows == 0 || (next_label <= 1 && next_label != SNAIL_NO_LABEL)))
    {
      snail_format_errors_add_rows (&raw_case->format_errors, SNAIL_FORMAT_ERROR_STRAY_LINE,
                                    raw_case->answer);
      return;
    }

  check_label (self);
  do
    {
      gboolean next_has_header = next_label + self->lag == self->number + 1;
      guint count = next_has_header ? n_rows - row : measure_case (self, row);

      add_case (self, row, count);
      row += count;
    }
  while (row < n_rows);
}

SnailSplitter
snail_splitter_begin (SnailReport *report, const SnailCheckOptions *options)
{
  return (SnailSplitter){
    report, options, { .label = SNAIL_NO_LABEL, .answer = snail_answer_new () }, .number = 1
  };
}

/* The same header comes again before its grid is whole. */
static gboolean
repeats_header (const SnailSplitter *self, gint64 label)
{
  const SnailAnswer *answer = self->raw_case.answer;
  SnailSpiral due = snail_check_options_make_square (
      self->options, snail_check_options_get_size (self->options, self->number));

  if (label != self->raw_case.label || self->raw_case.header_line == 0)
    return FALSE;
  if (answer->rows->len > 1 &&
      snail_answer_has_shape (answer, answer->rows->len, answer->rows->len))
    return FALSE;
  if (answer->values->len < snail_spiral_count_cells (&due) && answer->n_addresses == 0 &&
      !snail_answer_lacks_spaces (answer, &due))
    return TRUE;

  return answer->rows->len < snail_answer_get_row (answer, 0).length &&
         !is_whole_spiral (self, answer->rows->len - 1);
}

void
snail_splitter_start_raw_case (SnailSplitter *self, gint64 label, gint64 header_line)
{
  if (repeats_header (self, label))
    {
      snail_format_errors_add (&self->raw_case.format_errors, SNAIL_FORMAT_ERROR_HEADER_REPEATED,
                               header_line);
      return;
    }

  finish_raw_case (self, label);
  snail_answer_free (self->raw_case.answer);
  self->raw_case =
      (SnailRawCase){ header_line, label, snail_answer_new (), self->raw_case.format_errors };
}

void
snail_splitter_end (SnailSplitter *self)
{
  SnailReport *report = self->report;
  const SnailJudgeInput *input = self->options->input;

  self->has_ended = TRUE;
  if (report->has_headers)
    finish_raw_case (self, SNAIL_NO_LABEL);
  else if (self->raw_case.answer->rows->len > 0)
    {
      snail_position_take (&report->position, self->raw_case.answer, &self->raw_case.format_errors);
      add_case (self, 0, self->raw_case.answer->rows->len);
    }

  snail_answer_free (self->raw_case.answer);
  snail_format_errors_clear (&self->raw_case.format_errors);

  /* The cases after a crash never ran, so they are not missing. */
  if (report->crash.kind != SNAIL_ERROR_NONE &&
      (input != NULL ? self->number <= input->sizes->len
                     : report->has_headers || report->n_cases == 0))
    report->crashed_case =
        (SnailMissingCase){ self->number,
                            snail_check_options_get_size (self->options, self->number) };
  else if (input != NULL)
    {
      snail_report_add_missing (report, self->options, self->number, input->sizes->len);
      report->stops_short = report->stops_short || self->number <= input->sizes->len;
    }
}
