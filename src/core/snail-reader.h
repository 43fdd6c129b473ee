/* The one reader of whatever people paste or save. */

#pragma once

#include <glib.h>

#define SNAIL_MAX_INPUT_MIB 64
#define SNAIL_MAX_INPUT_BYTES ((gint64) SNAIL_MAX_INPUT_MIB * 1024 * 1024)

gboolean snail_reader_check_size (gint64 n_bytes, GError **error);

/* Guesses the encoding of @bytes, and returns them as snail_reader_normalize () would. */
char *snail_reader_decode (GBytes *bytes, GError **error);

/* Leaves UTF-8 text looking the same, but with ASCII digits, signs, spaces and line feeds, and
 * without invisible characters or terminal colors. Lines keep their numbers. */
char *snail_reader_normalize (const char *text);

typedef struct
{
  const char *start;
  const char *end; /* Before the line feed and any blanks that trail. */
  gint64 number;   /* From 1. */
  const char *rest;
} SnailLine;

#define SNAIL_LINE_INIT(text) ((SnailLine){ .rest = (text) })

/* Moves to the next line of normalized text. */
gboolean snail_line_next (SnailLine *line);
gboolean snail_line_has_digit (const SnailLine *line);
