#include <math.h>

#include "snail-splitter-private.h"

static SnailSpiral
make_square (const SnailSplitter *self, gint64 size)
{
  SnailSpiral square = self->question->spiral;

  square.rows = square.cols = CLAMP (size, 1, SNAIL_MAX_SIDE);
  return square;
}

/* The size that the input gives to a case, or 0. */
static gint64
get_asked_size (const SnailSplitter *self, gint64 number)
{
  const SnailJudgeInput *input = self->question->input;

  return input != NULL && number >= 1 && number <= input->sizes->len
             ? g_array_index (input->sizes, int, number - 1)
             : 0;
}

static SnailSpiral
choose_spiral (const SnailSplitter *self, const SnailAnswer *answer)
{
  SnailSpiral by_count = make_square (self, lround (sqrt (answer->values->len)));
  SnailSpiral by_rows = make_square (self, answer->rows->len);
  SnailSpiral by_widest = make_square (self, snail_answer_find_greatest_width (answer));

  if (self->question->input != NULL)
    return make_square (self, get_asked_size (self, self->number));
  if (self->question->spiral.rows > 0)
    return self->question->spiral;

  if (snail_answer_lacks_spaces (answer, &by_rows))
    return by_rows;
  if (snail_answer_is_row_or_column (answer) || snail_answer_reads_as (answer, &by_count))
    return by_count;
  if (snail_answer_includes (answer, &by_widest))
    return by_widest;
  return make_square (self, snail_answer_find_usual_width (answer));
}

/* The size of the correct spiral that starts at @row, or 0. */
static guint
measure_square (const SnailSplitter *self, guint row)
{
  const SnailAnswer *answer = self->block.answer;
  SnailSpiral square =
      make_square (self, row < answer->rows->len ? snail_answer_get_row (answer, row).length : 1);

  for (gint64 i = 0; i < square.rows; i++)
    if (!snail_answer_row_matches (answer, row + i, &square, i))
      return 0;

  return (guint) square.rows;
}

/* How many rows from @row make one case, when the header of the next may be missing. */
static guint
measure_case (const SnailSplitter *self, guint row)
{
  const SnailAnswer *answer = self->block.answer;
  gint64 size = get_asked_size (self, self->number);
  gint64 next_size = get_asked_size (self, self->number + 1);
  guint end = row;

  if (self->question->input == NULL)
    {
      end += measure_square (self, row);
      return end > row && measure_square (self, end) > 0 ? end - row : answer->rows->len - row;
    }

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
  gint64 label = self->block.label + self->counts_from_zero;
  gint64 size = get_asked_size (self, label);

  if (label > self->number && size > 0 && size != get_asked_size (self, self->number) &&
      self->block.answer->values->len == size * size)
    {
      self->report->n_missing += label - self->number;
      self->number = label;
    }
}

static void
check_label (SnailSplitter *self)
{
  SnailBlock *block = &self->block;

  if (self->number == 1 && block->label == 0)
    self->counts_from_zero = TRUE;
  else
    skip_missing_cases (self);

  if (self->counts_from_zero && block->label == self->number - 1)
    snail_faults_add (&block->faults, SNAIL_FAULT_HEADER_FROM_ZERO, block->header_line);
  else if (block->label != self->number && block->label != SNAIL_NO_LABEL)
    snail_faults_add (&block->faults, SNAIL_FAULT_HEADER_NUMBER, block->header_line);
}

static void
add_case (SnailSplitter *self, guint first_row, guint n_rows)
{
  SnailBlock *block = &self->block;

  if (first_row > 0 || block->header_line == 0)
    snail_faults_add (&block->faults, SNAIL_FAULT_NO_HEADER,
                      snail_answer_get_row (block->answer, first_row).line);

  if (self->question->input != NULL && self->number > self->question->input->sizes->len)
    {
      self->report->n_extra++;
    }
  else
    {
      SnailAnswer *answer = snail_answer_copy_rows (block->answer, first_row, n_rows);
      SnailSpiral spiral = choose_spiral (self, answer);

      snail_report_add_case (self->report,
                             snail_case_new (self->number, &spiral, answer, &block->faults));
    }

  block->faults = (SnailFaults){ 0 };
  self->number++;
}

/* Faults that belong to no case stay in the block, and so pass to the next. */
static void
finish_block (SnailSplitter *self, gint64 next_label)
{
  SnailBlock *block = &self->block;
  guint n_rows = block->answer->rows->len;
  guint row = 0;

  if (block->header_line == 0 && (n_rows == 0 || next_label == 0 || next_label == 1))
    {
      snail_faults_add_rows (&block->faults, SNAIL_FAULT_STRAY_LINE, block->answer);
      return;
    }

  check_label (self);
  do
    {
      gboolean next_has_header = next_label + self->counts_from_zero == self->number + 1;
      guint count = next_has_header ? n_rows - row : measure_case (self, row);

      add_case (self, row, count);
      row += count;
    }
  while (row < n_rows);
}

SnailSplitter
snail_splitter_begin (SnailReport *report, const SnailQuestion *question)
{
  return (SnailSplitter){
    report, question, { .label = SNAIL_NO_LABEL, .answer = snail_answer_new () }, .number = 1
  };
}

void
snail_splitter_start_block (SnailSplitter *self, gint64 label, gint64 header_line)
{
  finish_block (self, label);
  snail_answer_free (self->block.answer);
  self->block = (SnailBlock){ header_line, label, snail_answer_new (), self->block.faults };
}

void
snail_splitter_end (SnailSplitter *self)
{
  finish_block (self, SNAIL_NO_LABEL);
  snail_answer_free (self->block.answer);

  if (self->question->input != NULL)
    self->report->n_missing += MAX (self->question->input->sizes->len + 1 - self->number, 0);
}
