/* Reads judge output, where the format counts: "#t", then rows with single spaces. */

#include <math.h>
#include <string.h>

#include "snail-check-private.h"
#include "snail-lexer-private.h"

#define NO_LABEL (-1)
#define MAX_LABEL G_GINT64_CONSTANT (1000000000000)

/* What lies between two headers: one case, or several if headers are missing. */
typedef struct
{
  gint64 header_line; /* 0 if it has no header. */
  gint64 label;
  SnailGrid *grid;
  SnailFaults faults;
} Block;

typedef struct
{
  SnailReport *report;
  const SnailQuestion *question;
  Block block;
  gint64 number; /* Of the case that comes next. */
  gboolean counts_from_zero;
  gboolean has_started;
  gsize indent; /* Pasting can indent every line alike. */
  gint64 last_blank_line;
} Parser;

static SnailSpiral
make_square (const Parser *self, gint64 size)
{
  SnailSpiral square = self->question->spiral;

  square.rows = square.cols = CLAMP (size, 1, SNAIL_MAX_SIDE);
  return square;
}

/* The size that the input gives to a case, or 0. */
static gint64
get_asked_size (const Parser *self, gint64 number)
{
  const GArray *sizes = self->question->sizes;

  return sizes != NULL && number >= 1 && number <= sizes->len
             ? g_array_index (sizes, int, number - 1)
             : 0;
}

static SnailSpiral
choose_spiral (const Parser *self, const SnailGrid *grid)
{
  SnailSpiral by_count = make_square (self, lround (sqrt (grid->values->len)));
  SnailSpiral by_widest = make_square (self, snail_grid_find_greatest_width (grid));

  if (self->question->sizes != NULL)
    return make_square (self, get_asked_size (self, self->number));
  if (self->question->spiral.rows > 0)
    return self->question->spiral;

  if (snail_grid_is_one_line (grid) || snail_grid_reads_as (grid, &by_count))
    return by_count;
  if (snail_grid_includes (grid, &by_widest))
    return by_widest;
  return make_square (self, snail_grid_find_usual_width (grid));
}

/* The size of the correct spiral that starts at @row, or 0. */
static guint
measure_square (const Parser *self, guint row)
{
  const SnailGrid *grid = self->block.grid;
  SnailSpiral square =
      make_square (self, row < grid->rows->len ? snail_grid_get_row (grid, row).length : 1);

  for (gint64 i = 0; i < square.rows; i++)
    if (!snail_grid_row_matches (grid, row + i, &square, i))
      return 0;

  return (guint) square.rows;
}

/* How many rows from @row make one case, when the header of the next may be missing. */
static guint
measure_case (const Parser *self, guint row)
{
  const SnailGrid *grid = self->block.grid;
  gint64 size = get_asked_size (self, self->number);
  gint64 next_size = get_asked_size (self, self->number + 1);
  guint end = row;

  if (self->question->sizes == NULL)
    {
      end += measure_square (self, row);
      return end > row && measure_square (self, end) > 0 ? end - row : grid->rows->len - row;
    }

  for (gint64 n_values = 0; end < grid->rows->len && n_values < size * size; end++)
    n_values += snail_grid_get_row (grid, end).length;

  if (end > row && end < grid->rows->len && next_size > 0 &&
      2 * (gint64) (grid->values->len - snail_grid_get_row (grid, end).start) >
          next_size * next_size)
    return end - row;
  return grid->rows->len - row;
}

/* A header that is ahead, above a grid of that later case's size, means that cases were left out.
 */
static void
skip_missing_cases (Parser *self)
{
  gint64 label = self->block.label + self->counts_from_zero;
  gint64 size = get_asked_size (self, label);

  if (label > self->number && size > 0 && size != get_asked_size (self, self->number) &&
      self->block.grid->values->len == size * size)
    {
      self->report->n_missing += label - self->number;
      self->number = label;
    }
}

static void
check_label (Parser *self)
{
  Block *block = &self->block;

  if (self->number == 1 && block->label == 0)
    self->counts_from_zero = TRUE;
  else
    skip_missing_cases (self);

  if (self->counts_from_zero && block->label == self->number - 1)
    snail_faults_add (&block->faults, SNAIL_FAULT_HEADER_FROM_ZERO, block->header_line);
  else if (block->label != self->number && block->label != NO_LABEL)
    snail_faults_add (&block->faults, SNAIL_FAULT_HEADER_NUMBER, block->header_line);
}

static void
add_case (Parser *self, guint first_row, guint n_rows)
{
  Block *block = &self->block;

  if (first_row > 0 || block->header_line == 0)
    snail_faults_add (&block->faults, SNAIL_FAULT_NO_HEADER,
                      snail_grid_get_row (block->grid, first_row).line);

  if (self->question->sizes != NULL && self->number > self->question->sizes->len)
    {
      self->report->n_extra++;
    }
  else
    {
      SnailGrid *grid = snail_grid_copy_rows (block->grid, first_row, n_rows);
      SnailSpiral spiral = choose_spiral (self, grid);

      snail_report_add_case (self->report,
                             snail_case_new (self->number, &spiral, grid, &block->faults));
    }

  block->faults = (SnailFaults){ 0 };
  self->number++;
}

