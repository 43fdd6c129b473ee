/* Finds the headers and the tokens in a line of an answer, whatever language printed it. */

#pragma once

#include "snail-answer.h"
#include "snail-line.h"

/* Whether @p is at what was meant for a header: "#1", "# 1" or "#{tc}", but not "# my grid". */
gboolean snail_is_header (const char *p);

/* The first header from @start up to @end, or NULL. */
const char *snail_find_header (const char *start, const char *end);

/* Whether @line starts with a header, perhaps as in "Case #1". */
gboolean snail_line_has_header (const SnailLine *line);

typedef enum
{
  SNAIL_TOKEN_NUMBER,
  SNAIL_TOKEN_ODD_NUMBER, /* A fraction, a spreadsheet's error, or too large for any spiral. */
  SNAIL_TOKEN_ADDRESS,    /* Such as "[I@1b6d3586", where an array was printed whole. */
  SNAIL_TOKEN_BLANK,      /* None, null, nan or a lone dot. */
  SNAIL_TOKEN_WORD,
  SNAIL_TOKEN_CALL, /* A word and its opening parenthesis, such as "array(". */
  SNAIL_TOKEN_OPEN,
  SNAIL_TOKEN_CLOSE,
  SNAIL_TOKEN_ELLIPSIS,
  SNAIL_TOKEN_PUNCTUATION, /* What some notation puts between or round its numbers. */
  SNAIL_TOKEN_SYMBOL,      /* Anything else but a space. */
} SnailTokenKind;

typedef struct
{
  SnailTokenKind kind;
  const char *start;
  const char *end;
  gint64 value;
  gboolean is_plain; /* A number written as printf's %d would. */
} SnailToken;

#define SNAIL_TOKEN_INIT(position) ((SnailToken){ .end = (position) })

/* Moves to the next token that starts before @limit. */
gboolean snail_token_next (SnailToken *token, const char *limit);

static inline gboolean
snail_token_is_cell (const SnailToken *token)
{
  return token->kind <= SNAIL_TOKEN_BLANK;
}

/* Adds a cell or a word to @answer. */
void snail_token_add_to_answer (const SnailToken *token, SnailAnswer *answer, gint64 line);

typedef enum
{
  SNAIL_LINE_RULE,  /* At most punctuation and dashes, such as a table's border. */
  SNAIL_LINE_WORDS, /* No numbers. */
  SNAIL_LINE_PROSE, /* Words with some numbers, such as "N = 3". */
  SNAIL_LINE_DATA,
} SnailLineKind;

SnailLineKind snail_line_classify (const SnailLine *line);
