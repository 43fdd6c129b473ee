#include "snail-report-messages.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-crash-messages.h"
#include "snail-format-messages.h"
#include "snail-grid-messages.h"
#include "snail-grouping.h"
#include "snail-position-messages.h"

#define MAX_LISTED_CASES 10

const char *
snail_verdict_get_label (SnailVerdict verdict)
{
  return _ (snail_verdicts[verdict].label);
}

/* Takes over @fault. */
static char *
say_numbers_are_right (gint64 n_grids, char *fault)
{
  g_autofree char *text = fault;

  if (n_grids == 1)
    /* Translators: %s is an error of format, such as "a header is missing (line 4)". */
    return g_strdup_printf (_ ("the numbers are right, but %s"), text);
  if (n_grids == 2)
    return g_strdup_printf (_ ("the numbers are right in both grids, but %s"), text);

  return g_strdup_printf (_ ("the numbers are right in all %s grids, but %s"),
                          snail_group_digits (n_grids).text, text);
}

char *
snail_case_summarize (const SnailCase *test_case, int index_base)
{
  switch (test_case->verdict)
    {
    case SNAIL_VERDICT_CORRECT:
      return g_strdup_printf (_ ("this is the %" PRId64 "×%" PRId64 " spiral"),
                              test_case->spiral.rows, test_case->spiral.cols);
    case SNAIL_VERDICT_WRONG_FORMAT:
      return say_numbers_are_right (
          1, snail_format_errors_summarize (&test_case->format_errors, test_case));
    default:
      return snail_case_summarize_numbers (test_case, index_base);
    }
}

static char *
describe_case_count (const SnailReport *report)
{
  SnailGrouped asked = snail_group_digits (report->n_cases + report->n_missing);

  if (report->n_missing > 0)
    return g_strdup_printf (ngettext ("%s of the %s cases is missing",
                                      "%s of the %s cases are missing", report->n_missing),
                            snail_group_digits (report->n_missing).text, asked.text);
  if (report->n_extra > 0)
    return g_strdup_printf (ngettext ("there is %s extra case; the input asks for %s",
                                      "there are %s extra cases; the input asks for %s",
                                      report->n_extra),
                            snail_group_digits (report->n_extra).text, asked.text);
  return NULL;
}

static char *
describe_format (const SnailReport *report, const SnailCase *worst)
{
  if (snail_format_errors_get_line (&report->format_errors) == 0)
    return describe_case_count (report);

  return snail_format_errors_summarize (
      &report->format_errors,
      worst != NULL && snail_format_errors_get_line (&worst->format_errors) ==
                           snail_format_errors_get_line (&report->format_errors)
          ? worst
          : NULL);
}

char *
snail_report_summarize (const SnailReport *report, int index_base)
{
  const SnailCase *worst = snail_report_get_worst_case (report);
  g_autofree char *summary = NULL;

  if (report->verdict == SNAIL_VERDICT_CRASHED)
    return snail_report_summarize_crash (report);
  if (report->other_problem != NULL)
    return g_strdup_printf (
        _ ("this looks like a right answer to %s, which is not the chosen problem"),
        _ (report->other_problem->label));
  if (report->verdict == SNAIL_VERDICT_WRONG_FORMAT)
    return say_numbers_are_right (report->n_cases, describe_format (report, worst));
  if (report->seat.n_expected > 0)
    return snail_seat_summarize (&report->seat, report->verdict);
  if (worst->verdict < report->verdict)
    return report->position.is_wrong ? snail_position_summarize (&report->position)
                                     : describe_case_count (report);
  if (report->verdict == SNAIL_VERDICT_CORRECT && report->n_cases > 1)
    return g_strdup_printf (_ ("every case is right (%s in all)"),
                            snail_group_digits (report->n_cases).text);

  summary = snail_case_summarize (worst, index_base);
  if (report->verdict == SNAIL_VERDICT_CORRECT || !report->has_headers)
    return g_steal_pointer (&summary);

  return g_strdup_printf (_ ("in case #%" PRId64 ", %s"), worst->number, summary);
}

