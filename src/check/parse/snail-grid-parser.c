/* Reads one grid in whatever notation it comes: lines of numbers, nested lists or a table. */

#include <glib/gi18n.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "snail-error.h"
#include "snail-grouping.h"
#include "snail-lexer-private.h"
#include "snail-parsers-private.h"

#define DELIMITERS ",;\t|&"

typedef struct
{
  gboolean parentheses_nest;    /* As in tuples, rather than around a call's arguments. */
  gboolean is_list;             /* The cells are inside brackets. */
  gboolean brackets_make_rows;  /* And so a row may be wrapped over several lines. */
  gboolean semicolons_end_rows; /* As in "[1 2; 4 3]". */
  gboolean has_empty_fields;    /* Two delimiters in a row enclose a blank cell. */
} Notation;

typedef struct
{
  const Notation *notation;
  SnailAnswer *answer;
  SnailFormatErrors format_errors;
  gint64 depth;
  gboolean row_has_cell;
  gboolean list_is_open; /* No list has begun or ended since the last one began. */
  gboolean has_header_rule;
  gboolean skips_a_field; /* As in "1,,2", where tabs or spaces could be padding. */
  gint64 ellipsis_line;
} Parser;

/* Returns whether @token is a bracket, and follows it with @depth. */
static gboolean
follow_bracket (const Notation *notation, const SnailToken *token, gint64 *depth)
{
  if (token->kind != SNAIL_TOKEN_OPEN && token->kind != SNAIL_TOKEN_CLOSE)
    return FALSE;
  if (!notation->parentheses_nest && (*token->start == '(' || *token->start == ')'))
    return FALSE;

  *depth = MAX (*depth + (token->kind == SNAIL_TOKEN_OPEN ? 1 : -1), 0);
  return TRUE;
}

static Notation
detect_notation (const char *text)
{
  Notation notation = { .parentheses_nest = strpbrk (text, "[{") == NULL };
  gint64 depth = 0, n_cells = 0, n_nested = 0, n_groups = 0, n_lines = 0, n_semicolons = 0;
  gboolean in_group = FALSE, is_open = FALSE;

  for (SnailLine line = SNAIL_LINE_INIT (text); snail_line_next (&line);)
    {
      gboolean is_data = snail_line_classify (&line) == SNAIL_LINE_DATA;

      n_lines += is_data;
      for (SnailToken token = SNAIL_TOKEN_INIT (line.start); snail_token_next (&token, line.end);)
        {
          if (follow_bracket (&notation, &token, &depth))
            {
              n_groups += token.kind == SNAIL_TOKEN_CLOSE && is_open && depth > 0 && !in_group;
              is_open = token.kind == SNAIL_TOKEN_OPEN;
              in_group = FALSE;
            }

          n_semicolons += is_data && *token.start == ';';
          if (is_data && snail_token_is_cell (&token))
            {
              n_cells++;
              n_nested += depth > 0;
              n_groups += depth > 0 && !in_group;
              in_group = TRUE;
            }
        }
    }

  /* Brackets round each single cell, or a semicolon after each, say nothing about rows. */
  notation.is_list = 2 * n_nested > n_cells;
  notation.brackets_make_rows =
      notation.is_list && n_groups > 1 && (n_groups < n_cells || n_lines == 1);
  notation.semicolons_end_rows = notation.is_list || (n_lines == 1 && n_semicolons < n_cells - 1);
  return notation;
}

/* One row more than the limit may yet turn out to be a header. */
static gboolean
is_past_limit (const SnailAnswer *answer)
{
  return answer->rows->len > SNAIL_MAX_SIDE + 1 ||
         (answer->rows->len > 0 &&
          snail_answer_get_row (answer, answer->rows->len - 1).length > SNAIL_MAX_SIDE);
}

static void
end_row (Parser *self)
{
  if (!self->row_has_cell)
    snail_answer_drop_open_row (self->answer);

  snail_answer_end_row (self->answer);
  self->row_has_cell = FALSE;
}

static void
read_bracket (Parser *self, const SnailToken *token, gint64 line)
{
  gboolean ends_inner_list =
      token->kind == SNAIL_TOKEN_CLOSE && self->list_is_open && self->depth > 0;

  /* An inner list is a row even if it holds no number. */
  if (ends_inner_list && self->notation->brackets_make_rows && !self->row_has_cell)
    {
      if (!self->answer->row_is_open)
        snail_answer_add (self->answer, SNAIL_ANSWER_BLANK, line);
      self->row_has_cell = TRUE;
    }

  if (self->notation->brackets_make_rows || !self->row_has_cell)
    end_row (self);
  self->list_is_open = token->kind == SNAIL_TOKEN_OPEN;
}

