#include "snail-printed-report.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-columns.h"
#include "snail-numeral.h"
#include "snail-run-advice.h"

#define MAX_SHOWN_SIDE 16
#define CODE_COLUMNS 52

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
append_cell (GString *line, const char *text, int width, gboolean is_wrong)
{
  g_string_append_c (line, is_wrong ? '[' : ' ');
  snail_append_padding (line, text, width);
  g_string_append_printf (line, "%s%c", text, is_wrong ? ']' : ' ');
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

          append_cell (line, text, width, is_wrong);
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

static void
append_sections (GString *out, GPtrArray *owned_sections, const SnailCase *shown)
{
  g_autoptr (GPtrArray) sections = owned_sections;

  for (guint i = 0; i < sections->len; i++)
    {
      const SnailSection *section = sections->pdata[i];

      if (section->kind == SNAIL_SECTION_COMPARISON)
        append_grids (out, shown);
      else
        append_section (out, section);
    }
}

/* The array at the fault, with a dot for an empty cell. */
static void
append_walk (GString *out, const SnailWatch *watch)
{
  int width = snail_spiral_number_width (&watch->spiral);

  g_string_append_printf (out, "\n%s\n",
                          watch->fault == SNAIL_RUN_FAULT_WRONG_WRITE
                              ? _ ("The grid then, with wrong cells in brackets:")
                              : _ ("The grid then:"));
  for (SnailCell cell = { 0, 0 }; cell.row < watch->spiral.rows; cell.row++)
    {
      g_autoptr (GString) line = g_string_new (" ");

      for (cell.col = 0; cell.col < watch->spiral.cols; cell.col++)
        {
          const SnailWrite *write = snail_watch_find_write (watch, cell, watch->fault_beat);

          append_cell (line, write != NULL ? snail_numeral_make (write->number).text : ".", width,
                       write != NULL && !write->is_right);
        }
      g_string_append_printf (out, "%s\n", g_strchomp (line->str));
    }
}

static char *
expand_tabs (const char *text)
{
  GString *line = g_string_new (text);

  g_string_replace (line, "\t", "    ", 0);
  return g_strchomp (g_string_free (line, FALSE));
}

static int
compare_notes (gconstpointer a, gconstpointer b)
{
  return (int) ((const SnailLineNote *) a)->beat - (int) ((const SnailLineNote *) b)->beat;
}

static void
append_fault (GString *out, const SnailWatch *watch)
{
  g_auto (SnailStop) stop = snail_advice_tell_stop (watch, 0, watch->fault_beat);

  g_string_append_printf (out, "\nN = %" PRId64 ": %s\n\n%s:\n", watch->spiral.rows, stop.sentences,
                          stop.caption);
  g_array_sort (stop.notes, compare_notes);
  for (guint i = 0; i < stop.notes->len; i++)
    {
      const SnailLineNote *note = &g_array_index (stop.notes, SnailLineNote, i);
      g_autofree char *code = expand_tabs (watch->source->lines[note->line - 1]);

      g_string_append_printf (out, "%c%4d  %s", note->line == stop.line ? '>' : ' ', note->line,
                              code);
      if (note->note[0] != '\0')
        {
          snail_append_padding (out, code, CODE_COLUMNS);
          g_string_append_printf (out, "  | %s", note->note);
        }
      g_string_append_c (out, '\n');
    }

  if (stop.variables[0] != '\0')
    g_string_append_printf (out, "\n%s\n    %s\n", _ ("The variables then:"),
                            g_strstrip (stop.variables));
  g_string_replace (out, "\u00a0", " ", 0);
  if (watch->array > 0)
    append_walk (out, watch);
}

char *
snail_format_headline (const SnailFinding *finding, int index_base)
{
  g_autofree char *summary = finding->trial != NULL
                                 ? snail_advice_sum_up_trial (finding->trial, index_base)
                                 : snail_advice_sum_up_report (finding->report, index_base);

  return g_strconcat (snail_advice_name_verdict (snail_finding_get_verdict (finding)), ": ",
                      summary, NULL);
}

char *
snail_format_finding (const SnailFinding *finding, int index_base)
{
  const SnailTrial *trial = finding->trial;
  const SnailCase *worst = snail_report_get_worst_case (finding->report);
  g_autofree char *headline = trial != NULL && trial->verdict != SNAIL_VERDICT_CORRECT
                                  ? snail_advice_name_trial (trial)
                                  : snail_format_headline (finding, index_base);
  g_autoptr (GString) out = g_string_new (headline);

  g_string_append_c (out, '\n');
  if (trial != NULL && trial->watch != NULL && trial->watch->fault != SNAIL_RUN_FAULT_NONE)
    append_fault (out, trial->watch);

  append_sections (
      out,
      trial != NULL ? snail_advice_explain_trial (trial, trial->watch, index_base)
                    : snail_advice_explain (finding->report, worst, &(SnailDialect){ index_base }),
      worst);
  return snail_make_printable (out->str, "\n\t");
}
