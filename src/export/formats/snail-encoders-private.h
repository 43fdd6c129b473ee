/* The encoders that the table in snail-format.c names, and what they share. */

#pragma once

#include "snail-format.h"

SnailEncodeFunc snail_encode_png;
SnailEncodeFunc snail_encode_svg;
SnailEncodeFunc snail_encode_pdf;
SnailEncodeFunc snail_encode_gif;
SnailEncodeFunc snail_encode_pptx;
SnailEncodeFunc snail_encode_text;

/* The end of a library's write callback, which has no way to pass on a GError. */
typedef struct
{
  GOutputStream *stream;
  GError *error;
} SnailSink;

gboolean snail_sink_write (SnailSink *self, const void *data, gsize size);

/* Reports progress. Returns FALSE once a write has failed or the work is canceled. */
gboolean
snail_sink_go_on (SnailSink *self, const SnailProgress *progress, gint64 done, gint64 total);

/* Returns the first error, making one of @failure if the library failed by itself. */
gboolean snail_sink_finish (SnailSink *self, const char *failure, GError **error);

/* Undoes cairo's premultiplied alpha. */
static inline guint32
snail_pixel_unpremultiply (guint32 pixel)
{
  guint32 alpha = pixel >> 24;
  guint32 straight = alpha << 24;

  if (alpha == 0 || alpha == 0xff)
    return pixel;

  for (int shift = 0; shift < 24; shift += 8)
    straight |= ((pixel >> shift & 0xff) * 0xff + alpha / 2) / alpha << shift;

  return straight;
}
