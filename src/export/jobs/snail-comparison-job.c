/* A picture of an answer beside the spiral that it should be. */

#include <glib/gi18n.h>

#include "snail-advice.h"
#include "snail-comparison.h"
#include "snail-job-private.h"

typedef struct
{
  SnailJob job;
  SnailFigure look;
  SnailCase *answer;
} ComparisonJob;

static char *
describe (const SnailJob *job)
{
  return g_strdup ("comparison");
}

static void
clear (SnailJob *job)
{
  ComparisonJob *self = (ComparisonJob *) job;

  snail_figure_clear (&self->look);
  snail_case_unref (self->answer);
}

static SnailFigure
peek_frame (const SnailJob *job, gint64 frame)
{
  return ((const ComparisonJob *) job)->look;
}

static void
draw (const SnailJob *job, gint64 frame, const SnailView *view, SnailDrawing *drawing)
{
  const ComparisonJob *self = (const ComparisonJob *) job;

  snail_draw_comparison (drawing, self->answer, &self->look.style, view);
}

static SnailFrameWords
make_words (const SnailJob *job, gint64 frame)
{
  const ComparisonJob *self = (const ComparisonJob *) job;

  return (SnailFrameWords){ g_strdup (_ ("The answer beside the expected grid")),
                            snail_advice_sum_up_case (self->answer, self->look.style.index_base) };
}

static const SnailJobClass comparison_class = {
  .kind = SNAIL_JOB_COMPARISON,
  .describe = describe,
  .clear = clear,
  .peek_frame = peek_frame,
  .draw = draw,
  .make_words = make_words,
};

SnailJob *
snail_comparison_job_new (const SnailFormat *format, const SnailFigure *look, SnailCase *answer)
{
  ComparisonJob *self = g_new (ComparisonJob, 1);

  *self = (ComparisonJob){ { &comparison_class, format },
                           snail_figure_copy (look),
                           snail_case_ref (answer) };
  return &self->job;
}
