#include "snail-crash-messages.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#define STILL_RUNNING                                                                              \
  N_ ("If it would not end by itself, look for a loop that never ends, or a wait for more input.")

static const struct
{
  const char *what;
  const char *meaning;
} error_texts[] = {
  [SNAIL_ERROR_EXIT_CODE] = { N_ ("the exit code was not 0"),
                              N_ ("A judge takes any other exit code for a crash.") },
  [SNAIL_ERROR_OTHER] = { N_ ("an error stopped the program"),
                          N_ ("A judge fails a program that ends with an error, whatever it printed before.") },
  [SNAIL_ERROR_MEMORY] = { N_ ("the program used memory that is not its own"),
                           N_ ("Here that is most often an index outside an array, or a scanf without its “&”.") },
  [SNAIL_ERROR_STOPPED] = { N_ ("the program was stopped"), STILL_RUNNING },
  [SNAIL_ERROR_INTERRUPTED] = { N_ ("the program was stopped with Ctrl+C"), STILL_RUNNING },
  [SNAIL_ERROR_TIME_LIMIT] = { N_ ("the time limit was passed"),
                               N_ ("This exercise takes very little time, so look for a loop that never ends.") },
  [SNAIL_ERROR_SYNTAX] = { N_ ("the code has an error that keeps it from running"),
                           N_ ("Fix the line that the message names, or the one before it, and run the program again.") },
  [SNAIL_ERROR_NAME] = { N_ ("a name was used that has no value"),
                         N_ ("Check its spelling, and that it is set before the line that uses it.") },
  [SNAIL_ERROR_TYPE] = { N_ ("a value had the wrong type"),
                         N_ ("In Python, input() gives text until int() converts it, and join() takes only text.") },
  [SNAIL_ERROR_NULL] = { N_ ("a value was null or None"),
                         N_ ("An array was never made, a function returned nothing, or a line was read past the end of the input.") },
  [SNAIL_ERROR_FILE] = { N_ ("a file was not found"),
                         N_ ("A judge gives the input on standard input. Remove the line that opens a file.") },
  [SNAIL_ERROR_END_OF_INPUT] = { N_ ("the input ran out"),
                                 N_ ("The program read more numbers than it was given. Read each number of the input exactly once.") },
  [SNAIL_ERROR_NOT_A_NUMBER] = { N_ ("what was read is not a number"),
                                 N_ ("A line of the input is blank, or holds more than the one number that the program expects.") },
  [SNAIL_ERROR_RECURSION] = { N_ ("the recursion went too deep"),
                              N_ ("Either a function never reaches the case that ends it, or it calls itself for each of too many cells.") },
  [SNAIL_ERROR_INDEX] = { N_ ("an index was out of range"),
                          N_ ("The indices of an array run from 0 to one less than its length.") },
};

char *
snail_crash_report_describe_kind (const SnailCrashReport *crash)
{
  g_autofree char *what = NULL;

  if (crash->length > 0)
    what = g_strdup_printf (_ ("index %" PRId64 " was used in an array of length %" PRId64),
                            crash->index, crash->length);
  else if (crash->has_index)
    what = g_strdup_printf (_ ("index %" PRId64 " was out of range"), crash->index);
  else
    what = g_strdup (_ (error_texts[crash->kind].what));

  if (crash->source_line == 0)
    return g_steal_pointer (&what);

  /* Translators: %s is an error, such as "an index was out of range". */
  return g_strdup_printf (_ ("on line %" PRId64 ", %s"), crash->source_line, what);
}

char *
snail_report_summarize_crash (const SnailReport *report)
{
  g_autofree char *what = snail_crash_report_describe_kind (&report->crash);

  if (report->crash.kind == SNAIL_ERROR_SYNTAX)
    return g_steal_pointer (&what);
  if (report->seat.n_expected > 0)
    return g_strdup_printf (_ ("%s after the answer was printed"), what);
  if (report->n_cases == 0 && report->crashed_case.number <= 1)
    /* Translators: %s is an error, such as "an index was out of range". */
    return g_strdup_printf (_ ("%s before any grid was printed"), what);
  if (report->crashed_case.number == 0)
    return g_strdup_printf (_ ("%s after the last grid was printed"), what);
  if (report->crashed_case.size == 0)
    return g_strdup_printf (_ ("%s after case #%" PRId64), what, report->crashed_case.number - 1);

  return g_strdup_printf (_ ("%s in case #%" PRId64 " (N = %" PRId64 ")"), what,
                          report->crashed_case.number, report->crashed_case.size);
}

static void
tell_earlier_cases (SnailSection *section, const SnailReport *report)
{
  if (report->n_cases == 0 && report->has_headers && report->crashed_case.size > 0 &&
      report->crash.kind != SNAIL_ERROR_SYNTAX)
    snail_section_add (section,
                       _ ("It happened in case #1 (N = %" PRId64
                          "), unless the program holds its output back until the end."),
                       report->crashed_case.size);

  if (report->cases->len == 0 || report->n_failed > 0)
    return;

  if (!report->has_headers)
    snail_section_add (section, "%s", _ ("The grid that was printed is right."));
  else if (report->n_cases == 1)
    snail_section_add (section, _ ("Case #%" PRId64 " is right."),
                       ((SnailCase *) report->cases->pdata[0])->number);
  else
    snail_section_add (section, _ ("All %" PRId64 " cases before the crash are right."),
                       report->n_cases);
}

static void
compare_length (SnailSection *section, gint64 length, gint64 size)
{
  if (length == size && length != SNAIL_N_HEADINGS)
    snail_section_add (
        section, _ ("With N = %" PRId64 ", that is the length of the grid’s rows and columns."),
        size);
  else if (length == SNAIL_N_HEADINGS && size != length && size > 0)
    snail_section_add (
        section,
        _ ("With N = %" PRId64
           ", an N×N grid has no length of 4. A table of directions has that length, and so may a grid with spare rows."),
        size);
}

/* Adds the message, and what such a message means. */
static void
quote_error (GPtrArray *sections, const SnailCrashReport *crash)
{
  snail_section_add (
      snail_section_start (sections, SNAIL_SECTION_CODE, g_strdup (_ ("The error:"))), "%s",
      crash->message);
  snail_section_add (snail_section_continue (sections, SNAIL_SECTION_TEXT, NULL), "%s",
                     _ (error_texts[crash->kind].meaning));
}

void
snail_report_explain_crash (GPtrArray *sections, const SnailReport *report)
{
  const SnailCrashReport *crash = &report->crash;
  SnailSection *section;

  quote_error (sections, crash);
  section = snail_section_continue (sections, SNAIL_SECTION_TEXT, NULL);
  if (crash->source_line > 0 &&
      (crash->kind == SNAIL_ERROR_STOPPED || crash->kind == SNAIL_ERROR_INTERRUPTED))
    snail_section_add (section, _ ("If line %" PRId64 " is in a loop, start with that one."),
                       crash->source_line);

  /* With nothing printed, the size is not known for sure. */
  if (crash->length > 0 && report->n_cases > 0)
    compare_length (section, crash->length, report->crashed_case.size);

  tell_earlier_cases (snail_section_start (sections, SNAIL_SECTION_TEXT, NULL), report);
}