static void
read_punctuation (Parser *self, const SnailToken *token, char previous, const SnailLine *line)
{
  char symbol = *token->start;
  char next = token->end[strspn (token->end, " ")];
  gboolean has_edges = symbol == '|';

  if (symbol == ';' && self->notation->semicolons_end_rows)
    {
      end_row (self);
      return;
    }

  if (!self->notation->has_empty_fields || strchr (DELIMITERS, symbol) == NULL ||
      (previous != symbol && (previous != '\n' || has_edges)))
    return;

  /* One delimiter at the end of a line may just trail, but after another it opens a field. */
  snail_answer_add (self->answer, SNAIL_ANSWER_BLANK, line->number);
  if (!has_edges && strchr ("\n\\", next) != NULL)
    snail_answer_add (self->answer, SNAIL_ANSWER_BLANK, line->number);
  self->row_has_cell = TRUE;
}

/* Returns whether the line has numbers that are no part of the grid. */
static gboolean
read_tokens (Parser *self, const SnailLine *line)
{
  const Notation *notation = self->notation;
  gboolean has_strays = FALSE;
  char previous = '\n';
  gint64 n_separators = 0;

  for (SnailToken token = SNAIL_TOKEN_INIT (line->start);
       snail_token_next (&token, line->end) && !is_past_limit (self->answer);
       previous = *token.start)
    {
      gboolean is_cell = snail_token_is_cell (&token);

      self->skips_a_field =
          self->skips_a_field || (is_cell && self->row_has_cell && n_separators > 1);
      n_separators = is_cell ? 0 : n_separators + (*token.start == ',' || *token.start == ';');

      if (follow_bracket (notation, &token, &self->depth))
        {
          read_bracket (self, &token, line->number);
        }
      else if (notation->is_list && self->depth == 0)
        {
          has_strays = has_strays || is_cell;
        }
      else if (is_cell || token.kind == SNAIL_TOKEN_WORD || token.kind == SNAIL_TOKEN_SYMBOL)
        {
          snail_token_add_to_answer (&token, self->answer, line->number);
          self->row_has_cell = self->row_has_cell || is_cell;
        }
      else if (token.kind == SNAIL_TOKEN_ELLIPSIS && self->ellipsis_line == 0)
        {
          self->ellipsis_line = line->number;
        }
      else
        {
          read_punctuation (self, &token, previous, line);
        }
    }

  if (!notation->brackets_make_rows)
    end_row (self);

  return has_strays;
}

/* Words among numbers, as in "4 x", make a row if it is just the row that a square still lacks. */
static gboolean
is_garbled_row (const Parser *self, const SnailLine *line)
{
  guint n_rows = self->answer->rows->len;
  guint n_fields = 0;

  for (SnailToken token = SNAIL_TOKEN_INIT (line->start); snail_token_next (&token, line->end);)
    n_fields += snail_token_is_cell (&token) || token.kind == SNAIL_TOKEN_WORD;

  return n_rows > 0 && n_rows < n_fields &&
         n_fields == snail_answer_get_row (self->answer, n_rows - 1).length;
}

static void
read_line (Parser *self, SnailLine line)
{
  SnailLineKind kind = snail_line_classify (&line);
  gboolean is_stray =
      kind == SNAIL_LINE_PROSE || (kind == SNAIL_LINE_WORDS && self->answer->rows->len > 0);
  gboolean is_empty_row = self->notation->has_empty_fields &&
                          strchr ("\n\\", line.start[strspn (line.start, DELIMITERS " ")]) != NULL;

  /* Tabs at the end of a line count as fields. */
  if (self->notation->has_empty_fields)
    line.end += strspn (line.end, " \t");

  if (kind == SNAIL_LINE_DATA || is_empty_row || self->notation->is_list ||
      (kind == SNAIL_LINE_PROSE && is_garbled_row (self, &line)))
    is_stray = read_tokens (self, &line);
  else if (kind == SNAIL_LINE_RULE && self->answer->rows->len == 1 &&
           memchr (line.start, '|', line.end - line.start) != NULL)
    self->has_header_rule = TRUE;

  if (is_stray)
    snail_format_errors_add (&self->format_errors, SNAIL_FORMAT_ERROR_STRAY_LINE, line.number);
}

static Parser
parse (const char *text, const Notation *notation)
{
  Parser self = { notation, snail_answer_new () };

  for (SnailLine line = SNAIL_LINE_INIT (text);
       snail_line_next (&line) && !is_past_limit (self.answer);)
    read_line (&self, line);
  end_row (&self);

  return self;
}

