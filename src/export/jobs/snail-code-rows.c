#include "snail-code-rows.h"

#include <math.h>
#include <string.h>

#include "snail-layout.h"
#include "snail-normalize.h"

/* A longer line is folded, and cut off after so many rows. */
#define MAX_ROWS 16
#define MAX_COLUMNS 72
#define MAX_FOLDS 3
#define INDENT_COLUMNS 2
#define MAX_LEVELS 12
#define TAB_COLUMNS 4

/* How many lines on either side of a marked one are shown, where there is room. */
#define CONTEXT_LINES 8

/* How much of its color a token keeps in a line that did not run. */
#define FAINT_TINT 0.25

/* In ems. */
#define NOTE_SIZE 0.85
#define NOTE_MARGIN 0.4

/* A line of the program, a piece of one, or with no text the gap where some are left out. */
typedef struct
{
  int number; /* 0 but on a line's first row. */
  char *text;
  SnailCodeSpan decider; /* Bytes of the text. */
  char *note;
  gboolean has_run;
  gboolean decides;
  gboolean is_faulty;
} Row;

static int
count_columns (const char *text, const char *end)
{
  int count = 0;

  for (const char *p = text; p < end; p = g_utf8_next_char (p))
    count += g_unichar_iswide (g_utf8_get_char (p)) ? 2 : 1;

  return count;
}

int
snail_measure_columns (const char *text)
{
  return text != NULL ? count_columns (text, text + strlen (text)) : 0;
}

/* Choosing the lines */

typedef struct
{
  SnailCodeSpan code; /* Without its indent and any comment at its end. It may be empty. */
  int indent;
  const SnailMarkedLine *marked;
  int rank; /* The lower, the sooner it gets room. */
  gboolean is_shown;
} Line;

typedef struct
{
  const SnailSubmission *submission;
  const SnailSnapshot *snapshot;
  Line *lines; /* From 1. */
} Excerpt;

static gboolean
has_code (const Line *line)
{
  return line->code.end > line->code.start;
}

static void
read_lines (Excerpt *self)
{
  const char *code = self->submission->code;
  int offset = 0;

  for (int number = 1; number <= self->submission->n_lines; number++)
    {
      Line *line = &self->lines[number];
      int length = (int) strlen (self->submission->lines[number - 1]);

      line->code = (SnailCodeSpan){ offset, offset + length };
      while (has_code (line) && g_ascii_isspace (code[line->code.end - 1]))
        line->code.end--;
      while (has_code (line) && g_ascii_isspace (code[line->code.start]))
        line->indent += code[line->code.start++] == '\t' ? TAB_COLUMNS : 1;
      offset += length + 1;
    }
}

/* First come the lines that the sentences name, then those that ran, then those around them. */
static void
rank_lines (Excerpt *self)
{
  const GArray *marked = self->snapshot->lines;
  int n_lines = self->submission->n_lines;
  int focus = self->snapshot->line;

  for (int number = 1; number <= n_lines; number++)
    self->lines[number].rank = marked->len > 0 ? G_MAXINT : number;

  for (guint i = 0; i < marked->len; i++)
    {
      const SnailMarkedLine *mark = &g_array_index (marked, SnailMarkedLine, i);
      Line *line = &self->lines[mark->line];

      for (int number = MAX (mark->line - CONTEXT_LINES, 1);
           number <= MIN (mark->line + CONTEXT_LINES, n_lines); number++)
        self->lines[number].rank =
            MIN (self->lines[number].rank, 2 * n_lines + ABS (number - mark->line));

      line->marked = mark;
      line->rank = (mark->decides ? 0 : n_lines) + (focus > 0 ? ABS (mark->line - focus) : 0);
    }
}

/* Indents are drawn by level, as a slide has no room for eight columns each. */
static int
find_level (const Excerpt *self, const Line *line)
{
  int level = 0;

  for (int indent = line->indent; level < MAX_LEVELS; level++)
    {
      int outer = -1;

      for (int number = 1; number <= self->submission->n_lines; number++)
        if (self->lines[number].is_shown && self->lines[number].indent < indent)
          outer = MAX (outer, self->lines[number].indent);
      if (outer < 0)
        break;
      indent = outer;
    }

  return level;
}

