/* Where each format keeps a figure's text. */

#pragma once

#include <gio/gio.h>

#include "snail-job.h"

/* The keyword of a PNG's text chunk. An SVG has the text in a metadata element. */
#define SNAIL_PNG_KEYWORD "Snail"

typedef enum
{
  SNAIL_PICTURE_OTHER_FORMAT,
  SNAIL_PICTURE_FOREIGN,
  SNAIL_PICTURE_DAMAGED,
} SnailPictureFault;

/* The text that the picture of @job carries, or NULL if it does not show a figure. */
char *snail_picture_make_text (const SnailJob *job);

/* Sets @error, and returns NULL. */
char *snail_picture_refuse (SnailPictureFault fault, GError **error);

/* These read to the end, so that a cut file is not taken for a whole one. */
char *snail_png_read_figure_text (GInputStream *stream, GCancellable *cancellable, GError **error);
char *snail_svg_read_figure_text (GInputStream *stream, GCancellable *cancellable, GError **error);
