#include "snail-tally.h"

#include "snail-mistake.h"

SnailTally *
snail_tally_new (void)
{
  SnailTally *self = g_new0 (SnailTally, 1);

  self->sizes = g_array_new (FALSE, FALSE, sizeof (SnailCell));
  self->numbers = g_array_new (FALSE, FALSE, sizeof (gint64));
  return self;
}

static void
forget_numbers (SnailTally *self)
{
  g_clear_pointer (&self->sizes, g_array_unref);
  g_clear_pointer (&self->numbers, g_array_unref);
}

void
snail_tally_free (SnailTally *self)
{
  forget_numbers (self);
  g_free (self);
}

void
snail_tally_add (SnailTally *self, const SnailCase *test_case)
{
  SnailCell size = { test_case->spiral.rows, test_case->spiral.cols };

  if (test_case->verdict == SNAIL_VERDICT_WRONG_NUMBERS)
    {
      self->n_wrong[size.row % 2]++;
      self->least_wrong = self->least_wrong > 0 ? MIN (self->least_wrong, size.row) : size.row;
    }
  else
    {
      self->n_right[size.row % 2] += size.row > 2;
      self->greatest_right = MAX (self->greatest_right, size.row);
    }

  if (size.row == size.col && size.row <= SNAIL_MAX_JUDGE_SIDE)
    self->was_tried[size.row] = TRUE;

  if (MAX (size.row, size.col) > SNAIL_MAX_MISTAKE_SIDE ||
      !snail_answer_has_shape (test_case->found, size.row, size.col))
    forget_numbers (self);

  if (self->sizes != NULL)
    {
      g_array_append_val (self->sizes, size);
      g_array_append_vals (self->numbers, test_case->found->values->data,
                           test_case->found->values->len);
    }
}

SnailTrend
snail_tally_get_trend (const SnailTally *self)
{
  gint64 n_wrong = self->n_wrong[0] + self->n_wrong[1];

  for (int parity = 0; parity < 2; parity++)
    if (n_wrong > 1 && self->n_wrong[parity] == n_wrong && self->n_right[parity] == 0 &&
        self->n_right[!parity] > 0)
      return parity == 1 ? SNAIL_TREND_ODD : SNAIL_TREND_EVEN;

  if (self->greatest_right > 0 && self->least_wrong > self->greatest_right)
    return SNAIL_TREND_LARGER;

  return SNAIL_TREND_NONE;
}
