/* The rough shape of a text: its headers, its grids, and the lone numbers among them. That is
 * enough to tell where input could have been typed.
 */

#pragma once

#include <string.h>

#include "snail-line.h"

typedef enum
{
  SNAIL_PASSAGE_EDGE, /* Before the first passage, or after the last. */
  SNAIL_PASSAGE_HEADER,
  SNAIL_PASSAGE_NUMBER,
  SNAIL_PASSAGE_ROWS, /* Lines of the same width. */
} SnailPassageKind;

typedef struct
{
  SnailPassageKind kind;
  SnailLine line;         /* Its first line, which starts with the prompt if there is one. */
  const char *start;      /* After the prompt. */
  const char *end;        /* Before a header that is glued to it. */
  SnailLine prompt_above; /* Its number is 0 if there is none. */
  gint64 width;
  gint64 height;
} SnailPassage;

/* Returns an array of SnailPassage with an edge at both ends. It goes no further than
 * @most passages and lines of words, and says in @is_whole whether that was enough. */
GArray *snail_outline_new (const char *text, gint64 most, gboolean *is_whole);

static inline gboolean
snail_passage_has_prompt (const SnailPassage *self)
{
  return self->start > self->line.start + strspn (self->line.start, " \t");
}