static void
tell_trend (GPtrArray *sections, const SnailTally *tally)
{
  SnailSection *section = snail_section_start (sections, SNAIL_SECTION_TEXT, NULL);
  SnailTrend trend = snail_tally_get_trend (tally);

  if (trend == SNAIL_TREND_ODD)
    snail_section_add (section, "%s", _ ("Only the cases with an odd N fail."));
  else if (trend == SNAIL_TREND_EVEN)
    snail_section_add (section, "%s", _ ("Only the cases with an even N fail."));
  else if (trend == SNAIL_TREND_LARGER)
    snail_section_add (section, _ ("Of the sizes that were tried, it fails from N = %" PRId64 "."),
                       tally->least_wrong);
}

static void
list_other_cases (GPtrArray *sections,
                  const SnailReport *report,
                  const SnailCase *shown,
                  int index_base)
{
  SnailSection *section = snail_section_start (sections, SNAIL_SECTION_LIST,
                                               g_strdup (_ ("Other cases with wrong numbers:")));

  for (guint i = 0; i < report->cases->len && section->lines->len < MAX_LISTED_CASES; i++)
    {
      const SnailCase *other = report->cases->pdata[i];
      g_autofree char *summary = NULL;

      if (other == shown || other->verdict != SNAIL_VERDICT_WRONG_NUMBERS)
        continue;

      summary = snail_case_summarize (other, index_base);
      snail_section_add (section, "#%" PRId64 ": %s", other->number, summary);
    }

  if (report->n_failed - 1 > section->lines->len)
    snail_section_add (section, _ ("and %s more"),
                       snail_group_digits (report->n_failed - 1 - section->lines->len).text);
}

static void
explain_numbers (GPtrArray *sections,
                 const SnailReport *report,
                 const SnailCase *shown,
                 const SnailDialect *dialect)
{
  gboolean has_crashed = report->verdict == SNAIL_VERDICT_CRASHED;
  gboolean is_named = report->mistakes->len > 0 && !has_crashed;

  if (has_crashed && report->has_headers)
    snail_section_add (snail_section_start (sections, SNAIL_SECTION_TEXT, NULL),
                       _ ("Before the crash, case #%" PRId64 " had wrong numbers."), shown->number);
  if (!has_crashed)
    snail_report_explain_mistakes (sections, report, dialect);

  snail_case_explain_walk (sections, shown, is_named, dialect->index_base);
  tell_trend (sections, report->tally);
  if (!is_named)
    snail_case_list_wrong_cells (sections, shown, dialect->index_base);

  if (shown->pattern.kind != SNAIL_PATTERN_ADDRESSES)
    snail_section_start (sections, SNAIL_SECTION_COMPARISON, NULL);
  list_other_cases (sections, report, shown, dialect->index_base);
}

static char *
join_missing (const SnailReport *report)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < MIN (report->missing->len, MAX_LISTED_CASES); i++)
    {
      SnailMissingCase missing = g_array_index (report->missing, SnailMissingCase, i);

      g_string_append_printf (text, "%s#%" PRId64 " (N = %" PRId64 ")", i > 0 ? ", " : "",
                              missing.number, missing.size);
    }

  return snail_end_list (text->str, report->n_missing - MAX_LISTED_CASES);
}

/* Returns NULL if no line has either label. */
static char *
join_labelled (const SnailReport *report, SnailLabel whole, SnailLabel partly, guint *count)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint line = 1; line <= report->labels->len; line++)
    if (snail_report_get_label (report, line) == whole ||
        snail_report_get_label (report, line) == partly)
      g_array_append_val (lines, line);

  *count = lines->len;
  return lines->len > 0 ? snail_join_ranges (lines) : NULL;
}

