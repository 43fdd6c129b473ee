#include "snail-advice.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-crash-advice.h"
#include "snail-grouping.h"
#include "snail-listing.h"
#include "snail-narration.h"

/* Wrong numbers */

/* @place is what to call the cell of @step. */
static char *
describe_place (const SnailCase *test_case, gint64 step, const char *place)
{
  gint64 expected = snail_spiral_number_of_step (&test_case->spiral, step);
  gint64 value =
      snail_answer_get (test_case->found, snail_spiral_cell_of_step (&test_case->spiral, step));
  g_autofree char *found = snail_answer_format_value (test_case->found, value);

  if (value == SNAIL_ANSWER_BLANK)
    return g_strdup_printf (_ ("%s holds nothing, should be %" PRId64), place, expected);
  if (snail_spiral_has_number (&test_case->spiral, value))
    return g_strdup_printf (
        _ ("%1$s holds %2$s, should be %3$" PRId64 ": %2$s is on %3$" PRId64 "’s cell"), place,
        found, expected);
  return g_strdup_printf (_ ("%s holds %s, should be %" PRId64), place, found, expected);
}

static char *
describe_cell (const SnailCase *test_case, gint64 step, int index_base)
{
  SnailCell cell = snail_spiral_cell_of_step (&test_case->spiral, step);

  return describe_place (test_case, step, snail_name_cell (cell, index_base).text);
}

static gboolean
are_java_addresses (const SnailCase *test_case)
{
  g_autofree char *first = snail_answer_format_value (
      test_case->found, snail_answer_get (test_case->found, (SnailCell){ 0, 0 }));

  return *first != '<';
}

static char *
describe_left_out (const SnailCase *test_case, int index_base)
{
  SnailCell cell = test_case->pattern.left_out;
  gint64 number = snail_spiral_number_of_cell (&test_case->spiral, cell);

  if (cell.col == 0)
    return g_strdup_printf (
        _ ("row %" PRId64 " lacks its first number, %" PRId64 "; the rest is right"),
        cell.row + index_base, number);

  return g_strdup_printf (_ ("row %" PRId64 " lacks the number %" PRId64 "; the rest is right"),
                          cell.row + index_base, number);
}

static char *
describe_pattern (const SnailCase *test_case, int index_base)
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
      if (other->first != test_case->spiral.first)
        return g_strdup_printf (_ ("it is another spiral (%s), counted from %" PRId64), variant,
                                other->first);
      return g_strdup_printf (_ ("it is another spiral (%s)"), variant);
    case SNAIL_PATTERN_CENTER_UNFILLED:
      return describe_place (test_case, test_case->wrong_steps.items[0], _ ("the center"));
    case SNAIL_PATTERN_STOPPED:
      return g_strdup_printf (
          _ ("no number after %" PRId64 " is in the grid"),
          snail_spiral_number_of_step (&test_case->spiral, test_case->wrong_steps.items[0] - 1));
    case SNAIL_PATTERN_NUMBER_LEFT_OUT:
      return describe_left_out (test_case, index_base);
    case SNAIL_PATTERN_ADDRESSES:
      return g_strdup (are_java_addresses (test_case)
                           ? _ ("these are addresses of Java arrays, not numbers")
                           : _ ("these are addresses of Python objects, not numbers"));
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
  g_autofree char *cause = describe_pattern (test_case, index_base);
  g_autofree char *shape = describe_shape (test_case, index_base);

  if (cause == NULL && shape != NULL)
    return g_steal_pointer (&shape);
  if (test_case->wrong_steps.count == 1 || shape != NULL ||
      test_case->pattern.kind == SNAIL_PATTERN_ADDRESSES)
    return cause != NULL ? g_steal_pointer (&cause)
                         : describe_cell (test_case, test_case->wrong_steps.items[0], index_base);
  if (cause == NULL)
    cause = describe_cell (test_case, test_case->wrong_steps.items[0], index_base);

  return g_strdup_printf ("%s; %s", count, cause);
}

static char *
join_numbers (const SnailShortList *list)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (gint64 i = 0; i < MIN (list->count, SNAIL_MAX_LISTED); i++)
    g_string_append_printf (text, "%s%" PRId64, i > 0 ? ", " : "", list->items[i]);

  return snail_end_list (text->str, list->count - SNAIL_MAX_LISTED);
}

