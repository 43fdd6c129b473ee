#include "snail-statement.h"

#include <string.h>

#define BLANKS " \t\n"

typedef struct
{
  const char *code;
  int *lines; /* By byte. */
} Parser;

const char *
snail_code_find (const char *p, const char *stops)
{
  for (int depth = 0; *p != '\0'; p++)
    {
      if (depth == 0 && (strchr (stops, *p) != NULL || strchr (")]}", *p) != NULL))
        break;
      depth += (strchr ("([{", *p) != NULL) - (strchr (")]}", *p) != NULL);
    }

  return p;
}

gsize
snail_code_measure_name (const char *p)
{
  gsize length = 0;

  while (g_ascii_isalnum (p[length]) || p[length] == '_' || p[length] == '.' ||
         (guchar) p[length] >= 0x80)
    length++;

  return length;
}

static const char *
skip_blanks (const char *p)
{
  return p + strspn (p, BLANKS);
}

static const char *
skip_one (const char *p)
{
  return p + (*p != '\0');
}

static gboolean
take_word (const char **p, const char *word)
{
  if (snail_code_measure_name (*p) != strlen (word) || !g_str_has_prefix (*p, word))
    return FALSE;

  *p = skip_blanks (*p + strlen (word));
  return TRUE;
}

static SnailCodeSpan
trim (const Parser *self, const char *start, const char *end)
{
  start = MIN (skip_blanks (start), end);
  while (end > start && strchr (BLANKS, end[-1]) != NULL)
    end--;

  return (SnailCodeSpan){ (int) (start - self->code), (int) (end - self->code) };
}

static void
set_body (const Parser *self, SnailStatement *statement, const char *start, const char *end)
{
  statement->body = trim (self, start, end);
  if (statement->body.start < statement->body.end)
    {
      statement->body_first_line = self->lines[statement->body.start];
      statement->body_last_line = self->lines[statement->body.end - 1];
    }
}

/* A line goes on while a bracket is open. The braces of a block, as of a lambda, start afresh. */
static const char *
find_end (const char *p, gboolean has_braces)
{
  int depth = 0;

  for (; *p != '\0' && (*p != '\n' || depth > 0 || p[-1] == '\\'); p++)
    {
      if (has_braces && (*p == '{' || *p == '}'))
        depth = 0;
      else
        depth = MAX (depth + (strchr ("([{", *p) != NULL) - (strchr (")]}", *p) != NULL), 0);
    }

  return p;
}

/* Blocks by indentation */

static gsize
measure_indent (const Parser *self, const char *p)
{
  const char *start = p;

  while (start > self->code && start[-1] != '\n')
    start--;

  return p - start;
}

static const char *
skip_indented (const Parser *self, const char *end, gsize indent)
{
  while (*skip_blanks (end) != '\0' && measure_indent (self, skip_blanks (end)) > indent)
    end = find_end (skip_blanks (end), FALSE);

  return end;
}

static void
parse_indented (const Parser *self, SnailStatement *statement)
{
  const char *start = self->code + statement->span.start, *p = start;
  const char *end = self->code + statement->span.end;
  const char *colon = snail_code_find (p, ":\n");

  if (take_word (&p, "return"))
    {
      statement->kind = SNAIL_STATEMENT_RETURN;
      statement->expression = trim (self, MIN (p, end), end);
      return;
    }

  while (*colon == '\n' && colon < end)
    colon = snail_code_find (colon + 1, ":\n");
  if (colon >= end || *colon != ':')
    return;

  if (take_word (&p, "if") || take_word (&p, "elif"))
    statement->kind = SNAIL_STATEMENT_IF;
  else if (take_word (&p, "while"))
    statement->kind = SNAIL_STATEMENT_WHILE;
  else if (take_word (&p, "for") && (p = g_strstr_len (p, colon - p, " in ")) != NULL)
    statement->kind = SNAIL_STATEMENT_FOR_EACH;
  else
    return;

  statement->expression =
      trim (self, p + (statement->kind == SNAIL_STATEMENT_FOR_EACH ? strlen (" in") : 0), colon);
  set_body (self, statement, colon + 1, skip_indented (self, end, measure_indent (self, start)));
}