static void
list_skipped (SnailSection *section, const SnailReport *report)
{
  guint n_console, n_typed;
  g_autofree char *console =
      join_labelled (report, SNAIL_LABEL_CONSOLE, SNAIL_LABEL_PARTLY_CONSOLE, &n_console);
  g_autofree char *typed =
      join_labelled (report, SNAIL_LABEL_TYPED, SNAIL_LABEL_PARTLY_TYPED, &n_typed);

  if (console != NULL)
    snail_section_add (section,
                       ngettext ("The console’s own text was skipped on line %s.",
                                 "The console’s own text was skipped on lines %s.", n_console),
                       console);
  if (typed != NULL)
    snail_section_add (
        section,
        ngettext (
            "Typed input was skipped on line %s. A judge would fail a program that printed it, or a prompt for it.",
            "Typed input was skipped on lines %s. A judge would fail a program that printed it, or a prompt for it.",
            n_typed),
        typed);
  if (report->preamble_line > 0)
    snail_section_add (
        section, _ ("Line %" PRId64 " was skipped as a heading. Your program must not print it."),
        report->preamble_line);
  if (report->blank_line > 0)
    snail_section_add (
        section,
        _ ("Blank lines, such as line %" PRId64 ", were skipped. A judge may not accept them."),
        report->blank_line);
}

static void
list_untried (SnailSection *section, const SnailReport *report)
{
  g_autoptr (GArray) untried = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *sizes = NULL;

  for (guint size = 1; size <= SNAIL_MAX_JUDGE_SIDE; size++)
    if (!report->tally->was_tried[size])
      g_array_append_val (untried, size);

  sizes = snail_join_ranges (untried);
  if (!report->has_headers)
    snail_section_add (section, "%s", _ ("Only this one size was tried."));
  else if (untried->len > 0)
    snail_section_add (section, _ ("Sizes from 1 to 10 that were not tried: N = %s"), sizes);
}

/* Counts of cases, and what the check could not know. */
static void
add_remarks (GPtrArray *sections, const SnailReport *report)
{
  SnailSection *section = snail_section_start (sections, SNAIL_SECTION_TEXT, NULL);
  g_autofree char *missing = join_missing (report);

  if (report->seat.n_expected > 0 && report->n_failed > 0)
    snail_seat_explain (section, &report->seat);
  if (report->position.is_due)
    snail_position_explain (section, &report->position);
  if (report->n_cases + report->n_missing > 1 && report->n_failed + report->n_missing > 0)
    snail_section_add (section, _ ("Cases with the right numbers: %s of %s"),
                       snail_group_digits (report->n_cases - report->n_failed).text,
                       snail_group_digits (report->n_cases + report->n_missing).text);
  if (report->n_missing > 0)
    snail_section_add (section, _ ("Cases that are missing: %s"), missing);
  if (report->stops_short && report->verdict != SNAIL_VERDICT_CRASHED)
    snail_section_add (
        section, "%s",
        _ ("The output stops early. If the program was still running, look for a loop that never ends, or a wait for more input."));
  if (report->n_extra > 0)
    snail_section_add (section, _ ("Extra cases: %s"), snail_group_digits (report->n_extra).text);
  if (report->verdict == SNAIL_VERDICT_CORRECT)
    list_untried (section, report);

  list_skipped (section, report);
  if (report->has_headers && !report->sizes_were_given && report->verdict == SNAIL_VERDICT_CORRECT)
    snail_section_add (
        section, "%s",
        _ ("The sizes were taken from the answer. Give the judge input to check them too."));
}

GPtrArray *
snail_report_explain (const SnailReport *report,
                      const SnailCase *shown,
                      const SnailDialect *dialect)
{
  GPtrArray *sections = snail_sections_new ();

  if (report->other_problem != NULL)
    {
      snail_section_add (snail_section_start (sections, SNAIL_SECTION_TEXT, NULL),
                         _ ("Choose that problem (--problem %s), and check again."),
                         report->other_problem->name);
      return sections;
    }

  if (report->verdict == SNAIL_VERDICT_CRASHED)
    {
      snail_report_explain_crash (sections, report);
      snail_report_explain_mistakes (sections, report, dialect);
    }

  if (shown != NULL && shown->verdict == SNAIL_VERDICT_WRONG_NUMBERS)
    explain_numbers (sections, report, shown, dialect);

  snail_format_errors_explain (sections, &report->format_errors);
  add_remarks (sections, report);

  snail_sections_drop_empty (sections);
  return sections;
}
