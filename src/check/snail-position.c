#include "snail-position.h"

static guint
measure_from_end (const SnailAnswer *answer, guint index)
{
  return index < answer->rows->len
             ? snail_answer_get_row (answer, answer->rows->len - 1 - index).length
             : 0;
}

guint
snail_position_read (SnailPosition *self, const SnailAnswer *answer, SnailFaults *faults)
{
  gboolean is_split = measure_from_end (answer, 0) == 1 && measure_from_end (answer, 1) == 1 &&
                      measure_from_end (answer, 2) > 1;
  guint n_rows = answer->rows->len - 1 - is_split;
  const gint64 *numbers;

  /* N is odd, so no row of the grid has two numbers. */
  if (n_rows == 0 || (measure_from_end (answer, 0) != 2 && !is_split))
    return answer->rows->len;

  numbers = &g_array_index (answer->values, gint64, answer->values->len - 2);
  self->line = snail_answer_get_row (answer, n_rows).line;
  self->found = (SnailCell){ numbers[0], numbers[1] };
  if (is_split)
    snail_faults_add (faults, SNAIL_FAULT_POSITION_SPLIT, self->line);

  return n_rows;
}

void
snail_position_judge (SnailPosition *self, const SnailSpiral *spiral, const SnailJudgeInput *input)
{
  SnailCell found = self->found;

  self->is_due = TRUE;
  self->is_known = input != NULL;
  if (input == NULL)
    {
      self->is_wrong =
          found.row < 1 || found.row > spiral->rows || found.col < 1 || found.col > spiral->cols;
      return;
    }

  self->sought = input->sought;
  self->expected = snail_judge_locate (spiral, input->sought);
  self->is_wrong = found.row != self->expected.row || found.col != self->expected.col;
}
