/* What is read from a program's text alone. */

#include "helpers.h"
#include "snail-submit-notes.h"

static void
test_main_class (void)
{
  static const char *const cases[][2] = {
    { "class A { void main() {} }\npublic class B { void main() {} }", "B" },
    { "class A { void main() {} }\nclass Main { void main() {} }", "Main" },
    { "public class A { }\n/* class C { void main() {} } */ class B { void main() {} }", "B" },
    { "void main() { }", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SnailSubmission) submission = snail_submission_new (cases[i][0], "A.java", NULL);

      g_assert_cmpstr (submission->main_class, ==, cases[i][1]);
    }
}

static void
test_notes (void)
{
  static const struct
  {
    const char *path;
    SnailProblem problem;
    const char *text;
    const char *notes;
  } cases[] = {
    { "a.py", SNAIL_PROBLEM_SWEA_1954, "# import os\nimport math, sys\nprint('import os')",
      "import 2; " },
    { "a.py", SNAIL_PROBLEM_SWEA_1954, "import system\nfrom os.path import join\ninput()",
      "import 2; " },
    { "a.py", SNAIL_PROBLEM_BAEKJOON_1913, "import sys\ninput()", "" },
    { "A.java", SNAIL_PROBLEM_SWEA_1954, "// d2\npackage a;\nclass Main { void main() {} }",
      "package 2; class-name 3; " },
    { "A.java", SNAIL_PROBLEM_BAEKJOON_1913, "class Main { void main() {} }", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SnailSubmission) submission =
          snail_submission_new (cases[i].text, cases[i].path, NULL);
      g_autoptr (GArray) notes = snail_submit_notes_new (submission, cases[i].problem, 0);
      g_autoptr (GString) text = g_string_new (NULL);

      for (guint j = 0; j < notes->len; j++)
        g_string_append_printf (
            text, "%s %d; ",
            snail_submit_notes[g_array_index (notes, SnailSubmitNote, j).kind].name,
            g_array_index (notes, SnailSubmitNote, j).line);
      g_assert_cmpstr (text->str, ==, cases[i].notes);
    }
}

static void
test_program_or_output (void)
{
  g_assert_true (snail_text_is_program ("for t in range(int(input())): print(f(t))", NULL));
  g_assert_true (
      snail_text_is_program ("#include <stdio.h>\nint main() {\n  return 0;\n}\n", NULL));
  g_assert_true (snail_text_is_program (
      "// Exception in thread \"main\" java.lang.Error\nimport java.util.*;\nclass A {\n  static void main(String[] a) {\n",
      NULL));
  g_assert_false (snail_text_is_program ("#1\n1 2\n4 3\n", NULL));
  g_assert_false (snail_text_is_program (">>> print(snail(2))\n[[1, 2], [3, 4]]\n", NULL));
  g_assert_false (snail_text_is_program (
      "Traceback (most recent call last):\n  File \"a.py\", line 1, in <module>\n    n = int(input())\n  File \"a.py\", line 2, in f\n    print(a[n])\nIndexError: list index out of range\n",
      NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/submission/main-class", test_main_class);
  g_test_add_func ("/submission/notes", test_notes);
  g_test_add_func ("/submission/program-or-output", test_program_or_output);

  return g_test_run ();
}
