/* Connects the core's text formats to a stream. */

#include "snail-encoders-private.h"
#include "snail-judge.h"
#include "snail-trace.h"

typedef struct
{
  GOutputStream *stream;
  const SnailMonitor *monitor;
} Sink;

static gboolean
write_cb (const char *data, gsize size, double fraction, gpointer user_data, GError **error)
{
  const Sink *sink = user_data;

  return snail_monitor_update (sink->monitor, fraction, error) &&
         g_output_stream_write_all (sink->stream, data, size, NULL, NULL, error);
}

gboolean
snail_encode_text (const SnailJob *job,
                   GOutputStream *stream,
                   const SnailMonitor *monitor,
                   GError **error)
{
  const SnailFigure *figure = &job->figure;
  Sink sink = { stream, monitor };
  g_autoptr (SnailWriter) writer = snail_writer_new (snail_job_count_cells (job), write_cb, &sink);

  if (job->kind == SNAIL_JOB_JUDGE)
    snail_judge_write_output (job->sizes, &figure->spiral, writer);
  else if (job->kind == SNAIL_JOB_TRACE)
    snail_trace_write (&figure->spiral, figure->style.index_base, writer);
  else
    snail_table_write (&figure->spiral, figure->step, job->format->table_style, writer);

  return snail_writer_finish (writer, error);
}
