#include "snail-run-messages.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-event-messages.h"
#include "snail-execution-messages.h"
#include "snail-grouping.h"
#include "snail-line.h"

#define MAX_QUOTED_LINES 6
#define MAX_QUOTED_CHARACTERS 100

static gboolean
has_cases (const SnailTestRun *self)
{
  return snail_judge_input_has_cases (snail_test_run_get_case (self, 0)->input);
}

char *
snail_test_case_get_name (const SnailJudgeInput *input)
{
  if (!snail_judge_input_has_cases (input))
    return snail_judge_input_quote (input);

  return g_strdup_printf ("N = %d", g_array_index (input->sizes, int, input->sizes->len - 1));
}

static char *
name_failed_inputs (const SnailTestRun *self, const char *verdict)
{
  g_autofree char *first =
      snail_test_case_get_name (snail_test_run_get_case (self, self->first_failure)->input);
  guint count = 0;

  for (guint i = 0; i < self->cases->len; i++)
    count += snail_test_run_get_case (self, i)->verdict != SNAIL_VERDICT_CORRECT;

  if (count == 1)
    /* Translators: A verdict, such as "Wrong numbers", and an input, such as "5 12". */
    return g_strdup_printf (_ ("%s for the input “%s”"), verdict, first);

  return g_strdup_printf (_ ("%s; it fails on %u of %u inputs, first on “%s”"), verdict, count,
                          self->cases->len, first);
}

static char *
name_failed_sizes (const SnailTestRun *self, const char *verdict)
{
  g_autoptr (GArray) failed =
      snail_test_run_list_sizes (self, SNAIL_VERDICT_CORRECT + 1, SNAIL_VERDICT_TIMED_OUT);
  g_autoptr (GArray) worst = snail_test_run_list_sizes (self, self->verdict, self->verdict);
  g_autofree char *worst_sizes = snail_join_ranges (worst);
  g_autofree char *sizes = snail_join_ranges (failed);

  if (failed->len == 0)
    return g_strdup (verdict);
  if (worst->len == failed->len)
    /* Translators: A verdict, such as "Wrong numbers", and sizes, such as "3–10". */
    return g_strdup_printf (_ ("%s at N = %s"), verdict, sizes);
  if (worst->len == 0 || self->verdict < SNAIL_VERDICT_CRASHED)
    return g_strdup_printf (_ ("%s; it fails at N = %s"), verdict, sizes);

  /* Translators: A verdict, the sizes that have it, and all the sizes that fail, such as "1, 3–10".
   */
  return g_strdup_printf (_ ("%s at N = %s; it fails at N = %s"), verdict, worst_sizes, sizes);
}

char *
snail_test_run_get_headline (const SnailTestRun *self)
{
  const char *verdict = snail_verdict_get_label (self->verdict);
  guint n_notes = self->notes->len;

  if (self->verdict == SNAIL_VERDICT_CORRECT && n_notes > 0)
    /* Translators: %s is the verdict "Correct". */
    return g_strdup_printf (ngettext ("%s, with %u note", "%s, with %u notes", n_notes), verdict,
                            n_notes);
  if (self->verdict == SNAIL_VERDICT_CORRECT || self->verdict == SNAIL_VERDICT_NOT_COMPILED)
    return g_strdup (verdict);

  return has_cases (self) ? name_failed_sizes (self, verdict) : name_failed_inputs (self, verdict);
}

/* How the judged run broke off, or NULL if it did not. */
static char *
describe_ending (const SnailTestRun *self)
{
  switch (self->result->reason)
    {
    case SNAIL_EXIT_REASON_ERROR:
      return snail_crash_describe (&self->result->crash);
    case SNAIL_EXIT_REASON_TIME_LIMIT:
      return g_strdup_printf (_ ("the program was stopped after %g s of processor time"),
                              self->time_limit);
    case SNAIL_EXIT_REASON_CLOCK_LIMIT:
      return g_strdup_printf (_ ("the program was stopped after %g s by the clock"),
                              snail_runner_get_clock_limit (self->time_limit));
    case SNAIL_EXIT_REASON_WRITE_LIMIT:
      return g_strdup_printf (_ ("the program was stopped after it had written %d MiB"),
                              SNAIL_MAX_WRITTEN_MIB);
    default:
      return NULL;
    }
}

