#include "snail-check.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-error.h"
#include "snail-line.h"
#include "snail-parsers-private.h"

#define MAX_RETRIED_BYTES 100000

static gboolean
has_header_line (const char *text)
{
  for (SnailLine line = SNAIL_LINE_INIT (text); snail_line_next (&line);)
    if (line.start[strspn (line.start, " \t")] == '#')
      return TRUE;

  return FALSE;
}

/* Several right grids in a row are judge output whose headers were forgotten. */
static SnailReport *
try_as_headerless_output (const char *text, const SnailQuestion *question)
{
  g_autoptr (SnailReport) report = snail_report_new (question, TRUE);

  snail_read_output (report, text, question);
  return report->n_cases > 1 && report->verdict == SNAIL_VERDICT_WRONG_FORMAT
             ? g_steal_pointer (&report)
             : NULL;
}

SnailReport *
snail_check (const char *text, const SnailQuestion *question, GError **error)
{
  g_autoptr (SnailReport) self =
      snail_report_new (question, question->input != NULL || has_header_line (text));
  gboolean has_numbers = FALSE;

  if (self->is_judge_output)
    snail_read_output (self, text, question);
  else if (!snail_read_grid (self, text, question, error))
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
