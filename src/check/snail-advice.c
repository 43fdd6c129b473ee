#include "snail-advice.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-grouping.h"
#include "snail-narration.h"

typedef struct
{
  const char *problem;
  const char *remedy;
} FaultText;

static const FaultText fault_texts[SNAIL_N_FAULT_KINDS] = {
  [SNAIL_FAULT_NO_HEADER] = { N_ ("a header is missing"),
                              N_ ("Print “#1”, “#2” and so on, each on a line above its grid.") },
  [SNAIL_FAULT_HEADER_FROM_ZERO] = { N_ ("cases are numbered from 0"),
                                     N_ ("The first header must be “#1”.") },
  [SNAIL_FAULT_HEADER_NUMBER] = { N_ ("a header has the wrong number"),
                                  N_ ("Headers count the cases: “#1”, “#2” and so on.") },
  [SNAIL_FAULT_HEADER_SPELLING] = { N_ ("a header is not written exactly"),
                                    N_ ("Print “#” and the case number, with no space or anything else.") },
  [SNAIL_FAULT_BRACKETS] = { N_ ("the numbers are in brackets"),
                             N_ ("Print the numbers one by one, not the list that holds them.") },
  [SNAIL_FAULT_COMMAS] = { N_ ("there are commas between the numbers"),
                           N_ ("Separate numbers with one space.") },
  [SNAIL_FAULT_NO_SPACES] = { N_ ("there are no spaces between the numbers"),
                              N_ ("Separate numbers with one space.") },
  [SNAIL_FAULT_ONE_LINE] = { N_ ("a whole grid is on one line"),
                             N_ ("End the line after each row.") },
  [SNAIL_FAULT_LINE_BREAKS] = { N_ ("lines break in the wrong places"),
                                N_ ("Print each row on exactly one line.") },
  [SNAIL_FAULT_HEADER_NOT_ALONE] = { N_ ("a header shares its line with numbers"),
                                     N_ ("Put each header on a line of its own.") },
  [SNAIL_FAULT_STRAY_LINE] = { N_ ("a line is no part of the answer"),
                               N_ ("Remove prompts and debug output.") },
  [SNAIL_FAULT_SYMBOLS] = { N_ ("there are other symbols among the numbers"),
                            N_ ("Separate numbers with one space.") },
  [SNAIL_FAULT_SPACING] = { N_ ("there are tabs or extra spaces"),
                            N_ ("Separate numbers with one space.") },
  [SNAIL_FAULT_NUMBER_SPELLING] = { N_ ("a number has a decimal point, a plus sign or a leading zero"),
                                    N_ ("Print plain whole numbers.") },
};

