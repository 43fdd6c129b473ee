#include "cli-driver.h"

#include <gio/gio.h>

void
result_clear (Result *result)
{
  g_free (result->out);
  g_free (result->err);
}

Result
run (const char *script)
{
  g_autofree char *full = g_strconcat ("snail() { \"$SNAIL_CLI\" \"$@\"; }; ", script, NULL);
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL, "sh",
                        "-c", full, NULL);
  Result result = { 0 };

  g_assert_true (
      g_subprocess_communicate_utf8 (process, NULL, NULL, &result.out, &result.err, NULL));
  result.status = g_subprocess_get_exit_status (process);
  return result;
}

void
assert_prints (const char *script, const char *expected)
{
  g_auto (Result) result = run (script);

  g_assert_cmpstr (result.err, ==, "");
  g_assert_cmpstr (result.out, ==, expected);
  g_assert_cmpint (result.status, ==, 0);
}

void
assert_refuses (const char *script, const char *message)
{
  g_auto (Result) result = run (script);

  assert_contains (result.err, message);
  g_assert_cmpstr (strchr (result.err, '\n'), ==, "\n");
  g_assert_cmpstr (result.out, ==, "");
  g_assert_cmpint (result.status, ==, 2);
}
