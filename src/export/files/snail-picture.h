/* The figure that a PNG or SVG carries. */

#pragma once

#include "snail-job.h"

/* The keyword of a PNG's text chunk. An SVG has the text in a metadata element. */
#define SNAIL_PNG_KEYWORD "Snail"

/* The text that the picture of @job carries, or NULL if it does not show a figure. */
char *snail_picture_make_text (const SnailJob *job);

/* Reads @path, or standard input for "-", and is safe on any thread. It replaces @figure, which may
 * be all zeros, and sets @notice if the picture has options that this version does not know. A
 * failure changes nothing, and its error names the file. */
gboolean snail_picture_load (const char *path, SnailFigure *figure, char **notice, GError **error);