/* Blocks in braces */

static const char *
skip_braced_statement (const char *p)
{
  for (int n_ifs = 0;;)
    {
      const char *next;
      gboolean is_if;

      p = skip_blanks (p);
      is_if = take_word (&p, "if");
      n_ifs += is_if;
      if ((is_if || take_word (&p, "for") || take_word (&p, "while")) && *p == '(')
        {
          p = skip_one (snail_code_find (p + 1, ""));
          continue;
        }

      p = skip_one (*p == '{' ? snail_code_find (p + 1, "") : snail_code_find (p, ";"));
      next = skip_blanks (p);
      if (n_ifs-- == 0 || !take_word (&next, "else"))
        return p;
      p = next;
    }
}

static const char *
find_opening_brace (const Parser *self, const char *p)
{
  for (int depth = 0; p > self->code; p--)
    if ((depth += (*p == '}') - (*p == '{')) == 0)
      break;

  return p;
}

static void
parse_braced (const Parser *self, SnailStatement *statement)
{
  const char *start = self->code + statement->span.start;
  const char *p = skip_blanks (start + (*start == '}')), *close, *body;
  SnailStatementKind kind;

  take_word (&p, "else");
  if (p[snail_code_measure_name (p)] == ':')
    p = skip_blanks (p + snail_code_measure_name (p) + 1);
  if (p >= self->code + statement->span.end)
    return;

  if (take_word (&p, "return"))
    {
      statement->kind = SNAIL_STATEMENT_RETURN;
      statement->expression = trim (self, p, snail_code_find (p, ";"));
      return;
    }

  kind = take_word (&p, "if")      ? SNAIL_STATEMENT_IF
         : take_word (&p, "while") ? SNAIL_STATEMENT_WHILE
         : take_word (&p, "for")   ? SNAIL_STATEMENT_FOR
                                   : SNAIL_STATEMENT_PLAIN;
  if (kind == SNAIL_STATEMENT_PLAIN || *p++ != '(' || *(close = snail_code_find (p, "")) == '\0')
    return;

  if (kind == SNAIL_STATEMENT_FOR && *snail_code_find (p, ";") != ';')
    kind = SNAIL_STATEMENT_FOR_EACH;
  if (kind >= SNAIL_STATEMENT_FOR)
    p = MIN (skip_one (snail_code_find (p, kind == SNAIL_STATEMENT_FOR ? ";" : ":")), close);

  statement->kind = kind;
  statement->expression = trim (self, p, snail_code_find (p, ";"));
  body = skip_blanks (close + 1);
  if (*body == '{')
    set_body (self, statement, body + 1, snail_code_find (body + 1, ""));
  else if (*body != ';')
    set_body (self, statement, body, skip_braced_statement (body));
  else if (*start == '}')
    set_body (self, statement, find_opening_brace (self, start) + 1, start); /* do … while */
}

SnailStatement *
snail_statements_parse (const char *code, int n_lines, gboolean has_braces)
{
  SnailStatement *statements = g_new0 (SnailStatement, n_lines + 1);
  g_autofree int *lines = g_new (int, strlen (code) + 1);
  Parser self = { code, lines };

  lines[0] = 1;
  for (gsize i = 0; code[i] != '\0'; i++)
    lines[i + 1] = lines[i] + (code[i] == '\n');
  for (int line = 1; line <= n_lines; line++)
    statements[line].first_line = statements[line].last_line = line;

  for (const char *p = skip_blanks (code), *end; *p != '\0'; p = skip_blanks (end))
    {
      SnailStatement statement = { .span = trim (&self, p, end = find_end (p, has_braces)) };

      statement.first_line = lines[statement.span.start];
      statement.last_line = lines[statement.span.end - 1];
      (has_braces ? parse_braced : parse_indented) (&self, &statement);
      for (int line = statement.first_line; line <= statement.last_line; line++)
        statements[line] = statement;
    }

  return statements;
}
