/* Tests and subscripts, worked out from variables that are written out here. */

#include "helpers.h"
#include "snail-branch.h"

#define VARIABLES "\ta=#1\tn=5\tr=1\tc=2\td=3\tm=-7\tdr=[0, 1, 0, -1]"
#define START "array 1 5 5 0\nnew 1 1 2 8\nscope " VARIABLES "\n"

static SnailEvents *
record (const char *path, const char *code, const char *lines)
{
  g_autofree char *source = g_strconcat (code, "\nprint(void main)\n", NULL);
  g_autofree char *text = g_strconcat (START, lines, NULL);
  g_autoptr (SnailSubmission) submission = snail_submission_new (source, path, NULL);

  return snail_events_new (text, submission);
}

static char *
describe (const SnailEvents *events, guint event)
{
  g_autoptr (SnailTest) test = snail_branch_read (events, event);
  g_autofree char *code =
      test != NULL ? snail_submission_quote (events->submission, test->decider.span) : NULL;

  return test != NULL ? g_strdup_printf ("%s: %s; %s", code,
                                         test->decider.is_true ? "true" : "false", test->values)
                      : g_strdup ("");
}

static void
test_deciders (void)
{
  static const struct
  {
    const char *test;
    gboolean is_taken;
    const char *decider;
  } cases[] = {
    { "r < 0 or c <= 2 or z", TRUE, "c <= 2: true; c = 2" },
    { "0 <= r < n and 3 <= c < n", FALSE, "3 <= c: false; c = 2" },
    { "not (r < n and a[r][c] == 0)", TRUE, "a[r][c] == 0: false; r = 1, c = 2, a[r][c] = 8" },
    { "r + dr[d] > 0", FALSE, "r + dr[d] > 0: false; r = 1, d = 3, dr[d] = -1" },
    { "m // 2 == -4 and m % 2 == 1", TRUE, "m // 2 == -4 and m % 2 == 1: true; m = -7" },

    /* What cannot be worked out has only its outcome, and what disagrees with the run has nothing.
     */
    { "r in seen", TRUE, "r in seen: true; " },
    { "r < n", FALSE, "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *code = g_strdup_printf ("if %s:\n    d += 1", cases[i].test);
      g_autoptr (SnailEvents) events = record (
          "a.py", code, cases[i].is_taken ? "line 1 1\nline 2 1\n" : "line 1 1\nline 3 1\n");
      g_autofree char *found = describe (events, 1);

      g_assert_cmpstr (found, ==, cases[i].decider);
    }
}

static void
test_java_division (void)
{
  g_autoptr (SnailEvents) events =
      record ("A.java", "if (m / 2 != -3 || m % 2 == -1) {\n  d++;\n}", "line 1 1\nline 2 1\n");
  g_autofree char *found = describe (events, 1);

  g_assert_cmpstr (found, ==, "m % 2 == -1: true; m = -7");
}

static void
test_helper (void)
{
  g_autoptr (SnailEvents) events = record (
      "a.py",
      "def inside(y, x):\n    return 0 <= y < n and 0 < x < n\nif not inside(r, c - 2):\n    d += 1",
      "line 3 1\ncall inside\nscope \tn=5\ty=1\tx=0\nline 2 2\nscope " VARIABLES
      "\nback 3 1\nline 4 1\n");
  g_autofree char *found = describe (events, 1);

  g_assert_cmpstr (found, ==, "0 < x: false; x = 0");
}

static void
test_subscripts (void)
{
  static const char *const cases[][2] = {
    { "a[r + dr[d]][n - 1 - c] = 1", "dr[d] 3 0; a[r + dr[d]][n - 1 - c] 0 2; " },
    { "x = a[n // 2][(d + 1) % 4]", "a[n // 2][(d + 1) % 4] 2 0; " },
    { "a[r][++c] = a[r--][-c];", "a[r][++c] 1 3; a[r--][-c] 1 -2; " },
    { "a[f(r)][c] = a[r][z] = a[r][c / 0] = a[r:][c]", "" },
    { "b = [a[r][c] for c in x]", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SnailEvents) events = record ("a.py", cases[i][0], "line 1 1\n");
      g_autoptr (GArray) found = snail_subscripts_find (events, 1);
      g_autoptr (GString) text = g_string_new (NULL);

      for (guint j = 0; j < found->len; j++)
        {
          const SnailSubscript *one = &g_array_index (found, SnailSubscript, j);
          g_autofree char *code = snail_submission_quote (events->submission, one->span);
          g_autofree char *item =
              g_strdup_printf ("%s %d %d; ", code, (int) one->index.row, (int) one->index.col);

          if (strstr (text->str, item) == NULL)
            g_string_append (text, item);
        }
      g_assert_cmpstr (text->str, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/expression/deciders", test_deciders);
  g_test_add_func ("/expression/java-division", test_java_division);
  g_test_add_func ("/expression/helper", test_helper);
  g_test_add_func ("/expression/subscripts", test_subscripts);

  return g_test_run ();
}