/* The header of a Markdown table may be empty, may number the columns, or may be the first row. */
static gboolean
has_header_row (const SnailAnswer *answer, const SnailCheckOptions *options)
{
  gint64 cols = snail_answer_get_row (answer, 0).length;
  gint64 base = snail_answer_get (answer, (SnailCell){ 0, 0 });
  gint64 rows = options->spiral.rows > 0 ? options->spiral.rows : cols;
  gboolean is_empty = base == SNAIL_ANSWER_BLANK;

  if (!is_empty && (answer->rows->len != rows + 1 || (base != 0 && base != 1)))
    return FALSE;

  for (gint64 col = 0; col < cols; col++)
    if (snail_answer_get (answer, (SnailCell){ 0, col }) != (is_empty ? base : base + col))
      return FALSE;

  return TRUE;
}

static SnailSpiral
infer_spiral (const SnailAnswer *answer, SnailSpiral variant)
{
  SnailSpiral square = variant;

  variant.rows = answer->rows->len;
  variant.cols = snail_answer_find_usual_width (answer);

  if (snail_answer_is_row_or_column (answer))
    {
      square.rows = square.cols = answer->rows->len;
      if (snail_answer_lacks_spaces (answer, &square) || snail_answer_holds_addresses (answer))
        return square;

      square.rows = square.cols = lround (sqrt (answer->values->len));
      return snail_answer_reads_as (answer, &square) ? square : variant;
    }

  /* A whole square among uneven lines, as when N is printed above it. */
  square.rows = square.cols = variant.cols;
  if (square.cols > 2 && !snail_answer_has_shape (answer, variant.rows, variant.cols) &&
      snail_answer_includes (answer, &square))
    return square;

  return variant;
}

static SnailAnswer *
read_answer (const char *text,
             const SnailCheckOptions *options,
             SnailFormatErrors *format_errors,
             GError **error)
{
  Notation notation = detect_notation (text);
  Parser parser = parse (text, &notation);
  g_autoptr (SnailAnswer) answer = parser.answer;

  if (parser.ellipsis_line == 0 && snail_answer_drop_indices (answer))
    {
      *format_errors = parser.format_errors;
      return g_steal_pointer (&answer);
    }

  /* Empty fields are mere padding if a whole block of numbers is left without them. */
  if (!notation.is_list && !is_past_limit (answer) &&
      (parser.skips_a_field || snail_answer_is_row_or_column (answer) ||
       !snail_answer_has_shape (answer, answer->rows->len,
                                snail_answer_find_greatest_width (answer))))
    {
      g_clear_pointer (&answer, snail_answer_free);
      snail_format_errors_clear (&parser.format_errors);
      notation.has_empty_fields = TRUE;
      parser = parse (text, &notation);
      answer = parser.answer;
    }

  *format_errors = parser.format_errors;
  if (parser.ellipsis_line > 0)
    {
      g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
                   _ ("The grid is cut short with “...” on line %" PRId64 "; print it in full"),
                   parser.ellipsis_line);
      return NULL;
    }

  if (parser.has_header_rule && has_header_row (answer, options))
    {
      SnailSpiral whole = infer_spiral (answer, options->spiral);

      if (options->spiral.rows > 0 || !snail_answer_reads_as (answer, &whole))
        return snail_answer_copy_rows (answer, 1, answer->rows->len - 1);
    }

  return g_steal_pointer (&answer);
}

gboolean
snail_read_grid (SnailReport *report,
                 const char *text,
                 const SnailCheckOptions *options,
                 GError **error)
{
  SnailSpiral spiral = options->spiral;
  g_auto (SnailFormatErrors) format_errors = { 0 };
  g_autoptr (SnailAnswer) answer = read_answer (text, options, &format_errors, error);

  if (answer == NULL)
    return FALSE;
  if (answer->values->len == 0)
    return TRUE;

  if (spiral.rows == 0)
    spiral = infer_spiral (answer, spiral);

  if (is_past_limit (answer) || spiral.rows > SNAIL_MAX_SIDE)
    {
      g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
                   _ ("The grid has more rows or columns than the limit of %s"),
                   snail_group_digits (SNAIL_MAX_SIDE).text);
      return FALSE;
    }

  /* A crash may have come in the middle of the grid. */
  if (report->crash.kind != SNAIL_ERROR_NONE &&
      answer->values->len < (options->spiral.rows > 0 ? spiral.rows : spiral.cols) * spiral.cols)
    return TRUE;

  snail_report_add_case (report,
                         snail_case_new (0, &spiral, g_steal_pointer (&answer), &format_errors));
  return TRUE;
}
