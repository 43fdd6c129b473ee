/* Lines text up in a terminal, where a Hangul syllable takes two columns. */

#pragma once

#include <glib.h>

int snail_count_columns (const char *text);

/* The spaces that fill @text up to @width columns. */
void snail_append_padding (GString *out, const char *text, int width);
