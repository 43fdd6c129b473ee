#include "reports.h"

#include "snail-normalize.h"

SnailReport *
check_answer (const char *answer, const char *input, SnailCheckOptions options, GError **error)
{
  g_autofree char *text = snail_normalize (answer);
  g_autoptr (SnailJudgeInput) parsed =
      input != NULL ? snail_judge_parse_input (input, options.problem, &options.spiral, NULL)
                    : NULL;

  g_assert_true ((input == NULL) == (parsed == NULL));
  options.input = parsed;
  return snail_check (text, &options, error);
}

char *
print_report (const SnailReport *report)
{
  g_autofree char *summary = snail_report_summarize (report, 0);
  g_autoptr (GPtrArray) sections =
      snail_report_explain (report, snail_report_get_worst_case (report), &(SnailDialect){ 0 });
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s: %s\n", snail_verdict_get_label (report->verdict), summary);
  for (guint i = 0; i < sections->len; i++)
    {
      const SnailSection *section = sections->pdata[i];

      if (section->lead != NULL)
        g_string_append_printf (text, "%s\n", section->lead);
      for (guint j = 0; j < section->lines->len; j++)
        g_string_append_printf (text, "%s\n", (char *) section->lines->pdata[j]);
    }

  return g_string_free (text, FALSE);
}

char *
print_check (const char *answer, const char *input, SnailCheckOptions options)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SnailReport) report = check_answer (answer, input, options, &error);

  return report != NULL ? print_report (report) : g_strdup (error->message);
}

void
assert_report (const char *answer,
               const char *input,
               SnailCheckOptions options,
               const char *expected)
{
  g_autofree char *text = print_check (answer, input, options);

  if (!g_str_has_prefix (text, expected))
    {
      g_test_message ("For “%.600s” with input %s, expected “%s” but got “%s”", answer, input,
                      expected, text);
      g_test_fail ();
    }
}

char *
list_mistakes (const SnailReport *report)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < report->mistakes->len; i++)
    g_string_append_printf (
        names, "%s%s", i > 0 ? " " : "",
        snail_mistake_get_choice (snail_report_get_mistake (report, i)->mistake)->name);

  return g_string_free (names, FALSE);
}
