#include <glib/gi18n.h>
#include <string.h>

#include "snail-check-private.h"
#include "snail-error.h"
#include "snail-line.h"

#define MAX_KEPT_CASES 500
#define MAX_RETRIED_BYTES 100000

void
snail_report_add_case (SnailReport *self, SnailCase *answer)
{
  self->n_cases++;
  self->n_failed += answer->verdict != SNAIL_VERDICT_CORRECT;
  snail_faults_merge (&self->faults, &answer->faults);

  if (self->cases->len < MAX_KEPT_CASES || answer->verdict > self->verdict)
    g_ptr_array_add (self->cases, snail_case_ref (answer));

  self->verdict = MAX (self->verdict, answer->verdict);
  snail_case_unref (answer);
}

static gboolean
has_header_line (const char *text)
{
  for (SnailLine line = SNAIL_LINE_INIT (text); snail_line_next (&line);)
    if (line.start[strspn (line.start, " \t")] == '#')
      return TRUE;

  return FALSE;
}

static SnailReport *
make_report (const SnailQuestion *question, gboolean is_judge_output)
{
  SnailReport *self = g_new0 (SnailReport, 1);

  self->cases = g_ptr_array_new_with_free_func ((GDestroyNotify) snail_case_unref);
  self->is_judge_output = is_judge_output;
  self->sizes_were_given = question->sizes != NULL || question->spiral.rows > 0;
  return self;
}

/* Several right grids in a row are judge output whose headers were forgotten. */
static SnailReport *
try_as_headerless_output (const char *text, const SnailQuestion *question)
{
  g_autoptr (SnailReport) report = make_report (question, TRUE);

  snail_check_output (report, text, question);
  return report->n_cases > 1 && report->verdict == SNAIL_VERDICT_WRONG_FORMAT
             ? g_steal_pointer (&report)
             : NULL;
}

SnailReport *
snail_check (const char *text, const SnailQuestion *question, GError **error)
{
  g_autoptr (SnailReport) self =
      make_report (question, question->sizes != NULL || has_header_line (text));
  gboolean has_numbers = FALSE;

  if (self->is_judge_output)
    snail_check_output (self, text, question);
  else if (!snail_check_grid (self, text, question, error))
    return NULL;

  for (guint i = 0; i < self->cases->len; i++)
    has_numbers =
        has_numbers || !snail_answer_is_blank (((SnailCase *) self->cases->pdata[i])->found);

  if (!has_numbers)
    {
      g_set_error_literal (
          error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
          _ ("The text holds no grid of numbers; give the rows that your program printed"));
      return NULL;
    }

  if (!self->is_judge_output && !self->sizes_were_given && self->verdict != SNAIL_VERDICT_CORRECT &&
      strlen (text) <= MAX_RETRIED_BYTES)
    {
      SnailReport *as_output = try_as_headerless_output (text, question);

      if (as_output != NULL)
        return as_output;
    }

  if (self->n_missing > 0)
    self->verdict = SNAIL_VERDICT_WRONG_NUMBERS;
  else if (self->n_extra > 0)
    self->verdict = MAX (self->verdict, SNAIL_VERDICT_WRONG_FORMAT);

  return g_steal_pointer (&self);
}

void
snail_report_free (SnailReport *self)
{
  g_ptr_array_unref (self->cases);
  g_free (self);
}

SnailCase *
snail_report_get_worst_case (const SnailReport *self)
{
  SnailCase *worst = self->cases->pdata[0];

  for (guint i = 1; i < self->cases->len; i++)
    if (((SnailCase *) self->cases->pdata[i])->verdict > worst->verdict)
      worst = self->cases->pdata[i];

  return worst;
}
