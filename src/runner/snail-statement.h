/* As much of a program's syntax as it takes to follow its run: where each statement lies, what it
 * tests, and which lines run if that is true.
 */

#pragma once

#include <glib.h>

/* Bytes of a text, from @start up to but not including @end. */
typedef struct
{
  int start;
  int end;
} SnailCodeSpan;

typedef enum
{
  SNAIL_STATEMENT_PLAIN,
  SNAIL_STATEMENT_RETURN,
  SNAIL_STATEMENT_IF,
  SNAIL_STATEMENT_WHILE,    /* This and the rest are loops. */
  SNAIL_STATEMENT_FOR,      /* Java's, with a test between semicolons. */
  SNAIL_STATEMENT_FOR_EACH, /* Its expression is what it goes through. */
} SnailStatementKind;

/* A line, with those that continue it. */
typedef struct
{
  SnailStatementKind kind;
  int first_line;
  int last_line;
  SnailCodeSpan span;
  SnailCodeSpan expression; /* The test, or the value that is returned. */
  SnailCodeSpan body;
  int body_first_line; /* Both are 0 if the body is empty. */
  int body_last_line;
} SnailStatement;

/* Returns a statement for each line from 1, in @code that has blank comments and strings. */
SnailStatement *snail_statements_parse (const char *code, int n_lines, gboolean has_braces);

/* The first of @stops from @p on that is outside all brackets which open there, or else the
 * bracket that closes one from before, or the end. */
const char *snail_code_find (const char *p, const char *stops);

/* The length of the name at @p, with any dots in it. */
gsize snail_code_measure_name (const char *p);

static inline gboolean
snail_statement_is_loop (const SnailStatement *self)
{
  return self->kind >= SNAIL_STATEMENT_WHILE;
}

static inline gboolean
snail_statement_holds_line (const SnailStatement *self, int line)
{
  return line >= self->body_first_line && line <= self->body_last_line;
}
