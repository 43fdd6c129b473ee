/* Brings back the figure that a PNG or SVG carries. These calls block, and are safe on any thread.
 *
 * They replace @figure, which may be all zeros, or on failure leave it alone. They set @notice if
 * the picture has options that this version does not know.
 */

#pragma once

#include <gio/gio.h>

#include "snail-figure.h"

gboolean snail_picture_read (GInputStream *stream,
                             SnailFigure *figure,
                             char **notice,
                             GCancellable *cancellable,
                             GError **error);

/* Reads @path, or standard input for "-". Errors name the file. */
gboolean snail_picture_load (const char *path, SnailFigure *figure, char **notice, GError **error);
