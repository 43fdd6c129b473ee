/* Walks over the lines of a text without copying them. */

#pragma once

#include <glib.h>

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
