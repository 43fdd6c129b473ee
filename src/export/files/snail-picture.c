#include "snail-picture.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-error.h"
#include "snail-figure-text.h"
#include "snail-load.h"
#include "snail-picture-private.h"

#define PNG_SIGNATURE "\x89PNG"
#define UTF8_MARK "\xef\xbb\xbf"

char *
snail_picture_make_text (const SnailJob *job)
{
  SnailFigure figure = snail_job_peek_frame (job, 0);

  return snail_job_get_kind (job) == SNAIL_JOB_PICTURE ? snail_figure_to_text (&figure) : NULL;
}

char *
snail_picture_refuse (SnailPictureFault fault, GError **error)
{
  static const char *const messages[] = {
    [SNAIL_PICTURE_OTHER_FORMAT] =
        N_ ("This is not a PNG or SVG picture, and only those can be opened"),
    [SNAIL_PICTURE_FOREIGN] = N_ (
        "This picture holds no figure; Snail did not make it, or it was saved without its options"),
    [SNAIL_PICTURE_DAMAGED] = N_ ("This picture is cut short or damaged"),
  };

  g_set_error_literal (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID, _ (messages[fault]));
  return NULL;
}

static gboolean
starts_with (GBufferedInputStream *stream, const char *prefix)
{
  gsize size;
  const void *start = g_buffered_input_stream_peek_buffer (stream, &size);

  return size >= strlen (prefix) && memcmp (start, prefix, strlen (prefix)) == 0;
}

/* The contents tell the format, as a name can be anything. */
static char *
read_text (GInputStream *source, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = g_buffered_input_stream_new (source);
  GBufferedInputStream *buffer = G_BUFFERED_INPUT_STREAM (stream);
  gssize size = 1;

  while (size > 0 && g_buffered_input_stream_get_available (buffer) < strlen (PNG_SIGNATURE))
    size = g_buffered_input_stream_fill (buffer, -1, cancellable, error);

  if (size < 0)
    return NULL;
  if (starts_with (buffer, PNG_SIGNATURE))
    return snail_png_read_figure_text (stream, cancellable, error);

  /* An editor may have put a byte-order mark before the XML. */
  if (starts_with (buffer, UTF8_MARK))
    g_input_stream_skip (stream, strlen (UTF8_MARK), NULL, NULL);

  return snail_svg_read_figure_text (stream, cancellable, error);
}

gboolean
snail_picture_read (GInputStream *stream,
                    SnailFigure *figure,
                    char **notice,
                    GCancellable *cancellable,
                    GError **error)
{
  g_autofree char *text = read_text (stream, cancellable, error);

  return text != NULL && snail_figure_from_text (figure, text, notice, error);
}

gboolean
snail_picture_load (const char *path, SnailFigure *figure, char **notice, GError **error)
{
  g_autoptr (GInputStream) stream = snail_load_open (path, error);

  if (stream != NULL && snail_picture_read (stream, figure, notice, NULL, error))
    return TRUE;

  snail_load_prefix_error (error, path);
  return FALSE;
}