static gboolean
is_transposed (const SnailCase *test_case)
{
  const SnailSpiral *spiral = &test_case->spiral;
  gboolean on_diagonal =
      spiral->corner == SNAIL_CORNER_TOP_LEFT || spiral->corner == SNAIL_CORNER_BOTTOM_RIGHT;

  return test_case->pattern.kind == SNAIL_PATTERN_TRANSPOSED ||
         (test_case->pattern.kind == SNAIL_PATTERN_OTHER_SENSE && spiral->rows == spiral->cols &&
          on_diagonal);
}

static const char *
get_hint (const SnailCase *test_case, gboolean is_named)
{
  if (is_transposed (test_case))
    return _ (
        "This is the right grid transposed. Row and column may be swapped where a cell is written or where the grid is printed, or the directions may be in another order.");
  if (test_case->pattern.kind == SNAIL_PATTERN_OTHER_FIRST && !is_named)
    return _ ("The numbers are in the right order. Check the number that the counter starts with.");
  if (test_case->pattern.kind == SNAIL_PATTERN_ADDRESSES)
    return _ ("A whole row was printed as one value. Print its numbers one by one.");

  return NULL;
}

/* Whether the grid can be read as a walk that set out rightly and then went wrong. */
static gboolean
shows_walk (const SnailCase *test_case)
{
  SnailPatternKind kind = test_case->pattern.kind;

  return snail_answer_has_shape (test_case->found, test_case->spiral.rows,
                                 test_case->spiral.cols) &&
         (kind == SNAIL_PATTERN_NONE || kind == SNAIL_PATTERN_CENTER_UNFILLED ||
          kind == SNAIL_PATTERN_STOPPED);
}

/* Only what the grid shows, which is not what was written on the way. */
static void
tell_places (SnailSection *section, const SnailCase *test_case, int index_base)
{
  const SnailSpiral *spiral = &test_case->spiral;
  const SnailProgress *progress = &test_case->progress;
  gint64 first_wrong = test_case->wrong_steps.items[0];

  if (first_wrong > 2)
    snail_section_add (section, _ ("%" PRId64 " to %" PRId64 " are in place."), spiral->first,
                       snail_spiral_number_of_step (spiral, first_wrong - 1));
  if (progress->stray_step != first_wrong)
    snail_section_add (
        section,
        _ ("%" PRId64
           " is not in the grid: it was never written, or it was overwritten. It belongs in %s."),
        snail_spiral_number_of_step (spiral, first_wrong),
        snail_name_cell (snail_spiral_cell_of_step (spiral, first_wrong), index_base).text);
  if (progress->stray_step > 0)
    snail_section_add (
        section,
        _ ("The smallest misplaced number is %" PRId64 ": it is in %s, but belongs in %s."),
        snail_spiral_number_of_step (spiral, progress->stray_step),
        snail_name_cell (progress->stray, index_base).text,
        snail_name_cell (snail_spiral_cell_of_step (spiral, progress->stray_step), index_base)
            .text);
}

static void
tell_run (SnailSection *section, const SnailCase *test_case, int index_base)
{
  const SnailSpiral *spiral = &test_case->spiral;
  const SnailProgress *progress = &test_case->progress;

  if (progress->step == 0 || progress->step == snail_spiral_count_cells (spiral))
    return;

  snail_section_add (section, _ ("In the example, step %s is the last that goes right."),
                     snail_group_digits (progress->step).text);
  if (progress->stray_step > 0)
    snail_section_add (
        section, _ ("Then %" PRId64 " goes to %s, but belongs in %s."),
        snail_spiral_number_of_step (spiral, progress->stray_step),
        snail_name_cell (progress->stray, index_base).text,
        snail_name_cell (snail_spiral_cell_of_step (spiral, progress->stray_step), index_base)
            .text);
}

static void
explain_walk (GPtrArray *sections, const SnailCase *test_case, gboolean is_named, int index_base)
{
  SnailSection *section = snail_section_start (sections, SNAIL_SECTION_TEXT, NULL);
  const char *hint = get_hint (test_case, is_named);

  if (hint != NULL)
    snail_section_add (section, "%s", hint);
  else if (test_case->progress.is_from_run)
    tell_run (section, test_case, index_base);
  else if (shows_walk (test_case))
    tell_places (section, test_case, index_base);
}

