#include "snail-output-messages.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_QUOTED_CHARACTERS 60

/* A character that cannot be seen is named, as it is often the very fault. */
static char *
quote (const char *start, const char *end)
{
  GString *text = g_string_new (NULL);
  const char *p = start;

  for (int count = 0; p < end && count < MAX_QUOTED_CHARACTERS; count++, p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (c == ' ' || (g_unichar_isgraph (c) && !g_unichar_iszerowidth (c)))
        g_string_append_unichar (text, c);
      else
        g_string_append_printf (text, "⟨U+%04X⟩", c);
    }

  return g_string_free (g_string_append (text, p < end ? "…" : ""), FALSE);
}

static int
find_printing_line (const SnailExecution *execution, gsize offset)
{
  return snail_execution_get_line (execution,
                                   snail_events_find_printer (execution->events, offset));
}

/* The part of the wrong line that one line of the program printed, around the first wrong byte. */
static char *
quote_piece (const SnailExecution *execution, const SnailMismatch *mismatch, int line)
{
  gsize start = mismatch->offset, end = mismatch->offset;

  while (start > mismatch->line_start && find_printing_line (execution, start - 1) == line)
    start--;
  while (end < mismatch->line_end && find_printing_line (execution, end) == line)
    end++;

  return quote (execution->output + start, execution->output + end);
}

static char *
describe_missing (const SnailMismatch *mismatch, const SnailDueLine *next, const char *wanted)
{
  if (mismatch->index == 0)
    return g_strdup (_ ("the program ended, and nothing was printed"));
  if (next != NULL && next->is_from_array)
    return g_strdup_printf (_ ("the output ended before the row “%s” of the array"), wanted);

  return g_strdup_printf (_ ("the output ended where “%s” belongs"), wanted);
}

char *
snail_mismatch_describe (const SnailMismatch *mismatch,
                         const GArray *due,
                         const SnailExecution *execution)
{
  const SnailDueLine *next =
      mismatch->index < due->len ? &g_array_index (due, SnailDueLine, mismatch->index) : NULL;
  int line = find_printing_line (execution, mismatch->offset);
  g_autofree char *wanted = next != NULL ? quote (next->text, strchr (next->text, '\0')) : NULL;
  g_autofree char *whole =
      quote (execution->output + mismatch->line_start, execution->output + mismatch->line_end);
  g_autofree char *piece = quote_piece (execution, mismatch, line);

  if (mismatch->kind == SNAIL_MISMATCH_MISSING)
    return describe_missing (mismatch, next, wanted);
  if (next == NULL || mismatch->kind == SNAIL_MISMATCH_STRAY)
    return line > 0
               ? g_strdup_printf (_ ("line %d printed “%s”, which is no part of the answer"), line,
                                  piece)
               : g_strdup_printf (_ ("the output has “%s”, which is no part of the answer"), whole);
  if (line == 0)
    return g_strdup_printf (_ ("the output has “%s” where “%s” belongs"), whole, wanted);
  if (next->is_from_array)
    return g_strdup_printf (
        _ ("line %d was printing the row “%s” of the array, and it came out as “%s”"), line, wanted,
        whole);
  if (piece[0] == '\0')
    return g_strdup_printf (_ ("line %d ended a line of output after “%s”, where “%s” belongs"),
                            line, whole, wanted);
  if (g_str_equal (piece, whole))
    return g_strdup_printf (_ ("line %d printed “%s” where “%s” belongs"), line, whole, wanted);

  return g_strdup_printf (_ ("line %d printed “%s” in “%s”, where “%s” belongs"), line, piece,
                          whole, wanted);
}

char *
snail_execution_describe_print (const SnailExecution *execution, guint event)
{
  const SnailLineEvent *ran = snail_events_get (execution->events, event);
  gsize length = strlen (execution->output),
        start = event > 0 ? MIN (ran[-1].n_printed, length) : 0;
  g_autofree char *bytes = g_utf8_make_valid (execution->output + start,
                                              (gssize) (MIN (ran->n_printed, length) - start));
  const char *text = g_strstrip (bytes), *end = text + strcspn (text, "\r\n");
  g_autofree char *first = quote (text, end);

  if (text[0] == '\0')
    return NULL;

  return *end == '\0'
             ? g_strdup_printf (_ ("line %d printed “%s”"), ran->line, first)
             : g_strdup_printf (_ ("line %d printed “%s” and more lines"), ran->line, first);
}
