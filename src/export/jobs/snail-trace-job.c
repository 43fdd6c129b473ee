/* The walk as text, a line for each step. */

#include "snail-job-private.h"
#include "snail-trace.h"

typedef struct
{
  SnailJob job;
  SnailSpiral spiral;
  int index_base;
} TraceJob;

static gint64
count_cells (const SnailJob *job)
{
  return snail_spiral_count_cells (&((const TraceJob *) job)->spiral);
}

static char *
describe (const SnailJob *job)
{
  return snail_job_describe_spiral (&((const TraceJob *) job)->spiral);
}

static void
write_text (const SnailJob *job, SnailWriter *writer)
{
  const TraceJob *self = (const TraceJob *) job;

  snail_trace_write (&self->spiral, self->index_base, writer);
}

static const SnailJobClass trace_class = {
  .kind = SNAIL_JOB_TRACE,
  .describe = describe,
  .count_cells = count_cells,
  .write_text = write_text,
};

SnailJob *
snail_trace_job_new (const SnailFormat *format, const SnailSpiral *spiral, int index_base)
{
  TraceJob *self = g_new (TraceJob, 1);

  *self = (TraceJob){ { &trace_class, format }, *spiral, index_base };
  return &self->job;
}