char *
snail_test_run_summarize (const SnailTestRun *self)
{
  SnailStage stage = snail_test_run_find_wrong_stage (self);
  char *text;

  if (self->verdict == SNAIL_VERDICT_NOT_COMPILED)
    return g_strdup_printf (_ ("line %d: %s"), self->compile_error.line,
                            self->compile_error.message);
  if (self->verdict == SNAIL_VERDICT_CORRECT)
    return g_strdup_printf (_ ("every case is right (%s in all)"),
                            snail_group_digits (self->cases->len).text);
  if (stage < SNAIL_N_STAGES)
    return snail_execution_summarize_fault (self->executions[stage], stage);
  if (self->result->reason != SNAIL_EXIT_REASON_NORMAL)
    return describe_ending (self);

  text = snail_execution_summarize_difference (self->executions[SNAIL_STAGE_PRINTING]);
  return text != NULL ? text : g_strdup (_ ("the output is not the same in every run"));
}

char *
snail_test_run_describe_stage (const SnailTestRun *self, SnailStage stage)
{
  /* A right program is not traced, so these say only what its output shows. */
  static const char *const untraced[SNAIL_N_STAGES] = {
    [SNAIL_STAGE_READING] = N_ ("The program answered every case that it was given."),
    [SNAIL_STAGE_FILLING] = N_ ("The right numbers were printed in every case."),
    [SNAIL_STAGE_PRINTING] = N_ ("The output has the judge’s format."),
  };

  if (self->executions[stage] != NULL)
    return snail_execution_describe_stage (self->executions[stage], stage);

  return g_strdup (self->verdict == SNAIL_VERDICT_CORRECT ? _ (untraced[stage]) : "");
}

static void
quote_compiler (GPtrArray *sections, const SnailCompileError *error)
{
  SnailSection *section =
      snail_section_start (sections, SNAIL_SECTION_CODE,
                           g_strdup_printf (_ ("The compiler says of line %d:"), error->line));

  for (SnailLine line = SNAIL_LINE_INIT (error->quote);
       snail_line_next (&line) && line.number <= MAX_QUOTED_LINES;)
    {
      glong length = g_utf8_strlen (line.start, line.end - line.start);
      g_autofree char *start =
          g_utf8_substring (line.start, 0, MIN (length, MAX_QUOTED_CHARACTERS));

      snail_section_add (section, "%s%s", start, length > MAX_QUOTED_CHARACTERS ? "…" : "");
    }
}

static void
tell_other_file (SnailSection *section, const SnailToolchain *toolchain, const char *message)
{
  g_autoptr (GMatchInfo) match = snail_start_search (toolchain->other_file, message);
  g_autofree char *name =
      g_match_info_matches (match) ? g_match_info_fetch_named (match, "name") : NULL;

  if (name != NULL)
    snail_section_add (
        section,
        _ ("If `%s` is in another file of yours, move its code into this one. Snail takes one file, as a judge does."),
        name);
}

/* The values in their words may differ with the input. */
static gboolean
crashes_alike (const SnailCrashReport *one, const SnailCrashReport *other)
{
  return one->source_line == other->source_line &&
         (one->message == NULL || other->message == NULL
              ? one->message == other->message
              : strncmp (one->message, other->message, strcspn (one->message, ":") + 1) == 0);
}

/* Whether some stage's sentences have the line and the error of the judged run's crash. */
static gboolean
is_crash_told (const SnailTestRun *self)
{
  for (SnailStage stage = 0; stage < SNAIL_N_STAGES; stage++)
    {
      const SnailProcessResult *result = self->executions[stage]->result;
      g_autofree char *text = snail_test_run_describe_stage (self, stage);
      g_autofree char *clause = result->reason == SNAIL_EXIT_REASON_ERROR &&
                                        crashes_alike (&result->crash, &self->result->crash)
                                    ? snail_crash_describe (&result->crash)
                                    : NULL;

      if (clause != NULL && strstr (text, clause) != NULL)
        return TRUE;
    }

  return FALSE;
}

/* The stages may speak of other runs than the one that broke off. */
static char *
place_ending (const SnailTestRun *self)
{
  g_autofree char *clause = describe_ending (self);

  if (clause != NULL && has_cases (self) && self->cases->len > 1 &&
      self->result->reason == SNAIL_EXIT_REASON_ERROR)
    return g_strdup_printf (_ ("given %u cases, %s"), self->cases->len, clause);

  for (guint i = 0; clause != NULL && !has_cases (self) && i < self->cases->len; i++)
    if (snail_test_run_get_case (self, i)->result == self->result)
      {
        g_autofree char *input = snail_judge_input_quote (snail_test_run_get_case (self, i)->input);

        return g_strdup_printf (_ ("given the input “%s”, %s"), input, clause);
      }

  return g_steal_pointer (&clause);
}

