/* A libFuzzer target for the reader and the checker; docs/architecture.md says how to run it. */

#include <stdint.h>

#include "snail-advice.h"
#include "snail-decode.h"
#include "snail-judge.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static void
assert_words (const SnailReport *report)
{
  const SnailCase *worst = snail_report_get_worst_case (report);
  g_autofree char *summary = snail_advice_sum_up_report (report, 0);

  g_assert_true (g_utf8_validate (summary, -1, NULL));
  g_strfreev (snail_advice_explain_numbers (worst, 0));
  g_strfreev (snail_advice_explain_format (&report->faults));
  g_strfreev (snail_advice_list_remarks (report));

  if (report->verdict == SNAIL_VERDICT_CORRECT)
    g_assert_true (snail_answer_reads_as (worst->found, &worst->spiral));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autofree char *text = snail_decode (bytes, NULL);
  g_autoptr (SnailJudgeInput) parsed =
      snail_judge_parse_input ("3 2 1 3", SNAIL_PROBLEM_SWEA_1954, &SNAIL_SPIRAL_INIT (0), NULL);
  g_autoptr (SnailJudgeInput) own_parsed =
      text != NULL
          ? snail_judge_parse_input (text, SNAIL_PROBLEM_SWEA_1954, &SNAIL_SPIRAL_INIT (0), NULL)
          : NULL;
  const SnailQuestion questions[] = {
    { SNAIL_SPIRAL_INIT (0) },
    { SNAIL_SPIRAL_INIT (0), parsed },
    { SNAIL_SPIRAL_INIT (0), own_parsed },
    { { 2, 3, .outward = TRUE, .first = -1 } },
  };

  for (gsize i = 0; text != NULL && i < G_N_ELEMENTS (questions); i++)
    {
      g_autoptr (SnailReport) report = snail_check (text, &questions[i], NULL);

      if (report != NULL)
        assert_words (report);
    }

  return 0;
}
