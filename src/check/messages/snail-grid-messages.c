#include "snail-grid-messages.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-grouping.h"
#include "snail-narration.h"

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

static SnailCellName
name_step (const SnailSpiral *spiral, gint64 step, int index_base)
{
  return snail_name_cell (snail_spiral_cell_of_step (spiral, step), index_base);
}

static char *
describe_cell (const SnailCase *test_case, gint64 step, int index_base)
{
  return describe_place (test_case, step, name_step (&test_case->spiral, step, index_base).text);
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

char *
snail_case_summarize_numbers (const SnailCase *test_case, int index_base)
{
  g_autofree char *count = describe_count (test_case);
  g_autofree char *cause = describe_pattern (test_case, index_base);
  g_autofree char *shape = describe_shape (test_case, index_base);

  if (cause == NULL && shape != NULL)
    return g_steal_pointer (&shape);
  if (cause == NULL)
    cause = describe_cell (test_case, test_case->wrong_steps.items[0], index_base);
  if (test_case->wrong_steps.count == 1 || shape != NULL ||
      test_case->pattern.kind == SNAIL_PATTERN_ADDRESSES)
    return g_steal_pointer (&cause);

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
  const SnailDivergence *divergence = &test_case->divergence;
  gint64 first_wrong = test_case->wrong_steps.items[0];

  if (first_wrong > 2)
    snail_section_add (section, _ ("%" PRId64 " to %" PRId64 " are in place."), spiral->first,
                       snail_spiral_number_of_step (spiral, first_wrong - 1));
  if (divergence->stray_step != first_wrong)
    snail_section_add (
        section,
        _ ("%" PRId64
           " is not in the grid: it was never written, or it was overwritten. It belongs in %s."),
        snail_spiral_number_of_step (spiral, first_wrong),
        name_step (spiral, first_wrong, index_base).text);
  if (divergence->stray_step > 0)
    snail_section_add (
        section,
        _ ("The smallest misplaced number is %" PRId64 ": it is in %s, but belongs in %s."),
        snail_spiral_number_of_step (spiral, divergence->stray_step),
        snail_name_cell (divergence->stray, index_base).text,
        name_step (spiral, divergence->stray_step, index_base).text);
}

static void
tell_run (SnailSection *section, const SnailCase *test_case, int index_base)
{
  const SnailSpiral *spiral = &test_case->spiral;
  const SnailDivergence *divergence = &test_case->divergence;

  if (divergence->step == 0 || divergence->step == snail_spiral_count_cells (spiral))
    return;

  snail_section_add (section, _ ("In the example, step %s is the last that goes right."),
                     snail_group_digits (divergence->step).text);
  if (divergence->stray_step > 0)
    snail_section_add (section, _ ("Then %" PRId64 " goes to %s, but belongs in %s."),
                       snail_spiral_number_of_step (spiral, divergence->stray_step),
                       snail_name_cell (divergence->stray, index_base).text,
                       name_step (spiral, divergence->stray_step, index_base).text);
}

void
snail_case_explain_walk (GPtrArray *sections,
                         const SnailCase *test_case,
                         gboolean is_named,
                         int index_base)
{
  SnailSection *section = snail_section_start (sections, SNAIL_SECTION_TEXT, NULL);
  const char *hint = get_hint (test_case, is_named);

  if (hint != NULL)
    snail_section_add (section, "%s", hint);
  else if (test_case->divergence.is_from_run)
    tell_run (section, test_case, index_base);
  else if (shows_walk (test_case))
    tell_places (section, test_case, index_base);
}

void
snail_case_list_wrong_cells (GPtrArray *sections, const SnailCase *test_case, int index_base)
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