static void
tell_ending (SnailSection *section, const SnailTestRun *self)
{
  g_autofree char *clause = place_ending (self);
  g_autofree char *sentence = clause != NULL ? snail_capitalize (clause) : NULL;
  g_autoptr (GArray) untried = snail_test_run_list_untried_sizes (self);
  g_autofree char *sizes = snail_join_ranges (untried);

  if (sentence != NULL &&
      (self->result->reason != SNAIL_EXIT_REASON_ERROR || !is_crash_told (self)))
    snail_section_add (section, "%s.", sentence);
  if (untried->len > 0 && has_cases (self))
    snail_section_add (section, _ ("Snail did not go on to try N = %s."), sizes);
  else if (!has_cases (self) && !snail_test_run_get_case (self, self->cases->len - 1)->was_tried)
    snail_section_add (section, "%s", _ ("Snail did not go on to try the other inputs."));
  tell_other_file (section, self->submission->toolchain, self->result->errors);
}

static void
tell_mistakes (GPtrArray *sections, guint mistakes)
{
  const char *lead =
      (mistakes & (mistakes - 1)) == 0
          ? _ ("A program with this classic mistake writes and prints the same numbers:")
          : _ ("A program with any one of these classic mistakes writes and prints the same numbers:");
  SnailSection *section = snail_section_start (sections, SNAIL_SECTION_LIST, g_strdup (lead));

  for (SnailMistake mistake = 0; mistake < SNAIL_N_MISTAKES; mistake++)
    if (mistakes & (1U << mistake))
      snail_section_add (section, "%s (%s): %s %s", _ (snail_mistake_get_choice (mistake)->label),
                         snail_mistake_get_choice (mistake)->name,
                         snail_mistake_get_cause (mistake), snail_mistake_get_fix (mistake));
}

GPtrArray *
snail_test_run_explain (const SnailTestRun *self)
{
  GPtrArray *sections = snail_sections_new ();

  if (self->verdict == SNAIL_VERDICT_NOT_COMPILED)
    {
      quote_compiler (sections, &self->compile_error);
      tell_other_file (snail_section_start (sections, SNAIL_SECTION_TEXT, NULL),
                       self->submission->toolchain, self->compile_error.quote);
    }
  else if (self->verdict != SNAIL_VERDICT_CORRECT)
    {
      tell_ending (snail_section_start (sections, SNAIL_SECTION_TEXT, NULL), self);
    }

  if (self->mistakes != 0)
    tell_mistakes (sections, self->mistakes);
  snail_sections_drop_empty (sections);
  return sections;
}

char *
snail_submit_note_describe (const SnailSubmitNote *note, SnailProblem problem)
{
  const SnailSubmitRules *rules = snail_problem_get_submit_rules (problem);

  switch (note->kind)
    {
    case SNAIL_SUBMIT_NOTE_INPUT_FILE:
      return g_strdup_printf (
          _ ("Line %d opens a file, and Snail put the input there. A judge has no such file, so read the standard input instead."),
          note->line);
    case SNAIL_SUBMIT_NOTE_OUTPUT_FILE:
      return g_strdup_printf (
          _ ("Line %d writes to a file. A judge sees only what is printed to the standard output."),
          note->line);
    case SNAIL_SUBMIT_NOTE_IMPORT:
      return g_strdup_printf (_ ("Line %d imports `%s`, which %s is reported to refuse."),
                              note->line, note->name, rules->judge);
    case SNAIL_SUBMIT_NOTE_PACKAGE:
      return g_strdup_printf (
          _ ("Remove the package on line %d, as %s starts a class that is in none."), note->line,
          rules->judge);
    case SNAIL_SUBMIT_NOTE_CLASS_NAME:
      return note->name != NULL
                 ? g_strdup_printf (
                       _ ("Rename the class `%s` on line %d to `%s`, which is the one that %s starts."),
                       note->name, note->line, rules->java_class, rules->judge)
                 : g_strdup_printf (
                       _ ("Put the code in a class `%s`, which is the one that %s starts."),
                       rules->java_class, rules->judge);
    case SNAIL_SUBMIT_NOTE_JAVA_VERSION:
      return g_strdup_printf (
          _ ("Line %d needs a later Java than version %d, which %s is reported to run."),
          note->line, rules->java_version, rules->judge);
    default:
      return g_strdup (_ ("The output has empty lines, which a judge may not accept."));
    }
}