/* Faults that belong to no case stay in the block, and so pass to the next. */
static void
finish_block (Parser *self, gint64 next_label)
{
  Block *block = &self->block;
  guint n_rows = block->grid->rows->len;
  guint row = 0;

  if (block->header_line == 0 && (n_rows == 0 || next_label == 0 || next_label == 1))
    {
      for (; row < n_rows; row++)
        snail_faults_add (&block->faults, SNAIL_FAULT_STRAY_LINE,
                          snail_grid_get_row (block->grid, row).line);
      return;
    }

  check_label (self);
  do
    {
      gboolean next_has_header = next_label + self->counts_from_zero == self->number + 1;
      guint count = next_has_header ? n_rows - row : measure_case (self, row);

      add_case (self, row, count);
      row += count;
    }
  while (row < n_rows);
}

static void
read_row (Parser *self, const SnailLine *line, const char *start, const char *end)
{
  gboolean seen[SNAIL_N_FAULT_KINDS] = { FALSE };
  const char *due = start + (start > line->start);

  for (SnailToken token = SNAIL_TOKEN_INIT (start); snail_token_next (&token, end);
       due = token.end + 1)
    {
      if (snail_token_is_cell (&token) || token.kind == SNAIL_TOKEN_WORD)
        snail_token_add_to_grid (&token, self->block.grid, line->number);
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
  snail_grid_end_row (self->block.grid);

  /* Uneven spaces around punctuation are no fault of their own. */
  if (seen[SNAIL_FAULT_BRACKETS] || seen[SNAIL_FAULT_COMMAS] || seen[SNAIL_FAULT_SYMBOLS])
    seen[SNAIL_FAULT_SPACING] = FALSE;

  for (int kind = 0; kind < SNAIL_N_FAULT_KINDS; kind++)
    if (seen[kind])
      snail_faults_add (&self->block.faults, kind, line->number);
}

/* Starts a block at the header that begins with @hash, and returns where that header ends. */
static const char *
read_header (Parser *self, const SnailLine *line, const char *hash, gboolean has_prefix)
{
  const char *digits = hash + 1 + strspn (hash + 1, " \t");
  const char *p = digits;
  gint64 label = g_ascii_isdigit (*digits) ? 0 : NO_LABEL;
  const char *end;

  for (; g_ascii_isdigit (*p); p++)
    label = MIN (label * 10 + (*p - '0'), MAX_LABEL);
  end = label == NO_LABEL ? line->end : p + strspn (p, ":.");

  finish_block (self, label);
  snail_grid_free (self->block.grid);
  self->block = (Block){ line->number, label, snail_grid_new (), self->block.faults };

  if (has_prefix || label == NO_LABEL || digits != hash + 1 || end != p ||
      (*digits == '0' && p > digits + 1))
    snail_faults_add (&self->block.faults, SNAIL_FAULT_HEADER_SPELLING, line->number);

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
            snail_faults_add (&self->block.faults, SNAIL_FAULT_HEADER_NOT_ALONE, line->number);
        }
      else if (p > line->start && (hash == NULL || !is_spaces))
        {
          snail_faults_add (&self->block.faults, SNAIL_FAULT_HEADER_SPELLING, line->number);
        }

      if (hash == NULL)
        break;
      p = read_header (self, line, hash, p == line->start && kind != SNAIL_LINE_DATA && hash > p);
    }
}

/* "# Output" is a remark, while "#t" and "#" are headers gone wrong. */
static gboolean
is_remark (const char *hash, const SnailLine *line)
{
  const char *text = hash + strspn (hash, "#");

  return *text == ' ' && !snail_line_has_digit (line) && text < line->end;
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

  if (self->report->blank_line == 0)
    self->report->blank_line = self->last_blank_line;

  if (is_content (&line, kind))
    {
      if (!self->has_started && line.start[indent] == '#')
        self->indent = indent;
      self->has_started = TRUE;
      line.start += MIN (indent, self->indent);
      read_content (self, &line);
    }
  else if (self->has_started || snail_line_has_digit (&line))
    {
      snail_faults_add (&self->block.faults, SNAIL_FAULT_STRAY_LINE, line.number);
    }
  else if (self->report->heading_line == 0)
    {
      self->report->heading_line = line.number;
    }
}

void
snail_check_output (SnailReport *report, const char *text, const SnailQuestion *question)
{
  Parser self = { report, question, { .label = NO_LABEL, .grid = snail_grid_new () }, .number = 1 };

  for (SnailLine line = SNAIL_LINE_INIT (text); snail_line_next (&line);)
    read_line (&self, line);

  finish_block (&self, NO_LABEL);
  snail_grid_free (self.block.grid);

  if (question->sizes != NULL)
    report->n_missing += MAX (question->sizes->len + 1 - self.number, 0);
}
