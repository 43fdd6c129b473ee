/* The output that a judge expects for its input. */

#include "snail-job-private.h"
#include "snail-judge.h"

typedef struct
{
  SnailJob job;
  SnailSpiral variant;
  GArray *sizes;
} JudgeJob;

static char *
describe (const SnailJob *job)
{
  return g_strdup ("output");
}

static void
clear (SnailJob *job)
{
  g_array_unref (((JudgeJob *) job)->sizes);
}

static gint64
count_cells (const SnailJob *job)
{
  return snail_judge_count_cells (((const JudgeJob *) job)->sizes);
}

static void
write_text (const SnailJob *job, SnailWriter *writer)
{
  const JudgeJob *self = (const JudgeJob *) job;

  snail_judge_write_output (self->sizes, &self->variant, writer);
}

static const SnailJobClass judge_class = {
  .kind = SNAIL_JOB_JUDGE,
  .describe = describe,
  .clear = clear,
  .count_cells = count_cells,
  .write_text = write_text,
};

SnailJob *
snail_judge_job_new (const SnailFormat *format, const SnailSpiral *variant, GArray *sizes)
{
  JudgeJob *self = g_new (JudgeJob, 1);

  *self = (JudgeJob){ { &judge_class, format }, *variant, g_array_ref (sizes) };
  return &self->job;
}
