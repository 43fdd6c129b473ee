/* The walk as text, a line for each step. */

#include "snail-job-private.h"
#include "snail-trace.h"

static void
write_trace (const SnailJob *self, SnailWriter *writer)
{
  snail_trace_write (&self->figure.spiral, self->figure.style.index_base, writer);
}

static const SnailJobClass trace_class = {
  .kind = SNAIL_JOB_TRACE,
  .names_size = TRUE,
  .write_text = write_trace,
};

SnailJob *
snail_trace_job_new (const SnailFormat *format, const SnailSpiral *spiral, int index_base)
{
  return snail_job_new (&trace_class, format,
                        &(SnailFigure){ *spiral, .style.index_base = index_base });
}
