/* Connects a job's text to a stream. */

#include "snail-encoders-private.h"

typedef struct
{
  GOutputStream *stream;
  const SnailProgress *progress;
} Sink;

static gboolean
write_cb (const char *data, gsize size, double fraction, gpointer user_data, GError **error)
{
  const Sink *sink = user_data;

  return snail_progress_update (sink->progress, fraction, error) &&
         g_output_stream_write_all (sink->stream, data, size, NULL, NULL, error);
}

gboolean
snail_encode_text (const SnailJob *job,
                   GOutputStream *stream,
                   const SnailProgress *progress,
                   GError **error)
{
  Sink sink = { stream, progress };
  g_autoptr (SnailWriter) writer = snail_writer_new (snail_job_count_cells (job), write_cb, &sink);

  snail_job_write_text (job, writer);
  return snail_writer_finish (writer, error);
}
