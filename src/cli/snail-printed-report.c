#include "snail-printed-report.h"

#include <glib/gi18n.h>

#include "snail-columns.h"
#include "snail-numeral.h"
#include "snail-run-messages.h"
#include "snail-snapshot.h"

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
append_walk (GString *out, const SnailGrid *grid, const SnailRunFault *fault)
{
  int width = snail_spiral_number_width (&grid->spiral);

  g_string_append_printf (out, "\n%s\n",
                          fault->kind == SNAIL_RUN_FAULT_WRONG_WRITE
                              ? _ ("The grid then, with wrong cells in brackets:")
                              : _ ("The grid then:"));
  for (SnailCell cell = { 0, 0 }; cell.row < grid->spiral.rows; cell.row++)
    {
      g_autoptr (GString) line = g_string_new (" ");

      for (cell.col = 0; cell.col < grid->spiral.cols; cell.col++)
        {
          const SnailWrite *write = snail_grid_find_write (grid, cell, fault->event);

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

static void
append_lines (GString *out, const SnailSnapshot *snapshot, const SnailSubmission *submission)
{
  for (guint i = 0; i < snapshot->lines->len; i++)
    {
      const SnailMarkedLine *line = &g_array_index (snapshot->lines, SnailMarkedLine, i);
      g_autofree char *code = expand_tabs (submission->lines[line->line - 1]);

      g_string_append_printf (out, "%c%4d  %s", line->decides ? '>' : ' ', line->line, code);
      if (line->note[0] != '\0')
        {
          snail_append_padding (out, code, CODE_COLUMNS);
          g_string_append_printf (out, "  | %s", line->note);
        }
      g_string_append_c (out, '\n');
    }
}

static void
append_fault (GString *out, const SnailExecution *execution, SnailStage stage)
{
  g_autoptr (SnailSnapshot) snapshot = snail_snapshot_new_at_fault (execution, stage);

  if (snapshot->lines->len > 0)
    g_string_append_printf (out, "\n%s — %s:\n", _ (snail_stages[stage].label), snapshot->caption);
  append_lines (out, snapshot, execution->events->submission);
  if (stage != SNAIL_STAGE_FILLING)
    return;

  for (guint i = 0; i < snapshot->variables->len; i++)
    {
      const SnailShownVariable *variable =
          &g_array_index (snapshot->variables, SnailShownVariable, i);

      if (i == 0)
        g_string_append_printf (out, "\n%s\n ", _ ("The variables then:"));
      g_string_append_printf (out, "   %s = %s%s", variable->name, variable->value,
                              i + 1 < snapshot->variables->len ? "" : "\n");
    }
  if (execution->grid.array > 0)
    append_walk (out, &execution->grid, &execution->faults[stage]);
}

static void
append_stages (GString *out, const SnailTestRun *run)
{
  static const char *const signs[] = {
    [SNAIL_STATE_UNKNOWN] = "?", [SNAIL_STATE_RIGHT] = "✓", [SNAIL_STATE_WRONG] = "✗"
  };
  int width = 0;

  for (SnailStage stage = 0; stage < SNAIL_N_STAGES; stage++)
    width = MAX (width, snail_count_columns (_ (snail_stages[stage].label)));

  g_string_append_c (out, '\n');
  for (SnailStage stage = 0; stage < SNAIL_N_STAGES; stage++)
    {
      g_autofree char *text = snail_test_run_describe_stage (run, stage);
      g_auto (GStrv) sentences = g_strsplit (text, "\n", -1);

      for (char **sentence = sentences; *sentence != NULL; sentence++)
        {
          const char *label = sentence == sentences ? _ (snail_stages[stage].label) : "";

          g_string_append_printf (
              out, "%s %s",
              sentence == sentences ? signs[snail_test_run_get_state (run, stage)] : " ", label);
          snail_append_padding (out, label, width);
          g_string_append_printf (out, "  %s\n", *sentence);
        }
    }
}

static void
append_run (GString *out, const SnailTestRun *run)
{
  g_autoptr (GPtrArray) sections = snail_test_run_explain (run);
  SnailSection *notes =
      run->notes->len > 0
          ? snail_section_start (sections, SNAIL_SECTION_LIST, g_strdup (_ ("Before you submit:")))
          : NULL;

  for (guint i = 0; i < run->notes->len; i++)
    {
      g_autofree char *text = snail_submit_note_describe (
          &g_array_index (run->notes, SnailSubmitNote, i), run->problem);

      snail_section_add (notes, "%s", text);
    }

  if (run->executions[SNAIL_STAGE_READING] != NULL)
    append_stages (out, run);
  for (SnailStage stage = 0; stage < SNAIL_N_STAGES; stage++)
    if (snail_test_run_get_fault (run, stage) != NULL)
      append_fault (out, run->executions[stage], stage);
  append_sections (out, g_steal_pointer (&sections), NULL);
}

char *
snail_format_finding (const SnailFinding *finding, const SnailMark *mark, int index_base)
{
  const SnailTestRun *run = finding->run;
  const SnailCase *worst = snail_report_get_worst_case (finding->report);
  g_autofree char *headline = run != NULL && run->verdict != SNAIL_VERDICT_CORRECT
                                  ? snail_test_run_get_headline (run)
                                  : g_strconcat (mark->headline, ": ", mark->summary, NULL);
  g_autoptr (GString) out = g_string_new (headline);

  g_string_append_c (out, '\n');
  if (run != NULL)
    append_run (out, run);
  else
    append_sections (
        out, snail_report_explain (finding->report, worst, &(SnailDialect){ index_base }), worst);
  return snail_make_printable (out->str, "\n\t");
}
