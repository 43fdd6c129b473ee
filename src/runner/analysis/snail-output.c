#include "snail-output.h"

#include <string.h>

/* A line that is not empty, without the blanks that trail it. */
typedef struct
{
  const char *start;
  const char *end;
  const char *rest;
} Line;

static gboolean
next_line (Line *self)
{
  while (*self->rest != '\0')
    {
      self->start = self->rest;
      self->end = self->start + strcspn (self->start, "\n");
      self->rest = self->end + (*self->end == '\n');
      while (self->end > self->start && strchr (" \t\r", self->end[-1]) != NULL)
        self->end--;
      if (self->end > self->start)
        return TRUE;
    }

  return FALSE;
}

static gboolean
lines_equal (const Line *a, const Line *b)
{
  return a->end - a->start == b->end - b->start &&
         memcmp (a->start, b->start, a->end - a->start) == 0;
}

/* Returns the rest of @output after the lines of @part, or NULL if it does not begin with them. */
static const char *
skip_lines (const char *output, const char *part)
{
  Line line = { .rest = output };

  for (Line due = { .rest = part }; next_line (&due);)
    if (!next_line (&line) || !lines_equal (&line, &due))
      return NULL;

  return line.rest;
}

gboolean
snail_output_equal (const char *output, const char *other)
{
  Line line = { .rest = skip_lines (output, other) };

  return line.rest != NULL && !next_line (&line);
}

gboolean
snail_output_contains (const char *output, const char *part)
{
  for (Line line = { .rest = output }; next_line (&line);)
    if (skip_lines (line.start, part) != NULL)
      return TRUE;

  return FALSE;
}

gboolean
snail_output_has_empty_line (const char *output)
{
  const char *due = output;

  for (Line line = { .rest = output }; next_line (&line); due = line.rest)
    if (line.start > due)
      return TRUE;

  return FALSE;
}

char *
snail_output_hide_addresses (const char *output)
{
  g_autoptr (GRegex) address = g_regex_new ("(?:@|0x)[0-9a-fA-F]+", G_REGEX_RAW, 0, NULL);

  return g_regex_replace_literal (address, output, -1, 0, "@", 0, NULL);
}

char *
snail_output_subtract (const char *output, const char *earlier)
{
  g_autoptr (GString) added = g_string_new (NULL);
  g_autofree char *new_text = snail_output_hide_addresses (output);
  g_autofree char *old_text = snail_output_hide_addresses (earlier);
  Line old = { .rest = old_text };
  gboolean has_old = next_line (&old);

  for (Line line = { .rest = new_text }; next_line (&line);)
    {
      if (has_old && lines_equal (&line, &old))
        has_old = next_line (&old);
      else
        g_string_append_c (g_string_append_len (added, line.start, line.end - line.start), '\n');
    }

  return has_old ? NULL : g_string_free (g_steal_pointer (&added), FALSE);
}

SnailAnswer *
snail_output_find_grid (const char *output, gint64 rows, gint64 cols)
{
  g_autoptr (SnailAnswer) all = snail_answer_new ();

  for (Line line = { .rest = output }; next_line (&line);)
    {
      guint n_before = all->values->len;

      for (const char *p = line.start; p < line.end && *p != '#'; p++)
        if (g_ascii_isdigit (p[*p == '-']))
          {
            snail_answer_add (all, g_ascii_strtoll (p, (char **) &p, 10), 0);
            p--;
          }

      if (all->values->len - n_before == cols)
        snail_answer_end_row (all);
      else
        snail_answer_drop_open_row (all);
    }

  return all->rows->len >= rows ? snail_answer_copy_rows (all, all->rows->len - rows, rows) : NULL;
}

static void
clear_due_line (gpointer data)
{
  g_free (((SnailDueLine *) data)->text);
}

static gint64
count_words (const char *start, const char *end)
{
  gint64 count = 1;

  for (const char *p = start; p < end; p++)
    count += *p == ' ';

  return count;
}

GArray *
snail_due_lines_new (const char *right_output)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (SnailDueLine));

  g_array_set_clear_func (lines, clear_due_line);
  for (Line line = { .rest = right_output }; next_line (&line);)
    g_array_append_vals (lines,
                         &(SnailDueLine){ g_strndup (line.start, line.end - line.start),
                                          count_words (line.start, line.end), *line.start == '#' },
                         1);

  return lines;
}

gboolean
snail_output_is_row (const char *line)
{
  return g_regex_match_simple ("\\A(?:(?:-?[0-9]++|None|null)(?: |\\z))++\\z", line, 0, 0);
}

static gboolean
fits (const Line *line, const SnailDueLine *due)
{
  g_autofree char *text = NULL;

  if (!due->is_open)
    return lines_equal (line, &(Line){ due->text, due->text + strlen (due->text) });

  text = g_strndup (line->start, line->end - line->start);
  return count_words (line->start, line->end) == due->n_words && snail_output_is_row (text);
}

/* Whether all would be as long as it should if some lines from @line on were left out. */
static gboolean
is_stray (Line line, const GArray *due, guint index)
{
  gboolean comes_later = FALSE;
  guint n_later = 0;

  for (; next_line (&line); n_later++)
    comes_later = comes_later || fits (&line, &g_array_index (due, SnailDueLine, index));

  return comes_later && n_later >= due->len - index;
}

static gsize
find_difference (const Line *line, const SnailDueLine *due)
{
  gsize length = line->end - line->start, same = 0;

  /* What is put in front of the right line is the fault, even if it begins alike. */
  if (due->is_open || (length > strlen (due->text) && strncmp (line->end - strlen (due->text),
                                                               due->text, strlen (due->text)) == 0))
    return 0;

  while (same < length && line->start[same] == due->text[same])
    same++;

  return same;
}

SnailMismatch
snail_output_compare (const char *output, const GArray *due, gboolean is_whole)
{
  Line line = { .rest = output };
  guint index = 0;

  for (; next_line (&line); index++)
    {
      const SnailDueLine *next =
          index < due->len ? &g_array_index (due, SnailDueLine, index) : NULL;
      SnailMismatch mismatch = { SNAIL_MISMATCH_STRAY, line.start - output, line.end - output,
                                 line.start - output, index };

      if (next != NULL && fits (&line, next))
        continue;
      if (next == NULL || is_stray (line, due, index))
        return mismatch;

      mismatch.kind = SNAIL_MISMATCH_WRONG;
      mismatch.offset += find_difference (&line, next);
      if (!is_whole && strchr (line.start, '\n') == NULL &&
          (next->is_open || mismatch.offset == mismatch.line_end))
        break;
      return mismatch;
    }

  if (!is_whole || index == due->len)
    return (SnailMismatch){ SNAIL_MISMATCH_NONE, .index = index };

  return (SnailMismatch){ SNAIL_MISMATCH_MISSING, strlen (output), strlen (output), strlen (output),
                          index };
}