/* Where to end a row that has @room columns: between the parts of a test, or else at a space. */
static const char *
find_fold (const char *start, const char *end, int room)
{
  const char *joint = NULL, *space = NULL, *p = start;

  for (; p < end && room > 0; p = g_utf8_next_char (p))
    {
      room -= count_columns (p, p + 1);
      if (*p != ' ')
        continue;

      space = p + 1;
      if (g_regex_match_simple ("or |and |\\|\\||&&", space, G_REGEX_ANCHORED, 0))
        joint = space;
    }

  if (p == end || space == NULL)
    return p;

  return joint != NULL ? joint : space;
}

static void
add_rows (const Excerpt *self, int number, GArray *rows)
{
  const Line *line = &self->lines[number];
  const SnailTest *test = self->snapshot->test;
  const char *text = self->submission->text;
  const char *start = text + line->code.start, *end = text + line->code.end;
  int level = find_level (self, line);
  Row row = { .has_run = line->marked != NULL,
              .decides = line->marked != NULL && line->marked->decides,
              .is_faulty = self->snapshot->is_fault && number == self->snapshot->line };

  for (int fold = 0; fold < MAX_FOLDS && start < end; fold++)
    {
      int indent = INDENT_COLUMNS * (level + (fold > 0 ? 2 : 0));
      const char *next = find_fold (start, end, MAX_COLUMNS - indent);
      int length = (int) (next - start), offset = (int) (start - text);

      row.number = fold == 0 ? number : 0;
      row.text = snail_blank_controls (g_strdup_printf (
          "%*s%.*s%s", indent, "", length, start, next < end && fold + 1 == MAX_FOLDS ? "…" : ""));
      if (test != NULL)
        row.decider =
            (SnailCodeSpan){ indent + CLAMP (test->decider.span.start - offset, 0, length),
                             indent + CLAMP (test->decider.span.end - offset, 0, length) };
      g_array_append_val (rows, row);
      start = next;
    }

  if (line->marked == NULL || line->marked->note[0] == '\0')
    return;

  if (snail_measure_columns (row.text) + snail_measure_columns (line->marked->note) >= MAX_COLUMNS)
    g_array_append_vals (
        rows, &(Row){ 0, g_strdup (""), { 0 }, NULL, TRUE, row.decides, row.is_faulty }, 1);
  g_array_index (rows, Row, rows->len - 1).note =
      snail_blank_controls (g_strdup (line->marked->note));
}

static void
clear_row (gpointer data)
{
  g_free (((Row *) data)->text);
  g_free (((Row *) data)->note);
}

static GArray *
list_rows (const Excerpt *self)
{
  GArray *rows = g_array_new (FALSE, TRUE, sizeof (Row));
  gboolean has_gap = FALSE;

  g_array_set_clear_func (rows, clear_row);
  for (int number = 1; number <= self->submission->n_lines; number++)
    {
      const Line *line = &self->lines[number];

      if (line->is_shown && has_gap)
        g_array_set_size (rows, rows->len + 1);
      if (line->is_shown)
        add_rows (self, number, rows);
      if (has_code (line))
        has_gap = !line->is_shown && rows->len > 0;
    }

  return rows;
}

static Line *
find_next_line (const Excerpt *self)
{
  Line *best = NULL;

  for (Line *line = self->lines + 1; line <= self->lines + self->submission->n_lines; line++)
    if (has_code (line) && !line->is_shown && line->rank < (best != NULL ? best->rank : G_MAXINT))
      best = line;

  return best;
}

