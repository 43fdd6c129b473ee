#include "snail-report.h"

#define MAX_KEPT_CASES 500

SnailReport *
snail_report_new (const SnailQuestion *question, gboolean is_judge_output)
{
  SnailReport *self = g_new0 (SnailReport, 1);

  self->cases = g_ptr_array_new_with_free_func ((GDestroyNotify) snail_case_unref);
  self->is_judge_output = is_judge_output;
  self->sizes_were_given = question->input != NULL || question->spiral.rows > 0;
  return self;
}

void
snail_report_free (SnailReport *self)
{
  g_ptr_array_unref (self->cases);
  g_free (self);
}

void
snail_report_add_case (SnailReport *self, SnailCase *test_case)
{
  self->n_cases++;
  self->n_failed += test_case->verdict != SNAIL_VERDICT_CORRECT;
  snail_faults_merge (&self->faults, &test_case->faults);

  if (self->cases->len < MAX_KEPT_CASES || test_case->verdict > self->verdict)
    g_ptr_array_add (self->cases, snail_case_ref (test_case));

  self->verdict = MAX (self->verdict, test_case->verdict);
  snail_case_unref (test_case);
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