static void add_line (GStrvBuilder *lines, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add_line (GStrvBuilder *lines, const char *format, ...)
{
  g_autofree char *line = NULL;
  va_list arguments;

  va_start (arguments, format);
  line = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_strv_builder_add (lines, line);
}

const char *
snail_advice_name_verdict (SnailVerdict verdict)
{
  switch (verdict)
    {
    case SNAIL_VERDICT_CORRECT:
      return _ ("Correct");
    case SNAIL_VERDICT_WRONG_FORMAT:
      return _ ("Wrong format");
    default:
      return _ ("Wrong numbers");
    }
}

static char *
describe_cell (const SnailCase *test_case, gint64 step, int index_base)
{
  SnailCell cell = snail_spiral_cell_of_step (&test_case->spiral, step);
  SnailCellName name = snail_name_cell (cell, index_base);
  gint64 expected = snail_spiral_number_of_step (&test_case->spiral, step);
  gint64 value = snail_answer_get (test_case->found, cell);
  g_autofree char *found = snail_answer_format_value (test_case->found, value);

  if (value == SNAIL_ANSWER_BLANK)
    return g_strdup_printf (_ ("%s holds nothing, should be %" PRId64), name.text, expected);
  if (snail_is_unfilled (&test_case->spiral, value))
    return g_strdup_printf (_ ("%s was never filled: it holds 0, should be %" PRId64), name.text,
                            expected);
  if (snail_spiral_has_number (&test_case->spiral, value))
    return g_strdup_printf (
        _ ("%1$s holds %2$s, should be %3$" PRId64 ": %2$s is on %3$" PRId64 "’s cell"), name.text,
        found, expected);
  return g_strdup_printf (_ ("%s holds %s, should be %" PRId64), name.text, found, expected);
}

static char *
describe_pattern (const SnailCase *test_case)
{
  const SnailSpiral *other = &test_case->pattern.lookalike;
  const char *corner = _ (snail_corners[other->corner].label);
  g_autofree char *variant = snail_name_variant (other);

  switch (test_case->pattern.kind)
    {
    case SNAIL_PATTERN_OTHER_SIZE:
      return g_strdup_printf (_ ("it is the %" PRId64 "×%" PRId64
                                 " spiral, but the size should be %" PRId64 "×%" PRId64),
                              other->rows, other->cols, test_case->spiral.rows,
                              test_case->spiral.cols);
    case SNAIL_PATTERN_OTHER_FIRST:
      return g_strdup_printf (_ ("it is counted from %" PRId64 " instead of %" PRId64),
                              other->first, test_case->spiral.first);
    case SNAIL_PATTERN_OTHER_SENSE:
      return g_strdup (other->counterclockwise ? _ ("it turns counterclockwise")
                                               : _ ("it turns clockwise"));
    case SNAIL_PATTERN_TRANSPOSED:
      return g_strdup (_ ("it is transposed, with rows and columns swapped"));
    case SNAIL_PATTERN_REVERSED:
      return g_strdup (_ ("it is reversed, with the numbers running backwards"));
    case SNAIL_PATTERN_OTHER_CORNER:
      return g_strdup_printf (_ ("its outer end is in another corner (%s)"), corner);
    case SNAIL_PATTERN_OTHER_VARIANT:
      return g_strdup_printf (_ ("it is another spiral (%s)"), variant);
    case SNAIL_PATTERN_CENTER_UNFILLED:
      return g_strdup (_ ("the center was never filled"));
    case SNAIL_PATTERN_STOPPED:
      return g_strdup_printf (
          _ ("the filling stopped after %" PRId64),
          snail_spiral_number_of_step (&test_case->spiral, test_case->wrong_steps.items[0] - 1));
    default:
      return NULL;
    }
}

/* Returns NULL if the shape is right. */
static char *
describe_shape (const SnailCase *test_case, int index_base)
{
  const SnailAnswer *found = test_case->found;

  if (found->rows->len != test_case->spiral.rows)
    return g_strdup_printf (ngettext ("the grid has %s row, should have %s",
                                      "the grid has %s rows, should have %s", found->rows->len),
                            snail_group_digits (found->rows->len).text,
                            snail_group_digits (test_case->spiral.rows).text);

  for (guint i = 0; i < found->rows->len; i++)
    {
      SnailAnswerRow row = snail_answer_get_row (found, i);

      if (row.length != test_case->spiral.cols)
        return g_strdup_printf (ngettext ("row %u, on line %u, has %s number, should have %s",
                                          "row %u, on line %u, has %s numbers, should have %s",
                                          row.length),
                                i + index_base, row.line, snail_group_digits (row.length).text,
                                snail_group_digits (test_case->spiral.cols).text);
    }

  return NULL;
}

static char *
describe_count (const SnailCase *test_case)
{
  return g_strdup_printf (
      ngettext ("%s of %s cells differs", "%s of %s cells differ", test_case->wrong_steps.count),
      snail_group_digits (test_case->wrong_steps.count).text,
      snail_group_digits (snail_spiral_count_cells (&test_case->spiral)).text);
}

static char *
sum_up_numbers (const SnailCase *test_case, int index_base)
{
  g_autofree char *count = describe_count (test_case);
  g_autofree char *cause = describe_pattern (test_case);
  g_autofree char *shape = describe_shape (test_case, index_base);

  if (cause == NULL && shape != NULL)
    return g_steal_pointer (&shape);
  if (test_case->wrong_steps.count == 1 || test_case->pattern.kind == SNAIL_PATTERN_OTHER_SIZE)
    return cause != NULL ? g_steal_pointer (&cause)
                         : describe_cell (test_case, test_case->wrong_steps.items[0], index_base);
  if (cause == NULL)
    cause = describe_cell (test_case, test_case->wrong_steps.items[0], index_base);

  return g_strdup_printf ("%s; %s", count, cause);
}

static char *
sum_up_format (const SnailCase *test_case)
{
  SnailFaultKind kind = snail_faults_get_worst (&test_case->faults);

  if (kind == SNAIL_FAULT_ONE_LINE)
    return g_strdup_printf (_ ("the numbers of a %" PRId64 "×%" PRId64
                               " spiral are all on one line (line %" PRId64 ")"),
                            test_case->spiral.rows, test_case->spiral.cols,
                            test_case->faults.of_kind[kind].first_line);

  /* Translators: %s is a fault, such as "a header is missing". */
  return g_strdup_printf (_ ("%s (line %" PRId64 ")"), _ (fault_texts[kind].problem),
                          test_case->faults.of_kind[kind].first_line);
}

char *
snail_advice_sum_up_case (const SnailCase *test_case, int index_base)
{
  switch (test_case->verdict)
    {
    case SNAIL_VERDICT_CORRECT:
      return g_strdup_printf (_ ("this is the %" PRId64 "×%" PRId64 " spiral"),
                              test_case->spiral.rows, test_case->spiral.cols);
    case SNAIL_VERDICT_WRONG_FORMAT:
      return sum_up_format (test_case);
    default:
      return sum_up_numbers (test_case, index_base);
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

char *
snail_advice_sum_up_report (const SnailReport *report, int index_base)
{
  const SnailCase *worst = snail_report_get_worst_case (report);
  g_autofree char *summary = NULL;

  if (worst->verdict < report->verdict)
    return describe_case_count (report);
  if (report->verdict == SNAIL_VERDICT_CORRECT && report->n_cases > 1)
    return g_strdup_printf (_ ("every case is right (%s in all)"),
                            snail_group_digits (report->n_cases).text);

  summary = snail_advice_sum_up_case (worst, index_base);
  if (report->verdict != SNAIL_VERDICT_WRONG_NUMBERS || !report->is_judge_output)
    return g_steal_pointer (&summary);

  return g_strdup_printf (_ ("in case #%" PRId64 ", %s"), worst->number, summary);
}

static char *
join_numbers (const SnailShortList *list)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (gint64 i = 0; i < MIN (list->count, SNAIL_MAX_LISTED); i++)
    g_string_append_printf (text, "%s%" PRId64, i > 0 ? ", " : "", list->items[i]);

  if (list->count <= SNAIL_MAX_LISTED)
    return g_strdup (text->str);

  /* Translators: A list of numbers, and how many were left out of it. */
  return g_strdup_printf (_ ("%s and %s more"), text->str,
                          snail_group_digits (list->count - SNAIL_MAX_LISTED).text);
}

static const char *
get_hint (const SnailCase *test_case)
{
  const SnailSpiral *spiral = &test_case->spiral;
  gboolean on_diagonal =
      spiral->corner == SNAIL_CORNER_TOP_LEFT || spiral->corner == SNAIL_CORNER_BOTTOM_RIGHT;

  switch (test_case->pattern.kind)
    {
    case SNAIL_PATTERN_OTHER_SENSE:
      if (spiral->rows == spiral->cols && on_diagonal)
        return _ (
            "This is the right grid transposed. Check whether dr and dc, or row and column, are swapped.");
      return _ ("Check the order of the directions.");
    case SNAIL_PATTERN_OTHER_FIRST:
      return _ ("The path is right. Check the number that the counter starts with.");
    case SNAIL_PATTERN_CENTER_UNFILLED:
    case SNAIL_PATTERN_STOPPED:
      return _ ("Everything else is right. Check when the loop ends.");
    default:
      return NULL;
    }
}

GStrv
snail_advice_explain_numbers (const SnailCase *test_case, int index_base)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  g_autofree char *count = describe_count (test_case);
  g_autofree char *missing = join_numbers (&test_case->missing);
  g_autofree char *repeated = join_numbers (&test_case->repeated);
  gint64 n_wrong = test_case->wrong_steps.count;

  /* A pattern accounts for every cell, so one is enough to show it. */
  gint64 n_listed =
      MIN (n_wrong, test_case->pattern.kind == SNAIL_PATTERN_NONE ? SNAIL_MAX_LISTED : 1);

  if (get_hint (test_case) != NULL)
    g_strv_builder_add (lines, get_hint (test_case));

  if (n_wrong > 0)
    /* Translators: %s is "2 of 16 cells differ". A list of them follows. */
    add_line (lines, _ ("%s, in fill order:"), count);

  for (gint64 i = 0; i < n_listed; i++)
    {
      g_autofree char *cell =
          describe_cell (test_case, test_case->wrong_steps.items[i], index_base);

      add_line (lines, "  • %s", cell);
    }

  if (n_wrong > n_listed)
    add_line (lines, _ ("  • and %s more"), snail_group_digits (n_wrong - n_listed).text);
  if (test_case->n_surplus > 0)
    add_line (lines, _ ("Numbers outside the grid: %s"),
              snail_group_digits (test_case->n_surplus).text);
  if (test_case->missing.count > 0)
    add_line (lines, _ ("Missing: %s"), missing);
  if (test_case->repeated.count > 0)
    add_line (lines, _ ("Repeated: %s"), repeated);

  return g_strv_builder_end (lines);
}

GStrv
snail_advice_explain_format (const SnailFaults *faults)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  for (int kind = 0; kind < SNAIL_N_FAULT_KINDS; kind++)
    {
      const SnailFault *fault = &faults->of_kind[kind];
      const FaultText *text = &fault_texts[kind];

      if (fault->n_lines == 1)
        /* Translators: The first %s is a fault, and the second is a sentence on how to mend it. */
        add_line (lines, _ ("Line %" PRId64 ": %s. %s"), fault->first_line, _ (text->problem),
                  _ (text->remedy));
      else if (fault->n_lines > 1)
        add_line (lines, _ ("Line %" PRId64 " and %s more: %s. %s"), fault->first_line,
                  snail_group_digits (fault->n_lines - 1).text, _ (text->problem),
                  _ (text->remedy));
    }

  return g_strv_builder_end (lines);
}

GStrv
snail_advice_list_remarks (const SnailReport *report)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  if (report->n_cases > 1 && report->n_failed > 0)
    add_line (lines, _ ("Cases that are right: %s of %s"),
              snail_group_digits (report->n_cases - report->n_failed).text,
              snail_group_digits (report->n_cases).text);
  if (report->n_missing > 0)
    add_line (lines, _ ("Missing cases: %s"), snail_group_digits (report->n_missing).text);
  if (report->n_extra > 0)
    add_line (lines, _ ("Extra cases: %s"), snail_group_digits (report->n_extra).text);
  if (report->heading_line > 0)
    add_line (lines,
              _ ("Line %" PRId64 " was skipped as a heading. Your program must not print it."),
              report->heading_line);
  if (report->blank_line > 0)
    add_line (
        lines,
        _ ("Blank lines, such as line %" PRId64 ", were skipped. A judge may not accept them."),
        report->blank_line);
  if (report->is_judge_output && !report->sizes_were_given &&
      report->verdict == SNAIL_VERDICT_CORRECT)
    g_strv_builder_add (
        lines, _ ("The sizes were taken from the answer. Give the judge input to check them too."));

  return g_strv_builder_end (lines);
}
