/* A figure as GKeyFile text, which its pictures carry. docs/picture-format.md has the format. */

#pragma once

#include "snail-figure.h"

#define SNAIL_FIGURE_GROUP "Snail"

char *snail_stored_text_write (const SnailFigure *self);

/* Replaces @self, or on failure leaves it alone. Sets @notice if something unknown was skipped. */
gboolean
snail_stored_text_read (SnailFigure *self, const char *text, char **notice, GError **error);
