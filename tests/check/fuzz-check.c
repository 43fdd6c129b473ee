/* A libFuzzer target for the reader and the checker; CONTRIBUTING.md says how to run it. */

#include <stdint.h>

#include "reports.h"
#include "snail-decode.h"
#include "snail-normalize.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static void
assert_sound (const SnailReport *report)
{
  g_autofree char *words = print_report (report);

  g_assert_true (g_utf8_validate (words, -1, NULL));
  if (report->verdict != SNAIL_VERDICT_CORRECT)
    return;

  g_assert_cmpuint (report->cases->len, >, 0);
  for (guint i = 0; i < report->cases->len; i++)
    {
      const SnailCase *test_case = report->cases->pdata[i];

      g_assert_true (snail_answer_reads_as (test_case->found, &test_case->spiral));
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const SnailSpiral inward = { .first = 1 }, outward = { .outward = TRUE, .first = 1 };
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autofree char *decoded = snail_decode (bytes, NULL, NULL);
  g_autofree char *text = decoded != NULL ? snail_normalize (decoded) : NULL;
  g_autoptr (SnailJudgeInput) swea =
      snail_judge_parse_input ("3 2 1 3", SNAIL_PROBLEM_SWEA_1954, &inward, NULL);
  g_autoptr (SnailJudgeInput) baekjoon =
      snail_judge_parse_input ("3 7", SNAIL_PROBLEM_BAEKJOON_1913, &outward, NULL);
  g_autoptr (SnailJudgeInput) own =
      text != NULL ? snail_judge_parse_input (text, SNAIL_PROBLEM_SWEA_1954, &inward, NULL) : NULL;
  SnailCheckOptions questions[] = {
    { inward },
    { inward, swea },
    { inward, own },
    { outward, NULL, SNAIL_PROBLEM_BAEKJOON_1913 },
    { outward, baekjoon, SNAIL_PROBLEM_BAEKJOON_1913 },
    { { 2, 3, .outward = TRUE, .first = -1 } },
  };

  for (gsize i = 0; text != NULL && i < G_N_ELEMENTS (questions); i++)
    {
      g_autoptr (SnailReport) report = NULL;

      questions[i].is_console = (size + i) % 2 == 1;
      report = snail_check (text, &questions[i], NULL);
      if (report != NULL)
        assert_sound (report);
    }

  return 0;
}
