#include "snail-mark.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-line.h"
#include "snail-run-messages.h"

/* A run shows better than any guess. */
static GSList *
list_mistakes (const SnailFinding *finding)
{
  const SnailReport *report = finding->report;
  GSList *mistakes = NULL;

  for (guint i = 0; i < report->mistakes->len; i++)
    {
      SnailMistake mistake = snail_report_get_mistake (report, i)->mistake;

      if (finding->run == NULL || (finding->run->mistakes & (1U << mistake)) != 0)
        mistakes = g_slist_append (mistakes, (gpointer) snail_mistake_get_choice (mistake));
    }

  return mistakes;
}

static void
append_mistakes (const SnailMark *self, GString *text)
{
  for (const GSList *item = self->mistakes; item != NULL; item = item->next)
    /* Translators: This follows a verdict. %s is the name of a mistake, such as "no-wrap". */
    g_string_append_printf (
        text, item == self->mistakes ? _ ("; %s prints the same") : _ (", and so does %s"),
        ((const SnailChoice *) item->data)->name);
}

/* Trailing blanks and empty lines do not count. Returns whether there is anything else. */
static gboolean
add_output (GChecksum *checksum, const char *output)
{
  gboolean has_text = FALSE;

  for (SnailLine line = SNAIL_LINE_INIT (output); snail_line_next (&line);)
    {
      const char *end = line.end;

      while (end > line.start && g_ascii_isspace (end[-1]))
        end--;
      if (end == line.start)
        continue;

      g_checksum_update (checksum, (const guchar *) line.start, end - line.start);
      g_checksum_update (checksum, (const guchar *) "\n", 1);
      has_text = TRUE;
    }

  return has_text;
}

/* A problem without cases is run once for each input, and all those outputs count. */
static char *
take_fingerprint (const SnailTestRun *run)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  gboolean has_text = add_output (checksum, run->result->output);

  for (guint i = 0; i < run->cases->len; i++)
    {
      const SnailTestCase *test_case = snail_test_run_get_case (run, i);

      g_checksum_update (checksum, &(guchar){ test_case->verdict }, 1);
      if (test_case->result != NULL && !snail_judge_input_has_cases (test_case->input))
        has_text |= add_output (checksum, test_case->result->output);
    }

  return has_text ? g_strdup (g_checksum_get_string (checksum)) : NULL;
}

/* The run's own summary names lines of the program, which differ from one student to the next. */
static char *
describe_output (const SnailMark *self, const SnailTestRun *run, int index_base)
{
  g_autofree char *headline = snail_test_run_get_headline (run);
  g_autofree char *summary = run->report->verdict == run->verdict && run->report->n_cases > 0
                                 ? snail_report_summarize (run->report, index_base)
                                 : NULL;
  GString *text = g_string_new (headline);

  if (summary != NULL)
    g_string_append_printf (text, ": %s", summary);
  append_mistakes (self, text);
  return g_string_free (text, FALSE);
}

static int
find_line (const SnailTestRun *run)
{
  SnailStage stage = snail_test_run_find_wrong_stage (run);
  const SnailRunFault *fault =
      stage < SNAIL_N_STAGES ? snail_test_run_get_fault (run, stage) : NULL;

  if (fault == NULL)
    return run->verdict == SNAIL_VERDICT_CRASHED ? (int) run->result->crash.source_line
                                                 : run->compile_error.line;

  return fault->line == 0 && fault->lines->len > 0 ? (int) g_array_index (fault->lines, guint, 0)
                                                   : fault->line;
}

static gboolean
has_wrong_output (const SnailMark *self)
{
  return self->verdict != SNAIL_VERDICT_CORRECT && self->verdict < SNAIL_VERDICT_TIMED_OUT;
}

static void
take_run (SnailMark *self, const SnailTestRun *run, int index_base)
{
  self->summary = snail_test_run_summarize (run);
  self->line = find_line (run);
  self->failed_sizes =
      snail_test_run_list_sizes (run, SNAIL_VERDICT_CORRECT + 1, SNAIL_VERDICT_NOT_COMPILED);
  for (SnailStage stage = 0; stage < SNAIL_N_STAGES; stage++)
    self->states[stage] = snail_test_run_get_state (run, stage);
  for (SnailSubmitNoteKind kind = 0; snail_submit_notes[kind].name != NULL; kind++)
    if (snail_submit_notes_find (run->notes, kind) != NULL)
      self->notes = g_slist_append (self->notes, (gpointer) &snail_submit_notes[kind]);

  if (has_wrong_output (self))
    self->fingerprint = take_fingerprint (run);
  if (self->fingerprint != NULL)
    self->output_fault = describe_output (self, run, index_base);
}

static void
take_report (SnailMark *self, const SnailReport *report, int index_base)
{
  self->summary = snail_report_summarize (report, index_base);
  self->line = (int) MIN (report->crash.source_line, G_MAXINT);

  if (has_wrong_output (self) && report->n_cases > 0)
    {
      self->fingerprint = g_strdup_printf ("%" PRIx64 " %d", report->fingerprint, self->verdict);

      /* The same output may end in different crashes. */
      self->output_fault = self->verdict == SNAIL_VERDICT_CRASHED ? g_strdup (self->headline)
                                                                  : snail_mark_describe (self);
    }
}

SnailMark *
snail_mark_new (const SnailFinding *finding, int index_base)
{
  SnailMark *self = g_new0 (SnailMark, 1);

  self->path = g_strdup (finding->path);
  self->is_error = finding->error != NULL;
  if (self->is_error)
    {
      self->headline = g_strdup (_ ("Error"));
      self->summary = g_strdup (finding->error->message);
      return self;
    }

  self->verdict = finding->run != NULL ? finding->run->verdict : finding->report->verdict;
  self->headline = finding->run != NULL && self->verdict == SNAIL_VERDICT_CORRECT
                       ? snail_test_run_get_headline (finding->run)
                       : g_strdup (snail_verdict_get_label (self->verdict));

  /* After a crash, a mistake is only a thing to check. */
  if (self->verdict < SNAIL_VERDICT_CRASHED)
    self->mistakes = list_mistakes (finding);
  if (finding->run != NULL)
    take_run (self, finding->run, index_base);
  else
    take_report (self, finding->report, index_base);

  return self;
}

void
snail_mark_free (SnailMark *self)
{
  g_free (self->path);
  g_free (self->headline);
  g_free (self->summary);
  g_clear_pointer (&self->failed_sizes, g_array_unref);
  g_slist_free (self->mistakes);
  g_slist_free (self->notes);
  g_free (self->fingerprint);
  g_free (self->output_fault);
  g_free (self);
}

const char *
snail_mark_name_verdict (const SnailMark *self)
{
  return self->is_error ? "error" : snail_verdicts[self->verdict].name;
}

char *
snail_mark_describe (const SnailMark *self)
{
  g_autofree char *notes = snail_join_choices (self->notes, ", ");
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s: %s", self->headline, self->summary);
  append_mistakes (self, text);

  if (self->notes != NULL)
    /* Translators: This follows a verdict. %s is names of notes, such as "package, class-name". */
    g_string_append_printf (text, _ ("; notes: %s"), notes);
  return g_string_free (text, FALSE);
}

char *
snail_join_choices (const GSList *choices, const char *separator)
{
  GString *names = g_string_new (NULL);

  for (const GSList *item = choices; item != NULL; item = item->next)
    g_string_append_printf (names, "%s%s", item != choices ? separator : "",
                            ((const SnailChoice *) item->data)->name);

  return g_string_free (names, FALSE);
}