/* A gap takes as much room as the one line that it would stand for. */
static void
close_short_gaps (Excerpt *self)
{
  Line *before = NULL, *middle = NULL;

  for (Line *line = self->lines + 1; line <= self->lines + self->submission->n_lines; line++)
    {
      if (!has_code (line))
        continue;
      if (before != NULL && before->is_shown && line->is_shown)
        middle->is_shown = TRUE;
      before = middle;
      middle = line;
    }
}

GArray *
snail_code_rows_choose (const SnailSubmission *submission, const SnailSnapshot *snapshot)
{
  g_autofree Line *lines = g_new0 (Line, submission->n_lines + 1);
  Excerpt self = { submission, snapshot, lines };
  Line *line;

  read_lines (&self);
  rank_lines (&self);
  while ((line = find_next_line (&self)) != NULL)
    {
      g_autoptr (GArray) rows = NULL;

      line->is_shown = TRUE;
      rows = list_rows (&self);
      line->is_shown = rows->len <= MAX_ROWS || (line->marked != NULL && line->marked->decides);
      if (!line->is_shown)
        break;
    }

  close_short_gaps (&self);
  return list_rows (&self);
}

/* Drawing */

double
snail_code_rows_measure (const GArray *rows)
{
  int widest = 0;

  for (guint i = 0; i < rows->len; i++)
    widest = MAX (widest, snail_measure_columns (g_array_index (rows, Row, i).text) +
                              snail_measure_columns (g_array_index (rows, Row, i).note));

  return SNAIL_CODE_INDENT + widest * SNAIL_CODE_ADVANCE + 2 * NOTE_MARGIN;
}

/* The rows of a folded line share one band. */
static SnailBox
cover_line (const GArray *rows, guint first, SnailBox box)
{
  double pitch = snail_box_height (box);

  for (guint i = first + 1; i < rows->len && g_array_index (rows, Row, i).number == 0 &&
                            g_array_index (rows, Row, i).text != NULL;
       i++)
    box.bottom += pitch;

  return box;
}

static void
draw_row (const SnailCodePen *pen, const Row *row, SnailBox box)
{
  const SnailTheme *theme = pen->theme;
  SnailTheme faint = *theme;
  SnailCodePen own = *pen;
  double em = pen->size;

  faint.ink = theme->dim_ink;
  faint.keyword = snail_color_mix (theme->dim_ink, theme->keyword, FAINT_TINT);
  faint.literal = snail_color_mix (theme->dim_ink, theme->literal, FAINT_TINT);
  own.theme = row->has_run ? theme : &faint;
  own.stress = (SnailSpan){ row->decider.start, row->decider.end, theme->alarm, TRUE };
  snail_draw_code_line (&own, box, row->number, row->text != NULL ? row->text : "…");

  box.left +=
      (SNAIL_CODE_INDENT + snail_measure_columns (row->text) * SNAIL_CODE_ADVANCE + NOTE_MARGIN) *
      em;
  box.right -= NOTE_MARGIN * em;
  if (row->note != NULL)
    snail_drawing_add_text (pen->drawing, &(SnailText){ row->note, box, NOTE_SIZE * em,
                                                        row->is_faulty ? theme->alarm : theme->ink,
                                                        SNAIL_TEXT_BOLD | SNAIL_TEXT_RIGHT });
}

void
snail_draw_code_rows (const GArray *rows, SnailCodePen pen, SnailBox box)
{
  double pitch =
      fmin (snail_box_height (box) / MAX (rows->len, 1), SNAIL_MAX_CODE_PITCH * pen.size);

  box.top += (snail_box_height (box) - rows->len * pitch) / 2;
  snail_drawing_begin_group (pen.drawing, SNAIL_PART_LISTING, NULL);
  for (guint i = 0; i < rows->len; i++)
    {
      const Row *row = &g_array_index (rows, Row, i);
      SnailBox strip = snail_box_cut (&box, SNAIL_HEADING_UP, pitch, 0);

      if (row->number > 0)
        snail_draw_code_band (&pen, cover_line (rows, i, strip), row->decides, row->is_faulty);
      draw_row (&pen, row, strip);
    }
  snail_drawing_end_group (pen.drawing);
}
