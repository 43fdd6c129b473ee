/* Reads judge output, where the format counts: "#t", then rows with single spaces. */

#include <string.h>

#include "snail-lexer-private.h"
#include "snail-parsers-private.h"
#include "snail-splitter-private.h"

#define MAX_LABEL G_GINT64_CONSTANT (1000000000000)

typedef struct
{
  SnailSplitter splitter;
  gboolean has_started;
  gboolean is_fenced; /* A Markdown code block is open. */
  gsize indent;       /* Pasting can indent every line alike. */
  gint64 last_blank_line;
} Parser;

static void
read_row (Parser *self, const SnailLine *line, const char *start, const char *end)
{
  gboolean seen[SNAIL_N_FAULT_KINDS] = { FALSE };
  const char *due = start + (start > line->start);

  for (SnailToken token = SNAIL_TOKEN_INIT (start); snail_token_next (&token, end);
       due = token.end + 1)
    {
      if (snail_token_is_cell (&token) || token.kind == SNAIL_TOKEN_WORD)
        snail_token_add_to_answer (&token, self->splitter.block.answer, line->number);
      else if (token.kind == SNAIL_TOKEN_OPEN || token.kind == SNAIL_TOKEN_CLOSE ||
               token.kind == SNAIL_TOKEN_CALL)
        seen[SNAIL_FAULT_BRACKETS] = TRUE;
      else if (*token.start == ',')
        seen[SNAIL_FAULT_COMMAS] = TRUE;
      else if (*token.start != '\t')
        seen[SNAIL_FAULT_SYMBOLS] = TRUE;

      seen[SNAIL_FAULT_SPACING] |= token.start != due || *token.start == '\t';
      seen[SNAIL_FAULT_NUMBER_SPELLING] |= token.kind == SNAIL_TOKEN_NUMBER && !token.is_plain;
    }
  snail_answer_end_row (self->splitter.block.answer);

  /* Uneven spaces around punctuation are no fault of their own. */
  if (seen[SNAIL_FAULT_BRACKETS] || seen[SNAIL_FAULT_COMMAS] || seen[SNAIL_FAULT_SYMBOLS])
    seen[SNAIL_FAULT_SPACING] = FALSE;

  for (int kind = 0; kind < SNAIL_N_FAULT_KINDS; kind++)
    if (seen[kind])
      snail_faults_add (&self->splitter.block.faults, kind, line->number);
}

/* Starts a block at the header that begins with @hash, and returns where that header ends. */
static const char *
read_header (Parser *self, const SnailLine *line, const char *hash, gboolean has_prefix)
{
  const char *digits = hash + 1 + strspn (hash + 1, " \t");
  const char *p = digits + strspn (digits, "0123456789");
  gint64 label = p > digits ? MIN (g_ascii_strtoll (digits, NULL, 10), MAX_LABEL) : SNAIL_NO_LABEL;
  const char *end = label == SNAIL_NO_LABEL ? line->end : p + strspn (p, ":.");

  snail_splitter_start_block (&self->splitter, label, line->number);

  if (has_prefix || label == SNAIL_NO_LABEL || digits != hash + 1 || end != p ||
      (*digits == '0' && p > digits + 1))
    snail_faults_add (&self->splitter.block.faults, SNAIL_FAULT_HEADER_SPELLING, line->number);

  return end;
}

static const char *
find_hash (const char *start, const char *end)
{
  return start < end ? memchr (start, '#', end - start) : NULL;
}

/* Reads a line of rows and headers. Without line breaks, a whole answer is one such line. */
static void
read_content (Parser *self, const SnailLine *line)
{
  const char *p = line->start;

  while (p < line->end)
    {
      const char *hash = find_hash (p, line->end);
      SnailLine part = { p, hash != NULL ? hash : line->end };
      SnailLineKind kind = snail_line_classify (&part);
      gboolean is_spaces = p + strspn (p, " \t") >= part.end;

      if (kind == SNAIL_LINE_DATA)
        {
          read_row (self, line, p, part.end);
          if (p > line->start || hash != NULL)
            snail_faults_add (&self->splitter.block.faults, SNAIL_FAULT_HEADER_NOT_ALONE,
                              line->number);
        }
      else if (p > line->start && (hash == NULL || !is_spaces))
        {
          snail_faults_add (&self->splitter.block.faults, SNAIL_FAULT_HEADER_SPELLING,
                            line->number);
        }

      if (hash == NULL)
        break;
      p = read_header (self, line, hash, p == line->start && kind != SNAIL_LINE_DATA && hash > p);
    }
}

/* "# Output" is a remark, while "#t" and "# 1" are headers gone wrong. */
static gboolean
is_remark (const char *hash, const SnailLine *line)
{
  SnailLine text = { hash + strspn (hash, "#"), line->end };

  return *text.start == ' ' && text.start < text.end &&
         snail_line_classify (&text) == SNAIL_LINE_WORDS;
}

/* One line of words, with any underlining. More would be prompts or debug output. */
static gboolean
is_heading (const Parser *self, const SnailLine *line, SnailLineKind kind)
{
  if (self->has_started || snail_line_has_digit (line))
    return FALSE;

  return kind == SNAIL_LINE_RULE ? *line->start != '[' : self->splitter.report->heading_line == 0;
}

static gboolean
is_content (const SnailLine *line, SnailLineKind kind)
{
  const char *hash = find_hash (line->start, line->end);
  const char *text = line->start + strspn (line->start, " \t");

  if (hash == text)
    return !is_remark (hash, line);

  return kind == SNAIL_LINE_DATA || (hash != NULL && (g_ascii_strncasecmp (text, "case", 4) == 0 ||
                                                      g_ascii_strncasecmp (text, "test", 4) == 0));
}

static void
read_line (Parser *self, SnailLine line)
{
  SnailLineKind kind = snail_line_classify (&line);
  gsize indent = strspn (line.start, " \t");

  if (kind == SNAIL_LINE_BLANK)
    {
      self->last_blank_line = self->has_started ? line.number : 0;
      return;
    }

  if (g_str_has_prefix (line.start, "```") && !snail_line_has_digit (&line) &&
      (!self->has_started || self->is_fenced))
    {
      self->is_fenced = !self->is_fenced;
      return;
    }

  if (self->splitter.report->blank_line == 0)
    self->splitter.report->blank_line = self->last_blank_line;

  if (is_content (&line, kind))
    {
      if (!self->has_started && line.start[indent] == '#')
        self->indent = indent;
      self->has_started = TRUE;
      line.start += MIN (indent, self->indent);
      read_content (self, &line);
    }
  else if (!is_heading (self, &line, kind))
    {
      snail_faults_add (&self->splitter.block.faults, SNAIL_FAULT_STRAY_LINE, line.number);
    }
  else if (kind != SNAIL_LINE_RULE || self->splitter.report->heading_line == 0)
    {
      self->splitter.report->heading_line = line.number;
    }
}

void
snail_read_output (SnailReport *report, const char *text, const SnailQuestion *question)
{
  Parser self = { snail_splitter_begin (report, question) };

  for (SnailLine line = SNAIL_LINE_INIT (text); snail_line_next (&line);)
    read_line (&self, line);

  snail_splitter_end (&self.splitter);
}
