/* The rough shape of a text: its headers, its grids, and the lone numbers among them. That is
 * enough to tell where input could have been typed.
 */

#pragma once

#include <string.h>

#include "snail-line.h"

typedef enum
{
  SNAIL_PART_EDGE, /* Before the first part, or after the last. */
  SNAIL_PART_HEADER,
  SNAIL_PART_NUMBER,
  SNAIL_PART_ROWS, /* Lines of the same width. */
} SnailPartKind;

typedef struct
{
  SnailPartKind kind;
  SnailLine line;         /* Its first line, which starts with the prompt if there is one. */
  const char *start;      /* After the prompt. */
  const char *end;        /* Before a header that is glued to it. */
  SnailLine prompt_above; /* Its number is 0 if there is none. */
  gint64 width;
  gint64 height;
} SnailPart;

/* Returns an array of SnailPart with an edge at both ends. It goes no further than
 * @most parts and lines of words, and says in @is_whole whether that was enough. */
GArray *snail_outline_new (const char *text, gint64 most, gboolean *is_whole);

static inline gboolean
snail_part_has_prompt (const SnailPart *self)
{
  return self->start > self->line.start + strspn (self->line.start, " \t");
}
