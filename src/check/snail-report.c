#include "snail-report.h"

#include "snail-line.h"

#define MAX_KEPT_CASES 500

/* The smallest grid that has a cell inside its outer ring. */
#define TELLING_SIDE 3

SnailReport *
snail_report_new (const char *text)
{
  SnailReport *self = g_new0 (SnailReport, 1);
  SnailLine line = SNAIL_LINE_INIT (text);

  while (snail_line_next (&line))
    continue;

  self->cases = g_ptr_array_new_with_free_func ((GDestroyNotify) snail_case_unref);
  self->missing = g_array_new (FALSE, FALSE, sizeof (SnailMissingCase));
  self->tally = snail_tally_new ();
  self->mistakes = g_ptr_array_new ();
  /* One more, so that an empty text has no null pointer for memchr (). */
  self->labels = g_byte_array_new_take (g_malloc0 (line.number + 1), line.number);
  return self;
}

void
snail_report_free (SnailReport *self)
{
  g_ptr_array_unref (self->cases);
  g_array_unref (self->missing);
  snail_tally_free (self->tally);
  snail_format_errors_clear (&self->format_errors);
  g_free (self->crash.message);
  g_ptr_array_unref (self->mistakes);
  g_byte_array_unref (self->labels);
  g_free (self);
}

void
snail_report_set_label (SnailReport *self, gint64 line, SnailLabel label)
{
  if (line > 0 && label > snail_report_get_label (self, line))
    self->labels->data[line - 1] = label;
}

static void
label_wrong_rows (SnailReport *self, const SnailCase *test_case)
{
  for (guint i = 0; i < test_case->found->rows->len; i++)
    {
      SnailAnswerRow row = snail_answer_get_row (test_case->found, i);

      if (i >= test_case->spiral.rows ||
          !snail_answer_row_matches (test_case->found, i, &test_case->spiral, i))
        snail_report_set_label (self, row.line, SNAIL_LABEL_WRONG_NUMBERS);
    }
}

void
snail_report_add_case (SnailReport *self, SnailCase *test_case)
{
  self->n_cases++;
  self->stops_short =
      self->has_headers && snail_answer_stops_within (test_case->found, &test_case->spiral);
  snail_format_errors_merge (&self->format_errors, &test_case->format_errors);
  snail_tally_add (self->tally, test_case);

  if (test_case->verdict == SNAIL_VERDICT_WRONG_NUMBERS)
    {
      self->n_failed++;
      label_wrong_rows (self, test_case);
    }

  if (self->cases->len < MAX_KEPT_CASES || test_case->verdict > self->verdict)
    g_ptr_array_add (self->cases, snail_case_ref (test_case));

  self->verdict = MAX (self->verdict, test_case->verdict);
  snail_case_unref (test_case);
}

void
snail_report_add_missing (SnailReport *self,
                          const SnailCheckOptions *options,
                          gint64 first,
                          gint64 last)
{
  self->n_missing += MAX (last + 1 - first, 0);

  for (gint64 number = first; number <= last && self->missing->len < MAX_KEPT_CASES; number++)
    {
      SnailMissingCase missing = { number, snail_check_options_get_size (options, number) };

      g_array_append_val (self->missing, missing);
    }
}

void
snail_report_finish (SnailReport *self)
{
  for (int kind = 0; kind < SNAIL_N_FORMAT_ERROR_KINDS; kind++)
    for (guint i = 0;
         self->format_errors.lines[kind] != NULL && i < self->format_errors.lines[kind]->len; i++)
      snail_report_set_label (self, g_array_index (self->format_errors.lines[kind], guint, i),
                              SNAIL_LABEL_WRONG_FORMAT);
  if (self->position.is_wrong)
    snail_report_set_label (self, self->position.line, SNAIL_LABEL_WRONG_NUMBERS);

  if (self->crash.kind != SNAIL_ERROR_NONE)
    self->verdict = SNAIL_VERDICT_CRASHED;
  else if (self->n_missing > 0 || self->position.is_wrong)
    self->verdict = SNAIL_VERDICT_WRONG_NUMBERS;
  else if (self->n_extra > 0 || snail_format_errors_get_line (&self->format_errors) > 0)
    self->verdict = MAX (self->verdict, SNAIL_VERDICT_WRONG_FORMAT);
}

/* The lower, the better a grid of this side shows a fault in its numbers. */
static gint64
rank_side (gint64 side)
{
  return side >= TELLING_SIDE ? side : SNAIL_MAX_SIDE + TELLING_SIDE - side;
}

SnailCase *
snail_report_get_worst_case (const SnailReport *self)
{
  SnailCase *worst = NULL;

  for (guint i = 0; i < self->cases->len; i++)
    {
      SnailCase *other = self->cases->pdata[i];

      if (worst == NULL || other->verdict > worst->verdict ||
          (other->verdict == SNAIL_VERDICT_WRONG_NUMBERS &&
           rank_side (other->spiral.rows) < rank_side (worst->spiral.rows)))
        worst = other;
    }

  return worst;
}

gint64
snail_report_get_step (const SnailReport *self)
{
  const SnailCase *worst = snail_report_get_worst_case (self);

  return worst != NULL && worst->wrong_steps.count > 0 ? worst->divergence.step : -1;
}
