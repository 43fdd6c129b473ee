#include "snail-judge.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "snail-error.h"
#include "snail-grouping.h"
#include "snail-line.h"
#include "snail-parse.h"
#include "snail-table.h"

#define LARGEST_JUDGED_SIZE 10

typedef struct
{
  GArray *sizes;
  gint64 n_announced; /* 0 until it has been read. */
  gint64 n_cells;
} Input;

char *
snail_judge_make_full_input (void)
{
  GString *input = g_string_new (NULL);

  g_string_append_printf (input, "%d\n", LARGEST_JUDGED_SIZE);
  for (int size = 1; size <= LARGEST_JUDGED_SIZE; size++)
    g_string_append_printf (input, "%d\n", size);

  return g_string_free (input, FALSE);
}

static gboolean
read_word (Input *input, const char *word, gsize length, GError **error)
{
  gint64 size;

  if (input->n_announced == 0)
    return snail_parse_word (word, length, 1, SNAIL_MAX_TEXT_CELLS, &input->n_announced, error);

  if (!snail_parse_word (word, length, 1, SNAIL_MAX_SIDE, &size, error))
    return FALSE;

  if (input->sizes->len == input->n_announced)
    {
      g_set_error (
          error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
          ngettext (
              "%s case announced, but more are given; the first number must be the count of sizes",
              "%s cases announced, but more are given; the first number must be the count of sizes",
              input->n_announced),
          snail_group_digits (input->n_announced).text);
      return FALSE;
    }

  g_array_append_vals (input->sizes, &(int){ (int) size }, 1);
  input->n_cells += size * size;
  return snail_limit_text_cells (input->n_cells, SNAIL_MAX_TEXT_CELLS, error);
}

static gboolean
read_line (Input *input, const SnailLine *line, GError **error)
{
  for (const char *p = line->start; p < line->end;)
    {
      gsize length;

      p += strspn (p, " \t");
      length = strcspn (p, " \t\n");
      if (!read_word (input, p, length, error))
        return FALSE;
      p += length;
    }

  return TRUE;
}

static void
name_line (GError **error, gint64 number)
{
  /* Translators: This goes before an error message. */
  g_prefix_error (error, _ ("line %" PRId64 ": "), number);
}

GArray *
snail_judge_parse_input (const char *text, GError **error)
{
  g_autoptr (GArray) sizes = g_array_new (FALSE, FALSE, sizeof (int));
  Input input = { sizes };
  gint64 last_line = 0;

  for (SnailLine line = SNAIL_LINE_INIT (text); snail_line_next (&line);)
    {
      gboolean is_heading = input.n_announced == 0 && !snail_line_has_digit (&line);

      if (is_heading || line.start == line.end)
        continue;

      last_line = line.number;
      if (!read_line (&input, &line, error))
        {
          name_line (error, line.number);
          return NULL;
        }
    }

  if (input.n_announced == 0)
    {
      g_set_error_literal (
          error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
          _ ("The input holds no numbers; give the number of cases, then one size for each"));
      return NULL;
    }

  if (sizes->len < input.n_announced)
    {
      g_set_error (
          error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
          ngettext ("%s case announced, %s given; the first number must be the count of sizes",
                    "%s cases announced, %s given; the first number must be the count of sizes",
                    input.n_announced),
          snail_group_digits (input.n_announced).text, snail_group_digits (sizes->len).text);
      name_line (error, last_line);
      return NULL;
    }

  return g_steal_pointer (&sizes);
}

gint64
snail_judge_count_cells (const GArray *sizes)
{
  gint64 n_cells = 0;

  for (guint i = 0; i < sizes->len; i++)
    n_cells += (gint64) g_array_index (sizes, int, i) * g_array_index (sizes, int, i);

  return n_cells;
}

void
snail_judge_write_output (const GArray *sizes, const SnailSpiral *variant, SnailWriter *writer)
{
  SnailSpiral spiral = *variant;

  for (guint i = 0; i < sizes->len && snail_writer_advance (writer, 0); i++)
    {
      spiral.rows = spiral.cols = g_array_index (sizes, int, i);

      snail_writer_put (writer, "#");
      snail_writer_put_number (writer, (gint64) i + 1);
      snail_writer_put (writer, "\n");
      snail_table_write (&spiral, snail_spiral_count_cells (&spiral), &snail_table_plain, writer);
    }
}
