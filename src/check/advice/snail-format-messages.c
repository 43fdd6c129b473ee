#include "snail-format-messages.h"

#include <glib/gi18n.h>
#include <inttypes.h>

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

char *
snail_faults_sum_up (const SnailFaults *faults, const SnailCase *test_case)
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
