#include "snail-case.h"

#include <glib/gi18n.h>

const SnailChoice snail_verdicts[] = {
  [SNAIL_VERDICT_CORRECT] = { "correct", N_ ("Correct") },
  [SNAIL_VERDICT_WRONG_FORMAT] = { "wrong-format", N_ ("Wrong format") },
  [SNAIL_VERDICT_WRONG_NUMBERS] = { "wrong-numbers", N_ ("Wrong numbers") },
  [SNAIL_VERDICT_CRASHED] = { "crashed", N_ ("Crashed") },
  [SNAIL_VERDICT_TIMED_OUT] = { "timed-out", N_ ("Timed out") },
  [SNAIL_VERDICT_NOT_COMPILED] = { "not-compiled", N_ ("Not compiled") },
  { NULL },
};

static void
list_add (SnailShortList *list, gint64 item)
{
  if (list->count < SNAIL_MAX_LISTED)
    list->items[list->count] = item;
  list->count++;
}

static void
blame_line_breaks (SnailCase *self)
{
  guint row = 0;

  while (row + 1 < self->found->rows->len &&
         snail_answer_get_row (self->found, row).length == self->spiral.cols)
    row++;

  snail_format_errors_add (&self->format_errors,
                           self->found->rows->len == 1 ? SNAIL_FORMAT_ERROR_ONE_LINE
                                                       : SNAIL_FORMAT_ERROR_LINE_BREAKS,
                           snail_answer_get_row (self->found, row).line);
  snail_answer_reshape (self->found, self->spiral.cols);
}

static void
blame_stray_rows (SnailCase *self)
{
  gint64 n_matched = 0;

  for (guint row = 0; row < self->found->rows->len; row++)
    {
      if (n_matched < self->spiral.rows &&
          snail_answer_row_matches (self->found, row, &self->spiral, n_matched))
        n_matched++;
      else
        snail_format_errors_add (&self->format_errors, SNAIL_FORMAT_ERROR_STRAY_LINE,
                                 snail_answer_get_row (self->found, row).line);
    }
}

/* For an answer that was shown to hold every right number, in order. */
static void
lay_out_rightly (SnailCase *self)
{
  snail_answer_free (self->found);
  self->found = snail_answer_new ();

  for (gint64 row = 0; row < self->spiral.rows; row++)
    {
      for (gint64 col = 0; col < self->spiral.cols; col++)
        snail_answer_add (self->found,
                          snail_spiral_number_of_cell (&self->spiral, (SnailCell){ row, col }), 0);
      snail_answer_end_row (self->found);
    }
}

/* Rows of zeros as wide as the grid are a part of its array, unless a whole empty grid comes first.
 * One zero or two on a line may as well be debug output. */
static gboolean
has_spare_rows (const SnailCase *self)
{
  const SnailAnswer *found = self->found;
  gint64 n_spare = found->rows->len - self->spiral.rows;
  gint64 n_zeros = -snail_spiral_has_number (&self->spiral, 0);

  for (guint i = 0; i < found->values->len; i++)
    n_zeros += g_array_index (found->values, gint64, i) == 0;

  return self->spiral.cols > 2 &&
         snail_answer_has_shape (found, found->rows->len, self->spiral.cols) &&
         n_zeros == n_spare * self->spiral.cols &&
         (n_spare < self->spiral.rows || snail_answer_row_matches (found, 0, &self->spiral, 0));
}

/* Where the fault is only in how the numbers are laid out, notes it and lays them out rightly. */
static void
straighten (SnailCase *self)
{
  const SnailAnswer *found = self->found;
  gboolean has_right_count = found->values->len == snail_spiral_count_cells (&self->spiral);

  if (snail_answer_has_shape (found, self->spiral.rows, self->spiral.cols))
    return;

  if (has_right_count &&
      (snail_answer_is_row_or_column (found) || snail_answer_reads_as (found, &self->spiral)))
    {
      blame_line_breaks (self);
    }
  else if (snail_answer_includes (found, &self->spiral) && !has_spare_rows (self))
    {
      blame_stray_rows (self);
      lay_out_rightly (self);
    }
  else if (snail_answer_lacks_spaces (found, &self->spiral))
    {
      snail_format_errors_add_rows (&self->format_errors, SNAIL_FORMAT_ERROR_NO_SPACES, found);
      lay_out_rightly (self);
    }
}

/* The work follows the size of the answer, however large the spiral. */
static void
compare_cells (SnailCase *self)
{
  const SnailSpiral *spiral = &self->spiral;
  gint64 n_wrong = snail_spiral_count_cells (spiral);

  for (guint row = 0; row < self->found->rows->len; row++)
    {
      for (guint col = 0; col < snail_answer_get_row (self->found, row).length; col++)
        {
          SnailCell cell = { row, col };

          if (!snail_spiral_contains (spiral, cell))
            self->n_surplus++;
          else if (!snail_case_is_wrong_at (self, cell))
            n_wrong--;
        }
    }

  for (gint64 step = 1; self->wrong_steps.count < MIN (n_wrong, SNAIL_MAX_LISTED); step++)
    if (snail_case_is_wrong_at (self, snail_spiral_cell_of_step (spiral, step)))
      list_add (&self->wrong_steps, step);

  self->wrong_steps.count = n_wrong;
}

