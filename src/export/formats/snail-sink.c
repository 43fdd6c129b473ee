/* Carries what cairo, libpng or giflib writes to a stream, and keeps the first error for the
 * encoder. */

#include <glib/gi18n.h>

#include "snail-encoders-private.h"

gboolean
snail_sink_write (SnailSink *self, const void *data, gsize size)
{
  return self->error == NULL &&
         g_output_stream_write_all (self->stream, data, size, NULL, NULL, &self->error);
}

gboolean
snail_sink_go_on (SnailSink *self, const SnailProgress *progress, gint64 done, gint64 total)
{
  return self->error == NULL &&
         snail_progress_update (progress, (double) done / (double) total, &self->error);
}

gboolean
snail_sink_finish (SnailSink *self, const char *failure, GError **error)
{
  if (self->error == NULL && failure == NULL)
    return TRUE;

  if (self->error != NULL)
    g_propagate_error (error, g_steal_pointer (&self->error));
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Could not make the picture: %s"),
                 failure);

  return FALSE;
}
