/* Judges an answer. The result is data; snail-advice.h puts it into words. */

#pragma once

#include "snail-case.h"

typedef struct
{
  SnailSpiral spiral; /* With 0 rows, sizes come from @sizes or else from the answer itself. */
  GArray *sizes;      /* Parsed judge input, or NULL. */
} SnailQuestion;

typedef struct
{
  SnailVerdict verdict;
  gboolean is_judge_output;
  gboolean sizes_were_given;

  /* Of a very long answer, only the first cases and the first to fail in each way are kept. */
  GPtrArray *cases;
  gint64 n_cases;
  gint64 n_failed;
  gint64 n_missing;
  gint64 n_extra;

  SnailFaults faults;  /* Of all cases together. */
  gint64 heading_line; /* The first line of judge output that was skipped as a heading, or 0. */
  gint64 blank_line;   /* The first blank line within judge output, or 0. */
} SnailReport;

/* @text is normalized. Text that holds no grid is an error, not a verdict. */
SnailReport *snail_check (const char *text, const SnailQuestion *question, GError **error);
void snail_report_free (SnailReport *self);

/* The first of the cases with the worst verdict. */
SnailCase *snail_report_get_worst_case (const SnailReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailReport, snail_report_free)
