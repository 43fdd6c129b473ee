/* Reads judge output, where the format counts: "#t", then rows with single spaces. */

#include <string.h>

#include "snail-lexer-private.h"
#include "snail-parsers-private.h"
#include "snail-splitter-private.h"

#define MAX_LABEL G_GINT64_CONSTANT (1000000000000)

typedef struct
{
  SnailSplitter splitter;
  gint64 bare_offset;
  gint64 n_bare; /* Headers so far that lack their "#". */
  gboolean has_started;
  gsize indent; /* Pasting can indent every line alike. */
} Parser;

void
snail_read_row (SnailAnswer *answer,
                SnailFormatErrors *format_errors,
                const SnailLine *line,
                const char *start,
                const char *end)
{
  gboolean seen[SNAIL_N_FORMAT_ERROR_KINDS] = { FALSE };
  const char *due = start + (start > line->start);

  for (SnailToken token = SNAIL_TOKEN_INIT (start); snail_token_next (&token, end);
       due = token.end + 1)
    {
      if (snail_token_is_cell (&token) || token.kind == SNAIL_TOKEN_WORD)
        snail_token_add_to_answer (&token, answer, line->number);
      else if (token.kind == SNAIL_TOKEN_OPEN || token.kind == SNAIL_TOKEN_CLOSE ||
               token.kind == SNAIL_TOKEN_CALL)
        seen[SNAIL_FORMAT_ERROR_BRACKETS] = TRUE;
      else if (*token.start == ',')
        seen[SNAIL_FORMAT_ERROR_COMMAS] = TRUE;
      else if (*token.start != '\t')
        seen[SNAIL_FORMAT_ERROR_SYMBOLS] = TRUE;

      seen[SNAIL_FORMAT_ERROR_SPACING] |= token.start != due || *token.start == '\t';
      seen[SNAIL_FORMAT_ERROR_NUMBER_SPELLING] |=
          token.kind == SNAIL_TOKEN_NUMBER && !token.is_plain;
    }
  snail_answer_end_row (answer);

  /* Uneven spaces around punctuation are no fault of their own. */
  if (seen[SNAIL_FORMAT_ERROR_BRACKETS] || seen[SNAIL_FORMAT_ERROR_COMMAS] ||
      seen[SNAIL_FORMAT_ERROR_SYMBOLS])
    seen[SNAIL_FORMAT_ERROR_SPACING] = FALSE;

  for (int kind = 0; kind < SNAIL_N_FORMAT_ERROR_KINDS; kind++)
    if (seen[kind])
      snail_format_errors_add (format_errors, kind, line->number);
}

static void
blame (Parser *self, const SnailLine *line, SnailFormatErrorKind kind)
{
  snail_format_errors_add (&self->splitter.raw_case.format_errors, kind, line->number);
}

/* Starts a raw case at the header that begins with @hash, and returns where that header ends. */
static const char *
read_header (Parser *self, const SnailLine *line, const char *hash, gboolean has_prefix)
{
  const char *digits = hash + 1 + strspn (hash + 1, " \t");
  char *p = (char *) digits;
  gint64 number = g_ascii_isdigit (digits[*digits == '-']) ? g_ascii_strtoll (digits, &p, 10) : 0;
  gint64 label = p > digits ? CLAMP (number, -MAX_LABEL, MAX_LABEL) : SNAIL_NO_LABEL;
  const char *end = label == SNAIL_NO_LABEL ? line->end : p + strspn (p, ":.");

  snail_splitter_start_raw_case (&self->splitter, label, line->number);

  if (has_prefix || label == SNAIL_NO_LABEL || digits != hash + 1 || end != p ||
      (*digits == '0' && p > digits + 1))
    blame (self, line, SNAIL_FORMAT_ERROR_HEADER_SPELLING);

  return end;
}

