/* The output that a judge expects for its input. */

#include "snail-job-private.h"
#include "snail-judge.h"

typedef struct
{
  SnailJob job;
  SnailSpiral variant;
  SnailJudgeInput *input;
} JudgeJob;

static char *
describe (const SnailJob *job)
{
  return g_strdup ("output");
}

static void
clear (SnailJob *job)
{
  snail_judge_input_unref (((JudgeJob *) job)->input);
}

static gint64
count_cells (const SnailJob *job)
{
  return snail_judge_count_cells (((const JudgeJob *) job)->input);
}

static void
write_text (const SnailJob *job, SnailWriter *writer)
{
  const JudgeJob *self = (const JudgeJob *) job;

  snail_judge_write_output (self->input, &self->variant, writer);
}

static const SnailJobClass judge_class = {
  .kind = SNAIL_JOB_JUDGE,
  .describe = describe,
  .clear = clear,
  .count_cells = count_cells,
  .write_text = write_text,
};

SnailJob *
snail_judge_job_new (const SnailFormat *format, const SnailSpiral *variant, SnailJudgeInput *input)
{
  JudgeJob *self = g_new (JudgeJob, 1);

  *self = (JudgeJob){ { &judge_class, format }, *variant, snail_judge_input_ref (input) };
  return &self->job;
}
