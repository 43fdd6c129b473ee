/* Lines text up in a terminal, where a Hangul syllable takes two columns. */

#pragma once

#include <glib.h>

int snail_count_columns (const char *text);

/* The spaces that fill @text up to @width columns. */
void snail_append_padding (GString *out, const char *text, int width);

/* A student's text must not steer the terminal, so what cannot be printed becomes "?", but for the
 * characters in @allowed. */
char *snail_make_printable (const char *text, const char *allowed);
