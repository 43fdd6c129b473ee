/* Brings back the figure that a PNG or SVG carries. These calls block, and are safe on any thread.
 *
 * They replace @figure, which may be all zeros, or on failure leave it alone. They set @notice if
 * the picture has options that this version does not know.
 */

#pragma once

#include <gio/gio.h>

#include "snail-job.h"

/* The keyword of a PNG's text chunk. An SVG has the text in a metadata element. */
#define SNAIL_PNG_KEYWORD "Snail"

/* The text that the picture of @job carries, or NULL if it does not show a figure. */
char *snail_picture_make_text (const SnailJob *job);

gboolean snail_picture_read (GInputStream *stream,
                             SnailFigure *figure,
                             char **notice,
                             GCancellable *cancellable,
                             GError **error);

/* Reads @path, or standard input for "-". Errors name the file. */
gboolean snail_picture_load (const char *path, SnailFigure *figure, char **notice, GError **error);
