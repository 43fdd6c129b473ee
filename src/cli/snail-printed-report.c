#include "snail-printed-report.h"

#include <glib/gi18n.h>

#include "snail-columns.h"

#define MAX_SHOWN_SIDE 16

static int
measure_cells (const SnailCase *test_case, gint64 rows, gint64 cols)
{
  int width = snail_spiral_number_width (&test_case->spiral);

  for (gint64 i = 0; i < rows * cols; i++)
    {
      g_autofree char *text = snail_answer_format_value (
          test_case->found, snail_answer_get (test_case->found, (SnailCell){ i / cols, i % cols }));

      width = MAX (width, snail_count_columns (text));
    }

  return width;
}

static void
append_grid (GString *out, const SnailCase *test_case, gboolean as_found, gint64 rows, gint64 cols)
{
  int width = measure_cells (test_case, rows, cols);

  for (gint64 row = 0; row < rows; row++)
    {
      g_autoptr (GString) line = g_string_new ("  ");

      for (gint64 col = 0; col < cols; col++)
        {
          SnailCell cell = { row, col };
          gboolean is_wrong = snail_case_is_wrong_at (test_case, cell);
          g_autofree char *text = snail_answer_format_value (
              test_case->found, as_found ? snail_answer_get (test_case->found, cell)
                                         : snail_spiral_number_of_cell (&test_case->spiral, cell));

          g_string_append_c (line, is_wrong ? '[' : ' ');
          snail_append_padding (line, text, width);
          g_string_append_printf (line, "%s%c", text, is_wrong ? ']' : ' ');
        }

      g_string_append_printf (out, "%s\n", g_strchomp (line->str));
    }
}

static void
append_grids (GString *out, const SnailCase *test_case)
{
  gint64 rows, cols;

  snail_case_get_extent (test_case, &rows, &cols);
  if (MAX (rows, cols) > MAX_SHOWN_SIDE)
    return;

  g_string_append_printf (out, "\n%s\n", _ ("Found, with wrong cells in brackets:"));
  append_grid (out, test_case, TRUE, rows, cols);
  g_string_append_printf (out, "\n%s\n", _ ("Expected:"));
  append_grid (out, test_case, FALSE, test_case->spiral.rows, test_case->spiral.cols);
}

static void
append_section (GString *out, const SnailSection *section)
{
  static const char *const indents[] = {
    [SNAIL_SECTION_TEXT] = "",
    [SNAIL_SECTION_LIST] = "  • ",
    [SNAIL_SECTION_CODE] = "    ",
  };

  if (!section->continues)
    g_string_append_c (out, '\n');
  if (section->lead != NULL)
    g_string_append_printf (out, "%s\n", section->lead);

  for (guint i = 0; i < section->lines->len; i++)
    g_string_append_printf (out, "%s%s\n", indents[section->kind],
                            (char *) section->lines->pdata[i]);
}

char *
snail_format_headline (const SnailReport *report, int index_base)
{
  g_autofree char *summary = snail_advice_sum_up_report (report, index_base);

  return g_strconcat (snail_advice_name_verdict (report->verdict), ": ", summary, NULL);
}

char *
snail_format_report (const SnailReport *report, const SnailDialect *dialect)
{
  const SnailCase *worst = snail_report_get_worst_case (report);
  g_autoptr (GPtrArray) sections = snail_advice_explain (report, worst, dialect);
  g_autofree char *headline = snail_format_headline (report, dialect->index_base);
  GString *out = g_string_new (headline);

  g_string_append_c (out, '\n');
  for (guint i = 0; i < sections->len; i++)
    {
      const SnailSection *section = sections->pdata[i];

      if (section->kind == SNAIL_SECTION_COMPARISON)
        append_grids (out, worst);
      else
        append_section (out, section);
    }

  return g_string_free (out, FALSE);
}
