/* The check command: gathers the question, and lays the report out for a terminal. */

#include <glib/gi18n.h>

#include "snail-advice.h"
#include "snail-commands.h"
#include "snail-error.h"
#include "snail-load.h"
#include "snail-safe-file.h"
#include "snail-terminal.h"

#define MAX_SHOWN_SIDE 16

static int
measure_cells (const SnailCase *answer, gint64 rows, gint64 cols)
{
  glong width = snail_spiral_number_width (&answer->spiral);

  for (gint64 i = 0; i < rows * cols; i++)
    {
      g_autofree char *text = snail_answer_format_value (
          answer->found, snail_answer_get (answer->found, (SnailCell){ i / cols, i % cols }));

      width = MAX (width, g_utf8_strlen (text, -1));
    }

  return (int) width;
}

static void
append_grid (GString *out, const SnailCase *answer, gboolean as_found, gint64 rows, gint64 cols)
{
  int width = measure_cells (answer, rows, cols);

  for (gint64 row = 0; row < rows; row++)
    {
      g_autoptr (GString) line = g_string_new ("  ");

      for (gint64 col = 0; col < cols; col++)
        {
          SnailCell cell = { row, col };
          gboolean is_wrong = snail_case_is_wrong_at (answer, cell);
          g_autofree char *text = snail_answer_format_value (
              answer->found, as_found ? snail_answer_get (answer->found, cell)
                                      : snail_spiral_number_of_cell (&answer->spiral, cell));

          g_string_append_printf (line, "%c%*s%s%c", is_wrong ? '[' : ' ',
                                  width - (int) g_utf8_strlen (text, -1), "", text,
                                  is_wrong ? ']' : ' ');
        }

      g_string_append_printf (out, "%s\n", g_strchomp (line->str));
    }
}

static void
append_grids (GString *out, const SnailCase *answer)
{
  gint64 rows, cols;

  snail_case_get_extent (answer, &rows, &cols);
  if (MAX (rows, cols) > MAX_SHOWN_SIDE)
    return;

  g_string_append_printf (out, "\n%s\n", _ ("Found, with wrong cells in brackets:"));
  append_grid (out, answer, TRUE, rows, cols);
  g_string_append_printf (out, "\n%s\n", _ ("Expected:"));
  append_grid (out, answer, FALSE, answer->spiral.rows, answer->spiral.cols);
}

static char *
format_report (const SnailReport *report, int index_base)
{
  const SnailCase *worst = snail_report_get_worst_case (report);
  g_autoptr (GPtrArray) sections =
      snail_advice_explain (report, worst, &(SnailDialect){ index_base });
  g_autofree char *summary = snail_advice_sum_up_report (report, index_base);
  GString *out = g_string_new (NULL);

  g_string_append_printf (out, "%s: %s\n", snail_advice_name_verdict (report->verdict), summary);
  for (guint i = 0; i < sections->len; i++)
    {
      const SnailSection *section = sections->pdata[i];
      const char *indent = (const char *[]){ "", "  • ", "    ", "" }[section->kind];

      if (section->kind == SNAIL_SECTION_COMPARISON)
        append_grids (out, worst);
      else if (!section->continues)
        g_string_append_c (out, '\n');
      if (section->lead != NULL)
        g_string_append_printf (out, "%s\n", section->lead);
      for (guint j = 0; j < section->lines->len; j++)
        g_string_append_printf (out, "%s%s\n", indent, (char *) section->lines->pdata[j]);
    }

  return g_string_free (out, FALSE);
}

static gboolean
refuse (const char *message, GError **error)
{
  g_set_error_literal (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID, message);
  return FALSE;
}

static gboolean
check_request (const SnailRequest *request, const char *path, GError **error)
{
  if (request->input != NULL && request->figure.spiral.rows > 0)
    return refuse (_ ("Give --input or --size, not both"), error);
  if (g_strcmp0 (request->input, "-") == 0 && g_str_equal (path, "-"))
    return refuse (
        _ ("The answer and the input cannot both come from standard input; name a file for one"),
        error);
  return TRUE;
}

static SnailReport *
make_report (const SnailRequest *request, const char *path, GError **error)
{
  g_autoptr (SnailJudgeInput) input =
      request->input != NULL ? snail_command_load_input (request, request->input, error) : NULL;
  SnailQuestion question = { request->figure.spiral, input, request->problem };
  g_autofree char *text = NULL;
  SnailReport *report;

  if (request->input != NULL && input == NULL)
    return NULL;

  text = snail_load_path (path, NULL, error);
  if (text == NULL)
    return NULL;

  report = snail_check (text, &question, error);
  if (report == NULL)
    snail_load_prefix_error (error, path);

  return report;
}

SnailExit
snail_command_check (const SnailRequest *request, GError **error)
{
  const char *path = request->operands[0] != NULL ? request->operands[0] : "-";
  g_autoptr (SnailReport) report = NULL;
  const SnailFormat *format = NULL;
  g_autofree char *text = NULL;

  if (!check_request (request, path, error))
    return SNAIL_EXIT_TROUBLE;

  if (request->output != NULL)
    {
      format = snail_command_choose_format (request, SNAIL_JOB_COMPARISON, error);
      if (format == NULL)
        return SNAIL_EXIT_TROUBLE;
    }

  report = make_report (request, path, error);
  if (report == NULL)
    return SNAIL_EXIT_TROUBLE;

  if (format != NULL && report->n_cases > 0)
    {
      g_autoptr (SnailJob) job =
          snail_comparison_job_new (format, &request->figure, snail_report_get_worst_case (report));

      if (!snail_terminal_export (job, request->output, error))
        return SNAIL_EXIT_TROUBLE;
    }

  /* The report steps aside when the picture has taken standard output. */
  text = format_report (report, request->figure.style.index_base);
  if (snail_path_is_stdout (request->output))
    g_printerr ("%s", text);
  else if (!snail_terminal_print (text, error))
    return SNAIL_EXIT_TROUBLE;

  return report->verdict == SNAIL_VERDICT_CORRECT ? SNAIL_EXIT_SUCCESS : SNAIL_EXIT_WRONG_ANSWER;
}
