/* How the check command lays its reports out: for one answer, for a class, and as JSON. */

#include <jansson.h>

#include "cli-driver.h"
#include "helpers.h"

static void
write_class (void)
{
  enter_scratch_folder ();
  write_file ("input", "1\n3\n");
  write_file ("right", "$ ./a.out\n#1\n1 2 3\n8 9 4\n7 6 5\n$\n");
  write_file ("commas", "#1\n1, 2, 3\n8, 9, 4\n7, 6, 5\n");
  write_file ("김달팽", "#1\n9 2 3\n8 0 4\n7 6 5\n");
  write_file ("crash", "Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n"
                       "IndexError: list index out of range\n");
  write_file ("empty", "");
}

static void
test_wide_cells (void)
{
  g_auto (Result) result = run ("printf '1,2,3\\n8,아홉,4\\n7,6,5\\n' | snail check");

  assert_contains (result.out, "      1     2     3\n"
                               "      8 [아홉]    4\n"
                               "      7     6     5\n");
}

static void
test_console (void)
{
  write_file ("input", "1\n2\n");
  write_file ("typed", "1\n2\n#1\n1 2\n4 3\n");

  assert_prints ("snail check typed --input input | sed -n '1s/:.*//p'", "Wrong format\n");
  assert_prints ("snail check typed --input input --console | sed -n '1s/:.*//p'", "Correct\n");
}

static void
test_class (void)
{
  g_auto (Result) result = { 0 };
  g_auto (GStrv) lines = NULL;
  static const char *const starts[] = {
    "right   Correct: ",       "empty   Error: Nothing was printed",
    "김달팽  Wrong numbers: ", "none    Error: No such file",
    "commas  Wrong format: ",  "crash   Crashed: ",
    "김달팽  Wrong numbers: ",
  };

  write_class ();
  result = run ("snail check --input input right empty 김달팽 none commas crash 김달팽");
  lines = g_strsplit (result.out, "\n", 0);

  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    g_assert_true (g_str_has_prefix (lines[i], starts[i]));
  assert_contains (result.out, "\n\nFiles by verdict:\n    1  Correct\n    1  Wrong format\n"
                               "    2  Wrong numbers\n    1  Crashed\n    2  Error\n\n");
  g_assert_true (g_regex_match_simple ("Files by mistake:\n    2  .*\\(no-filled-test\\)\n\\z",
                                       result.out, 0, 0));
  g_assert_cmpstr (result.err, ==, "snail-cli: 2 files could not be checked\n");
}

static void
test_worst_status (void)
{
  write_class ();
  assert_prints ("for json in '' --json; do for other in right commas crash empty; do "
                 "snail check $json $other right > /dev/null 2>&1; echo $?; done; done | xargs",
                 "0 1 1 2 0 1 1 2\n");
}

static void
assert_member (json_t *reports, guint index, const char *name, const char *expected)
{
  g_autofree char *text = json_dumps (json_object_get (json_array_get (reports, index), name),
                                      JSON_COMPACT | JSON_ENCODE_ANY);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_json (void)
{
  g_auto (Result) result = { 0 };
  json_auto_t *reports = NULL;

  write_class ();
  result = run ("snail check --json --input input right empty 김달팽 commas crash");
  reports = json_loads (result.out, 0, NULL);

  g_assert_cmpuint (json_array_size (reports), ==, 5);
  assert_member (reports, 0, "verdict", "\"correct\"");
  assert_member (reports, 0, "mistakes", "[]");
  assert_member (reports, 0, "skipped_lines", "[1,6]");
  assert_member (reports, 0, "step", "null");
  assert_member (reports, 1, "verdict", "\"error\"");
  assert_member (reports, 2, "file", "\"김달팽\"");
  assert_member (reports, 2, "verdict", "\"wrong-numbers\"");
  assert_member (reports, 2, "mistakes", "[\"no-filled-test\"]");
  assert_member (reports, 2, "step", "8");
  assert_member (reports, 2, "failed_cases", "1");
  assert_member (reports, 3, "verdict", "\"wrong-format\"");
  assert_member (reports, 4, "verdict", "\"crashed\"");
  assert_contains (result.err, "empty: Nothing was printed");

  /* Neither the language nor the terminal's encoding changes a byte. */
  assert_prints ("for locale in LC_ALL=C LANGUAGE=ko LANGUAGE=en; do "
                 "env $locale \"$SNAIL_CLI\" check --json 김달팽 crash; done | uniq | wc -l",
                 "1\n");
}

/* Windows allows no such name. */
static void
test_names_stay_text (void)
{
  static const char name[] = "%s\"\n\033[2J\037\xff";
  g_auto (Result) result = { 0 };
  json_auto_t *root = NULL;

  enter_scratch_folder ();
  write_file (name, "1\n");
  assert_prints ("snail check %* %* | sed -n '1s/  .*//p'", "%s\"??[2J?\ufffd\n");

  result = run ("snail check --json %*");
  root = json_loads (result.out, 0, NULL);
  g_assert_cmpstr (json_string_value (json_object_get (json_array_get (root, 0), "file")), ==,
                   "%s\"\n\033[2J\037\ufffd");
  g_assert_null (strchr (result.out, '\033'));
}

static void
test_pictures (void)
{
  g_auto (Result) result = { 0 };

  write_class ();
  assert_refuses ("snail check right commas -o a.png", "give one file");
  assert_refuses ("snail check right --json -o - --format png", "cannot both");
  assert_prints ("snail check right --json -o a.svg | cut -c 1-3; grep -c '<svg' a.svg",
                 "[{\"\n1\n");

  result = run ("snail check crash -o b.png");
  g_assert_cmpint (result.status, ==, 1);
  assert_contains (result.err, "No picture was written");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/check-command/wide-cells", test_wide_cells);
  add_folder_test ("/check-command/console", test_console);
  g_test_add_func ("/check-command/class", test_class);
  g_test_add_func ("/check-command/worst-status", test_worst_status);
  g_test_add_func ("/check-command/json", test_json);
  add_unix_test ("/check-command/names-stay-text", test_names_stay_text);
  g_test_add_func ("/check-command/pictures", test_pictures);

  return g_test_run ();
}
