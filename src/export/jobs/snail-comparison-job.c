/* A picture of an answer beside the spiral that it should be. */

#include <glib/gi18n.h>

#include "snail-comparison.h"
#include "snail-job-private.h"
#include "snail-report-messages.h"

typedef struct
{
  SnailJob job;
  SnailCase *answer;
} ComparisonJob;

static void
clear (SnailJob *job)
{
  ComparisonJob *self = (ComparisonJob *) job;

  snail_case_unref (self->answer);
}

static SnailCell
find_first_fault (const SnailCase *answer)
{
  if (answer->wrong_steps.count > 0)
    return snail_spiral_cell_of_step (&answer->spiral, answer->wrong_steps.items[0]);

  for (gint64 row = 0; row < answer->found->rows->len; row++)
    {
      SnailCell beyond = { row, row < answer->spiral.rows ? answer->spiral.cols : 0 };

      if (snail_case_is_wrong_at (answer, beyond))
        return beyond;
    }

  return (SnailCell){ 0, 0 };
}

/* The cells that both halves show. */
static SnailBlock
choose_block (const SnailCase *answer)
{
  gint64 most = snail_spiral_number_width (&answer->spiral) > 4 ? SNAIL_COMPARISON_SIDE / 2
                                                                : SNAIL_COMPARISON_SIDE;
  SnailCell fault = find_first_fault (answer);
  gint64 rows, cols;
  SnailBlock block;

  snail_case_get_extent (answer, &rows, &cols);
  block.rows = MIN (rows, most);
  block.cols = MIN (cols, most);
  block.first.row = CLAMP (fault.row - most / 2, 0, rows - block.rows);
  block.first.col = CLAMP (fault.col - most / 2, 0, cols - block.cols);
  return block;
}

static void
draw_comparison (const SnailJob *job, gint64 frame, const SnailView *view, SnailDrawing *drawing)
{
  const ComparisonJob *self = (const ComparisonJob *) job;
  const SnailCase *answer = self->answer;
  SnailComparison comparison = { answer->spiral, choose_block (answer) };
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);

  for (int row = 0; row < SNAIL_COMPARISON_SPAN; row++)
    for (int col = 0; col < SNAIL_COMPARISON_SPAN; col++)
      {
        SnailCell cell = { comparison.block.first.row + row - SNAIL_COMPARISON_RIM,
                           comparison.block.first.col + col - SNAIL_COMPARISON_RIM };

        if (MIN (cell.row, cell.col) < 0 || !snail_case_is_wrong_at (answer, cell))
          continue;

        comparison.found[row][col] =
            snail_answer_format_value (answer->found, snail_answer_get (answer->found, cell));
        g_ptr_array_add (texts, comparison.found[row][col]);
      }

  snail_draw_comparison (drawing, &comparison, &job->figure.style, view);
}

static SnailFrameWords
make_comparison_words (const SnailJob *job, gint64 frame)
{
  const ComparisonJob *self = (const ComparisonJob *) job;

  return (SnailFrameWords){ g_strdup (_ ("The answer beside the expected grid")),
                            snail_case_summarize (self->answer, job->figure.style.index_base) };
}

static const SnailJobClass comparison_class = {
  .kind = SNAIL_JOB_COMPARISON,
  .size = sizeof (ComparisonJob),
  .clear = clear,
  .suffix = "comparison",
  .draw = draw_comparison,
  .make_words = make_comparison_words,
};

SnailJob *
snail_comparison_job_new (const SnailFormat *format, const SnailFigure *figure, SnailCase *answer)
{
  ComparisonJob *self = snail_job_new (&comparison_class, format, figure);

  self->answer = snail_case_ref (answer);
  return &self->job;
}