static void
count_numbers (SnailCase *self)
{
  const GArray *values = self->found->values;
  gint64 n_cells = snail_spiral_count_cells (&self->spiral);
  g_autofree guint8 *times_seen = NULL;

  /* With most of the grid absent, a list of missing numbers would say nothing. */
  if (n_cells > 2 * (gint64) values->len)
    return;

  times_seen = g_new0 (guint8, n_cells);
  for (guint i = 0; i < values->len; i++)
    {
      gint64 value = g_array_index (values, gint64, i);

      if (snail_spiral_has_number (&self->spiral, value) &&
          times_seen[value - self->spiral.first] < 2)
        times_seen[value - self->spiral.first]++;
    }

  for (gint64 i = 0; i < n_cells; i++)
    if (times_seen[i] != 1)
      list_add (times_seen[i] == 0 ? &self->missing : &self->repeated, self->spiral.first + i);
}

/* Whether the cell that @number belongs in holds it. */
static gboolean
holds_own_number (const SnailCase *self, gint64 number)
{
  gint64 step = snail_spiral_step_of_number (&self->spiral, number);

  return snail_answer_get (self->found, snail_spiral_cell_of_step (&self->spiral, step)) == number;
}

/* Returns the first step whose number is only in a wrong cell, and that cell in @stray. */
static gint64
find_first_stray (const SnailCase *self, SnailCell *stray)
{
  gint64 first = G_MAXINT64;

  for (guint row = 0; row < self->found->rows->len; row++)
    {
      for (guint col = 0; col < snail_answer_get_row (self->found, row).length; col++)
        {
          SnailCell cell = { row, col };
          gint64 value = snail_answer_get (self->found, cell);

          if (snail_spiral_has_number (&self->spiral, value) &&
              snail_spiral_step_of_number (&self->spiral, value) < first &&
              !holds_own_number (self, value))
            {
              first = snail_spiral_step_of_number (&self->spiral, value);
              *stray = cell;
            }
        }
    }

  return first;
}

/* A walk that comes round again overwrites what it did right. So a cell that holds a later number,
 * which is missing from its own cell, does not count against it. */
static void
follow_walk (SnailCase *self)
{
  const SnailSpiral *spiral = &self->spiral;
  SnailDivergence *divergence = &self->divergence;
  gint64 first_stray = find_first_stray (self, &divergence->stray);

  for (gint64 step = 1; step < first_stray && step <= snail_spiral_count_cells (spiral); step++)
    {
      gint64 due = snail_spiral_number_of_step (spiral, step);
      gint64 value = snail_answer_get (self->found, snail_spiral_cell_of_step (spiral, step));

      if (value == due)
        divergence->step = step;
      else if (value < due || !snail_spiral_has_number (spiral, value) ||
               holds_own_number (self, value))
        break;
    }

  divergence->stray_step = first_stray < G_MAXINT64 ? first_stray : 0;
}

SnailCase *
snail_case_new (gint64 number,
                const SnailSpiral *spiral,
                SnailAnswer *found,
                const SnailFormatErrors *format_errors)
{
  SnailCase *self = g_atomic_rc_box_new (SnailCase);

  *self = (SnailCase){ .number = number, .spiral = *spiral, .found = found };
  snail_format_errors_merge (&self->format_errors, format_errors);
  straighten (self);
  compare_cells (self);

  if (snail_format_errors_get_line (&self->format_errors) > 0)
    self->verdict = SNAIL_VERDICT_WRONG_FORMAT;

  if (self->wrong_steps.count > 0 || self->n_surplus > 0)
    {
      self->verdict = SNAIL_VERDICT_WRONG_NUMBERS;
      count_numbers (self);
      follow_walk (self);
      self->pattern = snail_pattern_find (self->found, spiral, self->wrong_steps.items[0],
                                          self->wrong_steps.count);
    }

  return self;
}

SnailCase *
snail_case_ref (SnailCase *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_case (gpointer data)
{
  SnailCase *self = data;

  snail_answer_free (self->found);
  snail_format_errors_clear (&self->format_errors);
}

void
snail_case_unref (SnailCase *self)
{
  g_atomic_rc_box_release_full (self, clear_case);
}

gboolean
snail_case_is_wrong_at (const SnailCase *self, SnailCell cell)
{
  if (snail_spiral_contains (&self->spiral, cell))
    return snail_answer_get (self->found, cell) !=
           snail_spiral_number_of_cell (&self->spiral, cell);

  return cell.row < self->found->rows->len &&
         cell.col < snail_answer_get_row (self->found, cell.row).length;
}

void
snail_case_get_extent (const SnailCase *self, gint64 *rows, gint64 *cols)
{
  gint64 widest = snail_answer_find_greatest_width (self->found);

  *rows = MAX (self->spiral.rows, self->found->rows->len);
  *cols = MAX (self->spiral.cols, widest);
}