static void
list_cells (GPtrArray *sections, const SnailCase *test_case, int index_base)
{
  g_autofree char *count = describe_count (test_case);
  g_autofree char *missing = join_numbers (&test_case->missing);
  g_autofree char *repeated = join_numbers (&test_case->repeated);
  gint64 n_wrong = test_case->wrong_steps.count;

  /* A pattern accounts for every cell, so one is enough to show it. */
  gint64 n_listed =
      MIN (n_wrong, test_case->pattern.kind != SNAIL_PATTERN_NONE ? 1 : SNAIL_MAX_LISTED);
  SnailSection *section;

  if (test_case->pattern.kind == SNAIL_PATTERN_ADDRESSES || test_case->found->values->len == 0 ||
      test_case->pattern.kind == SNAIL_PATTERN_NUMBER_LEFT_OUT)
    return;

  /* Translators: %s is "2 of 16 cells differ". A list of them follows. */
  section = snail_section_start (sections, SNAIL_SECTION_LIST,
                                 g_strdup_printf (_ ("%s, in fill order:"), count));
  for (gint64 i = 0; i < n_listed; i++)
    g_ptr_array_add (section->lines,
                     describe_cell (test_case, test_case->wrong_steps.items[i], index_base));
  if (n_wrong > n_listed)
    snail_section_add (section, _ ("and %s more"), snail_group_digits (n_wrong - n_listed).text);

  section = snail_section_start (sections, SNAIL_SECTION_TEXT, NULL);
  section->continues = n_wrong > 0;
  if (test_case->n_surplus > 0)
    snail_section_add (section, _ ("Numbers outside the grid: %s"),
                       snail_group_digits (test_case->n_surplus).text);
  if (test_case->missing.count > 0)
    snail_section_add (section, _ ("Missing: %s"), missing);
  if (test_case->repeated.count > 0)
    snail_section_add (section, _ ("Repeated: %s"), repeated);
}

/* A wrong position or seat */

static char *
sum_up_position (const SnailPosition *position)
{
  if (position->line == 0)
    return g_strdup (_ ("the grid is right, but the line with the position is missing"));
  if (!position->is_known)
    return g_strdup (_ ("the grid is right, but the position is not inside it"));

  return g_strdup_printf (
      _ ("the grid is right, but the position of %" PRId64 " is “%" PRId64 " %" PRId64 "”"),
      position->sought, position->expected.row, position->expected.col);
}

static void
explain_position (SnailSection *section, const SnailPosition *position)
{
  SnailCell found = position->found, expected = position->expected;

  if (!position->is_wrong)
    {
      if (!position->is_known)
        snail_section_add (
            section, "%s",
            _ ("The position was not checked. Give the judge input to check it too."));
      return;
    }

  if (position->line > 0 && position->is_known)
    snail_section_add (section, _ ("Line %" PRId64 " should be “%" PRId64 " %" PRId64 "”."),
                       position->line, expected.row, expected.col);

  if (position->line > 0 && found.row == expected.row - 1 && found.col == expected.col - 1)
    snail_section_add (
        section, "%s",
        _ ("Your position counts from 0. The judge counts rows and columns from 1."));
  else if (position->line > 0 && position->is_known && found.row == expected.col &&
           found.col == expected.row)
    snail_section_add (section, "%s",
                       _ ("Your position has the column first. The judge wants the row first."));
  else
    snail_section_add (
        section, "%s",
        _ ("After the grid, print the row and the column of the number, counted from 1, on one line."));
}

static char *
sum_up_seat (const SnailSeat *seat, SnailVerdict verdict)
{
  gboolean is_right = verdict == SNAIL_VERDICT_CORRECT;

  if (seat->n_expected == 1)
    return g_strdup_printf (is_right ? _ ("there is no seat for %" PRId64)
                                     : _ ("there is no seat for %" PRId64 ", so the answer is “0”"),
                            seat->sought);

  return g_strdup_printf (is_right
                              ? _ ("the seat of %" PRId64 " is “%" PRId64 " %" PRId64 "”")
                              : _ ("the seat of %" PRId64 " should be “%" PRId64 " %" PRId64 "”"),
                          seat->sought, seat->expected[0], seat->expected[1]);
}

