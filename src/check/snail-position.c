#include "snail-position.h"

#include <math.h>

static guint
measure_from_end (const SnailAnswer *answer, guint index)
{
  return index < answer->rows->len
             ? snail_answer_get_row (answer, answer->rows->len - 1 - index).length
             : 0;
}

static gboolean
is_odd_square (gint64 count)
{
  gint64 side = lround (sqrt ((double) MAX (count, 0)));

  return side * side == count && side % 2 == 1;
}

/* N is odd, so no row of the grid has two numbers. */
static gboolean
ends_in_position (const SnailAnswer *answer)
{
  guint last = measure_from_end (answer, 0);

  return is_odd_square ((gint64) answer->values->len - 2) || (last == 2 && answer->rows->len > 1) ||
         (last == 1 && measure_from_end (answer, 1) == 1 && measure_from_end (answer, 2) > 1);
}

void
snail_position_take (SnailPosition *self, SnailAnswer *answer, SnailFormatErrors *format_errors)
{
  guint last = measure_from_end (answer, 0);
  const gint64 *numbers;

  if (!ends_in_position (answer))
    return;

  numbers = &g_array_index (answer->values, gint64, answer->values->len - 2);
  self->line = snail_answer_get_row (answer, answer->rows->len - 1 - (last == 1)).line;
  self->found = (SnailCell){ numbers[0], numbers[1] };
  if (last != 2)
    snail_format_errors_add (format_errors,
                             last == 1 ? SNAIL_FORMAT_ERROR_POSITION_SPLIT
                                       : SNAIL_FORMAT_ERROR_POSITION_NOT_ALONE,
                             self->line);

  snail_answer_drop_last (answer, 2);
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
  self->is_wrong = !snail_cells_equal (found, self->expected);
}