/* Reads a line of rows and headers. Without line breaks, a whole answer is one such line. */
static void
read_content (Parser *self, const SnailLine *line)
{
  const char *p = line->start;

  while (p < line->end)
    {
      const char *hash = snail_find_header (p, line->end);
      SnailLine part = { p, hash != NULL ? hash : line->end };
      SnailLineKind kind = snail_line_classify (&part);
      gboolean is_spaces = p + strspn (p, " \t") >= part.end;

      if (kind == SNAIL_LINE_DATA)
        {
          snail_read_row (self->splitter.raw_case.answer, &self->splitter.raw_case.format_errors,
                          line, p, part.end);
          if (p > line->start || hash != NULL)
            blame (self, line, SNAIL_FORMAT_ERROR_HEADER_NOT_ALONE);
        }
      else if (p > line->start && (hash == NULL || !is_spaces))
        {
          blame (self, line, SNAIL_FORMAT_ERROR_HEADER_SPELLING);
        }

      if (hash == NULL)
        break;
      p = read_header (self, line, hash, p == line->start && kind != SNAIL_LINE_DATA && hash > p);
    }
}

/* The number that @line holds if it holds nothing else, or -1. */
static gint64
get_lone_number (const SnailLine *line)
{
  char *end;
  gint64 number = g_ascii_strtoll (line->start, &end, 10);

  return g_ascii_isdigit (*line->start) && end == line->end ? number : -1;
}

/* Where headers lack their "#", returns how much their numbers exceed those of the cases, or -1. */
static gint64
find_bare_header_offset (const char *text)
{
  gint64 offset = -1, n_found = 0;
  gboolean has_rows = FALSE;

  for (SnailLine line = SNAIL_LINE_INIT (text); snail_line_next (&line);)
    {
      gint64 number = get_lone_number (&line);

      if (line.start == line.end)
        continue;
      if (offset < 0)
        offset = number == '#' + 1 ? '#' : 0;
      if (snail_line_has_header (&line) || (n_found == 0 && number != offset + 1))
        return -1;

      n_found += number == offset + n_found + 1;
      has_rows = has_rows || number < 0;
    }

  /* A lone 1 may also be the 1×1 grid. */
  return has_rows && (offset > 0 || n_found > 1) ? offset : -1;
}

static gboolean
read_bare_header (Parser *self, const SnailLine *line)
{
  if (self->bare_offset < 0 || get_lone_number (line) != self->bare_offset + self->n_bare + 1)
    return FALSE;

  snail_splitter_start_raw_case (&self->splitter, ++self->n_bare, line->number);
  blame (self, line,
         self->bare_offset > 0 ? SNAIL_FORMAT_ERROR_HEADER_AS_SUM
                               : SNAIL_FORMAT_ERROR_HEADER_WITHOUT_HASH);
  return TRUE;
}

static void
read_line (Parser *self, SnailLine line)
{
  gsize indent = strspn (line.start, " \t");
  gboolean is_content =
      self->splitter.report->has_headers
          ? snail_line_has_header (&line) || snail_line_classify (&line) == SNAIL_LINE_DATA
          : snail_find_header (line.start, line.end) == NULL &&
                snail_line_classify (&line) == SNAIL_LINE_DATA;

  if (!is_content)
    {
      blame (self, &line, SNAIL_FORMAT_ERROR_STRAY_LINE);
      return;
    }

  if (!self->has_started && line.start[indent] == '#')
    self->indent = indent;
  self->has_started = TRUE;
  line.start += MIN (indent, self->indent);

  if (!read_bare_header (self, &line))
    read_content (self, &line);
}

void
snail_read_output (SnailReport *report, const char *text, const SnailCheckOptions *options)
{
  Parser self = { snail_splitter_begin (report, options),
                  report->has_headers ? find_bare_header_offset (text) : -1 };

  for (SnailLine line = SNAIL_LINE_INIT (text); snail_line_next (&line);)
    if (line.start < line.end)
      read_line (&self, line);

  snail_splitter_end (&self.splitter);
}
