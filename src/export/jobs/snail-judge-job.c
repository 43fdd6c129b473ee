/* The output that a judge expects for its input. */

#include "snail-job-private.h"

typedef struct
{
  SnailJob job;
  SnailJudgeInput *input;
} JudgeJob;

static void
clear (SnailJob *job)
{
  JudgeJob *self = (JudgeJob *) job;

  snail_judge_input_unref (self->input);
}

static gint64
count_judge_cells (const SnailJob *job)
{
  const JudgeJob *self = (const JudgeJob *) job;

  return snail_judge_count_cells (self->input);
}

static void
write_judge (const SnailJob *job, SnailWriter *writer)
{
  const JudgeJob *self = (const JudgeJob *) job;

  snail_judge_write_output (self->input, &job->figure.spiral, writer);
}

static const SnailJobClass judge_class = {
  .kind = SNAIL_JOB_JUDGE,
  .size = sizeof (JudgeJob),
  .clear = clear,
  .suffix = "output",
  .count_cells = count_judge_cells,
  .write_text = write_judge,
};

SnailJob *
snail_judge_job_new (const SnailFormat *format, const SnailSpiral *variant, SnailJudgeInput *input)
{
  JudgeJob *self = snail_job_new (&judge_class, format, &(SnailFigure){ *variant });

  self->input = snail_judge_input_ref (input);
  return &self->job;
}