static void
explain_seat (SnailSection *section, const SnailSeat *seat)
{
  const gint64 *found = seat->found, *expected = seat->expected;
  gboolean are_pairs = seat->n_found == 2 && seat->n_expected == 2;

  if (are_pairs && found[0] == expected[1] && found[1] == expected[0])
    snail_section_add (section, "%s",
                       _ ("Your answer has the same two numbers in the other order."));
  else if (are_pairs && found[0] == expected[0] - 1 && found[1] == expected[1] - 1)
    snail_section_add (section, "%s", _ ("Both of your numbers are one too small."));

  snail_section_add (
      section, "%s",
      _ ("The judge wants only the column and then the row from the bottom, counted from 1, or 0 if there is no seat."));
}

/* A wrong format */

typedef struct
{
  const char *problem;
  const char *remedy;
} FaultText;

static const FaultText fault_texts[SNAIL_N_FAULT_KINDS] = {
  [SNAIL_FAULT_REPEATS_INPUT] = { N_ ("a line only repeats the input"),
                                  N_ ("If you typed it, say that the text is from a console (--console), and it is skipped. If your program prints it, a judge fails that.") },
  [SNAIL_FAULT_PROMPT] = { N_ ("the program prints a prompt"),
                           N_ ("Remove the prompts, as a judge takes them for part of the answer.") },
  [SNAIL_FAULT_HEADER_AS_SUM] = { N_ ("36, 37 and so on stand where “#1” and “#2” belong"),
                                  N_ ("In Java and C, '#' + 1 adds up to 36. Put the # in double quotes.") },
  [SNAIL_FAULT_HEADER_WITHOUT_HASH] = { N_ ("a header lacks its “#”"),
                                        N_ ("Print “#” and the case number, with no space or anything else.") },
  [SNAIL_FAULT_HEADER_REPEATED] = { N_ ("a header is printed more than once"),
                                    N_ ("Print it once for each case, outside the loops that fill and print the grid.") },
  [SNAIL_FAULT_INDICES] = { N_ ("a grid is printed as a table with indices"),
                            N_ ("Print the numbers one by one, not the list that holds them.") },
  [SNAIL_FAULT_POSITION_SPLIT] = { N_ ("the position takes two lines"),
                                   N_ ("Print its two numbers on one line.") },
  [SNAIL_FAULT_POSITION_NOT_ALONE] = { N_ ("the position shares its line with the grid"),
                                       N_ ("End the line after each row.") },
  [SNAIL_FAULT_HEADER_MISPLACED] = { N_ ("the headers are not in their places"),
                                     N_ ("Print “#1”, “#2” and so on, each on a line above its grid.") },
  [SNAIL_FAULT_NO_HEADER] = { N_ ("a header is missing"),
                              N_ ("Print “#1”, “#2” and so on, each on a line above its grid.") },
  [SNAIL_FAULT_HEADER_START] = { NULL, N_ ("The first header must be “#1”.") },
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

static char *
describe_fault (const SnailFaults *faults, SnailFaultKind kind)
{
  if (kind == SNAIL_FAULT_HEADER_START)
    return g_strdup_printf (_ ("cases are numbered from %" PRId64), 1 - faults->header_lag);

  return g_strdup (_ (fault_texts[kind].problem));
}

/* @test_case is the one that has the faults, or NULL. */
static char *
sum_up_format (const SnailFaults *faults, const SnailCase *test_case)
{
  SnailFaultKind kind = snail_faults_get_worst (faults);
  gint64 line = snail_faults_get_line (faults);
  g_autofree char *problem = describe_fault (faults, kind);

  if (kind == SNAIL_FAULT_ONE_LINE && test_case != NULL)
    return g_strdup_printf (_ ("the numbers of a %" PRId64 "×%" PRId64
                               " spiral are all on one line (line %" PRId64 ")"),
                            test_case->spiral.rows, test_case->spiral.cols, line);

  /* Translators: %s is a fault, such as "a header is missing". */
  return g_strdup_printf (_ ("%s (line %" PRId64 ")"), problem, line);
}

void
snail_advice_explain_format (GPtrArray *sections, const SnailFaults *faults)
{
  SnailSection *section = snail_section_start (sections, SNAIL_SECTION_TEXT, NULL);

  for (int kind = 0; kind < SNAIL_N_FAULT_KINDS; kind++)
    {
      g_autofree char *lines = NULL;
      g_autofree char *problem = NULL;

      if (faults->lines[kind] == NULL)
        continue;

      problem = describe_fault (faults, kind);
      lines = snail_join_ranges (faults->lines[kind]);
      /* Translators: Line numbers, such as "1–3, 8", a fault, and a sentence on how to mend it. */
      snail_section_add (section,
                         ngettext ("Line %s: %s. %s", "Lines %s: %s. %s", faults->lines[kind]->len),
                         lines, problem, _ (fault_texts[kind].remedy));
    }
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

/* The mistakes that fit, each with its faulty line and the mend */

/* More would bury the rest of the report. */
#define MAX_MISTAKES_WITH_CODE 3

static void
add_code (GPtrArray *sections, const char *lead, const char *code)
{
  SnailSection *section = snail_section_continue (sections, SNAIL_SECTION_CODE, g_strdup (lead));
  g_auto (GStrv) lines = g_strsplit (code, "\n", 0);

  for (char **line = lines; *line != NULL; line++)
    if (**line != '\0')
      snail_section_add (section, "%s", *line);
}

/* What is not reset between cases is a line in the wrong place, and no listing has that slip. */
static void
show_misplaced_line (GPtrArray *sections, SnailMistake mistake, const SnailRecipe *recipe)
{
  const SnailLanguageTraits *language = snail_language_get_traits (recipe->language);
  g_autoptr (GString) line = g_string_new (snail_mistake_get_traits (mistake)->missing_line);
  g_autofree char *first = g_strdup_printf ("%" PRId64, recipe->spiral.first);

  g_string_replace (line, "$clear_array", language->clear_array, 0);
  g_string_replace (line, "$first", first, 0);
  add_code (sections, _ ("For example, a line like this is missing at the start of each case:"),
            g_string_append (line, language->statement_end)->str);
}

static void
show_slip (GPtrArray *sections, const SnailLoopShape *shape, SnailRecipe recipe)
{
  SnailLanguage only = snail_mistake_get_traits (shape->mistake)->language;
  g_autoptr (SnailListing) listing = NULL;

  if (snail_mistake_spans_cases (shape->mistake))
    {
      show_misplaced_line (sections, shape->mistake, &recipe);
      return;
    }

  recipe.mistake = shape->mistake;
  recipe.shape = shape;
  if (only != SNAIL_LANGUAGE_NONE)
    recipe.language = only;

  listing = snail_listing_new (&recipe, NULL);
  if (listing == NULL)
    return;

  add_code (sections, _ ("For example:"), snail_listing_get_slip (listing));
  add_code (sections, _ ("Mended:"), snail_listing_get_mend (listing));
}

static SnailRecipe
choose_recipe (const SnailReport *report, const SnailDialect *dialect)
{
  const SnailCase *worst = snail_report_get_worst_case (report);
  SnailRecipe recipe = { worst != NULL ? worst->spiral : report->variant,
                         .language = report->crash.language, .names = dialect->names };

  if (worst == NULL)
    recipe.spiral.rows = recipe.spiral.cols = MAX (report->crashed_case.size, 1);
  if (recipe.language == SNAIL_LANGUAGE_NONE)
    recipe.language =
        dialect->language != SNAIL_LANGUAGE_NONE ? dialect->language : SNAIL_DEFAULT_LANGUAGE;

  return recipe;
}

static const char *
introduce (const SnailReport *report)
{
  guint count = report->mistakes->len;

  if (report->verdict == SNAIL_VERDICT_CRASHED)
    return _ ("The error does not show its cause. Many slips give it, but check for these:");

  return ngettext (
      "One program that prints the same has this mistake. Yours may have another:",
      "Programs with any one of these mistakes print the same. Yours may have another:", count);
}

static void
explain_mistakes (GPtrArray *sections, const SnailReport *report, const SnailDialect *dialect)
{
  const GPtrArray *mistakes = report->mistakes;
  gboolean has_code = mistakes->len <= MAX_MISTAKES_WITH_CODE;
  SnailSection *section = NULL;

  if (report->fits_constant_turning)
    snail_section_add (
        snail_section_start (sections, SNAIL_SECTION_TEXT, NULL), "%s",
        _ ("A walk that turns at every step prints the same. Check whether your test for turning can ever say to go straight."));

  for (guint i = 0; i < mistakes->len; i++)
    {
      const SnailLoopShape *shape = snail_report_get_mistake (report, i);
      const SnailChoice *choice = snail_mistake_get_choice (shape->mistake);

      if (section == NULL || has_code)
        section = snail_section_start (sections, SNAIL_SECTION_LIST,
                                       i == 0 ? g_strdup (introduce (report)) : NULL);

      snail_section_add (section, "%s (%s): %s %s", _ (choice->label), choice->name,
                         snail_mistake_get_cause (shape->mistake),
                         snail_mistake_get_mend (shape->mistake));
      if (has_code)
        show_slip (sections, shape, choose_recipe (report, dialect));
    }
}

/* The whole report */

#define MAX_LISTED_CASES 10

const char *
snail_advice_name_verdict (SnailVerdict verdict)
{
  return _ (snail_verdicts[verdict].label);
}

/* Takes over @fault. */
static char *
say_numbers_are_right (gint64 n_grids, char *fault)
{
  g_autofree char *text = fault;

  if (n_grids == 1)
    /* Translators: %s is a fault, such as "a header is missing (line 4)". */
    return g_strdup_printf (_ ("the numbers are right, but %s"), text);
  if (n_grids == 2)
    return g_strdup_printf (_ ("the numbers are right in both grids, but %s"), text);

  return g_strdup_printf (_ ("the numbers are right in all %s grids, but %s"),
                          snail_group_digits (n_grids).text, text);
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
      return say_numbers_are_right (1, sum_up_format (&test_case->faults, test_case));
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

static char *
describe_format (const SnailReport *report, const SnailCase *worst)
{
  if (snail_faults_get_line (&report->faults) == 0)
    return describe_case_count (report);

  return sum_up_format (&report->faults,
                        worst != NULL && snail_faults_get_line (&worst->faults) ==
                                             snail_faults_get_line (&report->faults)
                            ? worst
                            : NULL);
}

char *
snail_advice_sum_up_report (const SnailReport *report, int index_base)
{
  const SnailCase *worst = snail_report_get_worst_case (report);
  g_autofree char *summary = NULL;

  if (report->verdict == SNAIL_VERDICT_CRASHED)
    return snail_advice_sum_up_crash (report);
  if (report->other_problem != NULL)
    return g_strdup_printf (
        _ ("this looks like a right answer to %s, which is not the chosen problem"),
        _ (report->other_problem->label));
  if (report->verdict == SNAIL_VERDICT_WRONG_FORMAT)
    return say_numbers_are_right (report->n_cases, describe_format (report, worst));
  if (report->seat.n_expected > 0)
    return sum_up_seat (&report->seat, report->verdict);
  if (worst->verdict < report->verdict)
    return report->position.is_wrong ? sum_up_position (&report->position)
                                     : describe_case_count (report);
  if (report->verdict == SNAIL_VERDICT_CORRECT && report->n_cases > 1)
    return g_strdup_printf (_ ("every case is right (%s in all)"),
                            snail_group_digits (report->n_cases).text);

  summary = snail_advice_sum_up_case (worst, index_base);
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

      summary = snail_advice_sum_up_case (other, index_base);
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
    explain_mistakes (sections, report, dialect);

  explain_walk (sections, shown, is_named, dialect->index_base);
  tell_trend (sections, report->tally);
  if (!is_named)
    list_cells (sections, shown, dialect->index_base);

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
    explain_seat (section, &report->seat);
  if (report->position.is_due)
    explain_position (section, &report->position);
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
snail_advice_explain (const SnailReport *report,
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
      snail_advice_explain_crash (sections, report);
      explain_mistakes (sections, report, dialect);
    }

  if (shown != NULL && shown->verdict == SNAIL_VERDICT_WRONG_NUMBERS)
    explain_numbers (sections, report, shown, dialect);

  snail_advice_explain_format (sections, &report->faults);
  add_remarks (sections, report);

  snail_sections_drop_empty (sections);
  return sections;
}
