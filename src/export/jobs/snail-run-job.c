/* A picture of one point of a student's run. */

#include <glib/gi18n.h>

#include "snail-job-private.h"

typedef struct
{
  SnailJob job;
  SnailRunPicture *picture;
} RunJob;

static void
clear (SnailJob *job)
{
  RunJob *self = (RunJob *) job;

  snail_run_picture_free (self->picture);
}

static void
draw_run (const SnailJob *job, gint64 frame, const SnailView *view, SnailDrawing *drawing)
{
  const RunJob *self = (const RunJob *) job;

  snail_run_picture_draw (self->picture, drawing, &job->figure.style, view);
}

static SnailFrameWords
make_run_words (const SnailJob *job, gint64 frame)
{
  const RunJob *self = (const RunJob *) job;

  return (SnailFrameWords){ g_strdup (_ ("The grid as the program has filled it")),
                            g_strdup (snail_run_picture_get_sentences (self->picture)) };
}

static const SnailJobClass run_class = {
  .kind = SNAIL_JOB_COMPARISON,
  .size = sizeof (RunJob),
  .clear = clear,
  .fills_slide = TRUE,
  .suffix = "run",
  .draw = draw_run,
  .make_words = make_run_words,
};

SnailJob *
snail_run_job_new (const SnailFormat *format,
                   const SnailFigure *figure,
                   SnailExecution *execution,
                   const SnailSnapshot *snapshot)
{
  RunJob *self = snail_job_new (&run_class, format, figure);

  self->picture = snail_run_picture_new (execution, snapshot);
  return &self->job;
}
