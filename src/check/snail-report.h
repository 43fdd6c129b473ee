/* What is asked of an answer, and what was found in it. */

#pragma once

#include "snail-case.h"
#include "snail-judge.h"

typedef struct
{
  SnailSpiral spiral;     /* With 0 rows, sizes come from @input or else from the answer itself. */
  SnailJudgeInput *input; /* Or NULL. */
  SnailProblem problem;   /* Which judge's format is due. */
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

SnailReport *snail_report_new (const SnailQuestion *question, gboolean is_judge_output);
void snail_report_free (SnailReport *self);

/* Takes over @test_case. */
void snail_report_add_case (SnailReport *self, SnailCase *test_case);

/* The first of the cases with the worst verdict. */
SnailCase *snail_report_get_worst_case (const SnailReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailReport, snail_report_free)
