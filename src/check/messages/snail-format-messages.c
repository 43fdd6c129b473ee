#include "snail-format-messages.h"

#include <glib/gi18n.h>
#include <inttypes.h>

typedef struct
{
  const char *problem;
  const char *remedy;
} FormatErrorText;

static const FormatErrorText error_texts[SNAIL_N_FORMAT_ERROR_KINDS] = {
  [SNAIL_FORMAT_ERROR_REPEATS_INPUT] = { N_ ("a line only repeats the input"),
                                         N_ ("If you typed it, say that the text is from a console (--console), and it is skipped. If your program prints it, a judge fails that.") },
  [SNAIL_FORMAT_ERROR_PROMPT] = { N_ ("the program prints a prompt"),
                                  N_ ("Remove the prompts, as a judge takes them for part of the answer.") },
  [SNAIL_FORMAT_ERROR_HEADER_AS_SUM] = { N_ ("36, 37 and so on stand where “#1” and “#2” belong"),
                                         N_ ("In Java and C, '#' + 1 adds up to 36. Put the # in double quotes.") },
  [SNAIL_FORMAT_ERROR_HEADER_WITHOUT_HASH] = { N_ ("a header lacks its “#”"),
                                               N_ ("Print “#” and the case number, with no space or anything else.") },
  [SNAIL_FORMAT_ERROR_HEADER_REPEATED] = { N_ ("a header is printed more than once"),
                                           N_ ("Print it once for each case, outside the loops that fill and print the grid.") },
  [SNAIL_FORMAT_ERROR_INDICES] = { N_ ("a grid is printed as a table with indices"),
                                   N_ ("Print the numbers one by one, not the list that holds them.") },
  [SNAIL_FORMAT_ERROR_POSITION_SPLIT] = { N_ ("the position takes two lines"),
                                          N_ ("Print its two numbers on one line.") },
  [SNAIL_FORMAT_ERROR_POSITION_NOT_ALONE] = { N_ ("the position shares its line with the grid"),
                                              N_ ("End the line after each row.") },
  [SNAIL_FORMAT_ERROR_HEADER_MISPLACED] = { N_ ("the headers are not in their places"),
                                            N_ ("Print “#1”, “#2” and so on, each on a line above its grid.") },
  [SNAIL_FORMAT_ERROR_NO_HEADER] = { N_ ("a header is missing"),
                                     N_ ("Print “#1”, “#2” and so on, each on a line above its grid.") },
  [SNAIL_FORMAT_ERROR_HEADER_START] = { NULL, N_ ("The first header must be “#1”.") },
  [SNAIL_FORMAT_ERROR_HEADER_NUMBER] = { N_ ("a header has the wrong number"),
                                         N_ ("Headers count the cases: “#1”, “#2” and so on.") },
  [SNAIL_FORMAT_ERROR_HEADER_SPELLING] = { N_ ("a header is not written exactly"),
                                           N_ ("Print “#” and the case number, with no space or anything else.") },
  [SNAIL_FORMAT_ERROR_BRACKETS] = { N_ ("the numbers are in brackets"),
                                    N_ ("Print the numbers one by one, not the list that holds them.") },
  [SNAIL_FORMAT_ERROR_COMMAS] = { N_ ("there are commas between the numbers"),
                                  N_ ("Separate numbers with one space.") },
  [SNAIL_FORMAT_ERROR_NO_SPACES] = { N_ ("there are no spaces between the numbers"),
                                     N_ ("Separate numbers with one space.") },
  [SNAIL_FORMAT_ERROR_ONE_LINE] = { N_ ("a whole grid is on one line"),
                                    N_ ("End the line after each row.") },
  [SNAIL_FORMAT_ERROR_LINE_BREAKS] = { N_ ("lines break in the wrong places"),
                                       N_ ("Print each row on exactly one line.") },
  [SNAIL_FORMAT_ERROR_HEADER_NOT_ALONE] = { N_ ("a header shares its line with numbers"),
                                            N_ ("Put each header on a line of its own.") },
  [SNAIL_FORMAT_ERROR_STRAY_LINE] = { N_ ("a line is no part of the answer"),
                                      N_ ("Remove prompts and debug output.") },
  [SNAIL_FORMAT_ERROR_SYMBOLS] = { N_ ("there are other symbols among the numbers"),
                                   N_ ("Separate numbers with one space.") },
  [SNAIL_FORMAT_ERROR_SPACING] = { N_ ("there are tabs or extra spaces"),
                                   N_ ("Separate numbers with one space.") },
  [SNAIL_FORMAT_ERROR_NUMBER_SPELLING] = { N_ ("a number has a decimal point, a plus sign or a leading zero"),
                                           N_ ("Print plain whole numbers.") },
};

static char *
describe_error (const SnailFormatErrors *format_errors, SnailFormatErrorKind kind)
{
  if (kind == SNAIL_FORMAT_ERROR_HEADER_START)
    return g_strdup_printf (_ ("cases are numbered from %" PRId64), 1 - format_errors->header_lag);

  return g_strdup (_ (error_texts[kind].problem));
}

char *
snail_format_errors_summarize (const SnailFormatErrors *format_errors, const SnailCase *test_case)
{
  SnailFormatErrorKind kind = snail_format_errors_get_worst (format_errors);
  gint64 line = snail_format_errors_get_line (format_errors);
  g_autofree char *problem = describe_error (format_errors, kind);

  if (kind == SNAIL_FORMAT_ERROR_ONE_LINE && test_case != NULL)
    return g_strdup_printf (_ ("the numbers of a %" PRId64 "×%" PRId64
                               " spiral are all on one line (line %" PRId64 ")"),
                            test_case->spiral.rows, test_case->spiral.cols, line);

  /* Translators: %s is an error of format, such as "a header is missing". */
  return g_strdup_printf (_ ("%s (line %" PRId64 ")"), problem, line);
}

void
snail_format_errors_explain (GPtrArray *sections, const SnailFormatErrors *format_errors)
{
  SnailSection *section = snail_section_start (sections, SNAIL_SECTION_TEXT, NULL);

  for (int kind = 0; kind < SNAIL_N_FORMAT_ERROR_KINDS; kind++)
    {
      g_autofree char *lines = NULL;
      g_autofree char *problem = NULL;

      if (format_errors->lines[kind] == NULL)
        continue;

      problem = describe_error (format_errors, kind);
      lines = snail_join_ranges (format_errors->lines[kind]);
      /* Translators: Line numbers, such as "1–3, 8", an error, and a sentence on how to fix it. */
      snail_section_add (
          section,
          ngettext ("Line %s: %s. %s", "Lines %s: %s. %s", format_errors->lines[kind]->len), lines,
          problem, _ (error_texts[kind].remedy));
    }
}
