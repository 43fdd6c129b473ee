/* Copies of whole consoles. The program in them is right unless a test says otherwise. */

#include "helpers.h"
#include "reports.h"
#include "snail-rules-private.h"

#define INPUT "2 2 3"
#define OUTPUT "#1\n" TWO "#2\n" THREE
#define OUTPUT_UNENDED "#1\n" TWO "#2\n1 2 3\n8 9 4\n7 6 5"
#define LIST "[[1,2,3],[8,9,4],[7,6,5]]\n"

/* What each console puts above and below the output. */
static const char *const consoles[][2] = {
  { "kim@lab:~/algo$ python3 a.py\n", "kim@lab:~/algo$ " },
  { "(base) root@3f2a:/app# ./a.out\n", "(base) root@3f2a:/app# " },
  { "[kim@lab algo]$ java Solution\n", "[kim@lab algo]$ " },
  { "$ gcc a.c && ./a.out\n", "$ " },
  { "# python3 a.py\n", "# " },
  { "bash-5.2$ ./snail\n", "bash-5.2$ exit\n" },
  { "MacBook-Pro:algo kim$ python3 a.py\n", "MacBook-Pro:algo kim$ " },
  { "Last login: Mon Mar  3 09:12:01 on ttys001\nkim@Kimui-MacBookAir 알고리즘 % python3 a.py\n",
    "kim@Kimui-MacBookAir 알고리즘 % " },
  { "lab% python3 a.py\n", "lab% " },
  { "➜  algo git:(main) ✗ python3 a.py\n", "➜  algo git:(main) ✗ " },
  { "~/algo on main via 🐍 v3.11.2\n❯ python a.py\n", "\n~/algo on main via 🐍 v3.11.2 took 3s\n❯ " },
  { "kim@lab ~/algo (main)> ./a.out\n", "kim@lab ~/algo (main)> " },
  { "20231234@DESKTOP-4F MINGW64 ~/algo (master)\n$ python a.py\n",
    "\n20231234@DESKTOP-4F MINGW64 ~/algo (master)\n$\n" },
  { "$ time ./a.out\n", "\nreal\t0m0.003s\nuser\t0m0.001s\nsys\t0m0.002s\n" },
  { "$ gcc a.c\na.c: In function ‘main’:\na.c:5:3: warning: ignoring return value\n    5 |   scanf(\"%d\", &n);\n      |   ^~~~~~~\n$ ./a.out\n",
    "" },
  { "Microsoft Windows [Version 10.0.19045.3803]\n(c) Microsoft Corporation. All rights reserved.\n\nC:\\Users\\김민수\\바탕 화면>python 1954.py\n",
    "\nC:\\Users\\김민수\\바탕 화면>" },
  { "", "계속하려면 아무 키나 누르십시오 . . ." },
  { "(venv) PS C:\\algo> & C:/Python311/python.exe c:/algo/1954.py\n", "(venv) PS C:\\algo> " },
  { "PS /home/kim> python3 a.py\n", "PS /home/kim> " },
  { "\"C:\\Program Files\\Python39\\python.exe\" C:/algo/1954.py \n",
    "\nProcess finished with exit code 0\n" },
  { "/Users/kim/algo/.venv/bin/python /Users/kim/algo/1954.py \n",
    "\n종료 코드 0(으)로 완료된 프로세스\n" },
  { "C:\\Users\\kim\\.jdks\\openjdk-17\\bin\\java.exe \"-javaagent:C:\\idea_rt.jar=52011\" -classpath out Solution\n",
    "" },
  { "> Task :compileJava UP-TO-DATE\n\n> Task :Solution.main()\n",
    "\nBUILD SUCCESSFUL in 2s\n2 actionable tasks: 1 executed, 1 up-to-date\n" },
  { "/home/kim/snail/cmake-build-debug/snail\n", "" },
  { "<terminated> Solution [Java Application] C:\\jdk8\\bin\\javaw.exe (2025. 3. 3. 오전 9:12:01)\n",
    "" },
  { "<종료됨> Solution (1) [Java 애플리케이션] C:\\jdk8\\bin\\javaw.exe\n", "" },
  { "[Running] cd \"c:\\algo\\\" && javac Solution.java && java Solution\n",
    "\n[Done] exited with code=0 in 0.93 seconds\n" },
  { "",
    "\nC:\\algo\\x64\\Debug\\algo.exe(프로세스 18244개)이(가) 종료되었습니다(코드: 0개).\n이 창을 닫으려면 아무 키나 누르세요...\n" },
  { "",
    "\nC:\\algo\\x64\\Debug\\algo.exe (process 18244) exited with code 0 (0x0).\nPress any key to close this window . . .\n" },
  { "",
    "\n--------------------------------\nProcess exited after 3.2 seconds with return value 0\n" },
  { "", "\n\n...Program finished with exit code 0\nPress ENTER to exit console.\n" },
  { "================ RESTART: C:/algo/1954.py ================\n", ">>> " },
  { "In [4]: solve()\n", "\nIn [5]: " },
  { "In [1]:\nT = int(input())\nfor tc in range(1, T + 1):\n    n = int(input())\n    # fill\n    show(tc, fill(n))\n",
    "In [ ]:\n" },
};

/* The ways in which the input shows among the output. */
static const char *const sessions[] = {
  OUTPUT,
  "2\n2\n3\n" OUTPUT,
  "2 2 3\n" OUTPUT,
  "2\n2\n#1\n" TWO "3\n#2\n" THREE,
  " 2\n 2\n#1\n" TWO " 3\n#2\n" THREE,
  "2\n#1\n2\n" TWO "#2\n3\n" THREE,
  "2\n2\n#1\n" TWO "3#2\n" THREE,
  "2\n2\n3#1\n" TWO "\n#2\n" THREE,
  "T: 2\nN = 2\n#1\n" TWO "N = 3\n#2\n" THREE,
  "테스트 케이스 수를 입력하세요 2\nN (1-10)? 2\n#1\n" TWO "N (1-10)? 3\n#2\n" THREE,
  "How many?\n2\nEnter the size\n2\n#1\n" TWO "Enter the size\n3\n#2\n" THREE,
};

static char *
replace (const char *text, const char *old, const char *new)
{
  GString *changed = g_string_new (text);

  g_assert_cmpuint (g_string_replace (changed, old, new, 1), ==, 1);
  return g_string_free (changed, FALSE);
}

static void
test_right_programs (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (consoles); i++)
    {
      for (gsize j = 0; j < G_N_ELEMENTS (sessions); j++)
        {
          g_autofree char *text = g_strconcat (consoles[i][0], sessions[j], consoles[i][1], NULL);

          assert_report (text, INPUT, FROM_FILE, "Correct: every case is right (2 in all)");
          assert_report (text, NULL, FROM_FILE, "Correct: every case is right (2 in all)");
        }
    }
}

/* Whatever a console adds, a fault of the program's own must still show. */
static void
test_faults_still_show (void)
{
  static const char *const edits[][3] = {
    { "8 9 4", "8 0 4", "Wrong numbers" },
    { "8 9 4\n", "", "Wrong numbers" },
    { "8 9 4", "8  9 4", "Wrong format" },
    { "8 9 4\n", "8 9 4\n3\n", "Wrong format" },
    { "7 6 5\n", "7 6 5\n3\n", "Wrong format" },
    { "7 6 5\n", "7 6 5\ndone\n", "Wrong format" },
    { "4 3\n", "4 3\n-----\n", "Wrong format" },
    { "4 3\n", "4 3\n7\n", "Wrong format" },
    { "4 3\n", "4 3\ndebug: n = 3\n", "Wrong format" },
    { "#2", "#3", "Wrong format" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (consoles); i++)
    {
      for (gsize j = 0; j < G_N_ELEMENTS (sessions); j++)
        {
          const char *const *edit = edits[(i + j) % G_N_ELEMENTS (edits)];
          g_autofree char *session = replace (sessions[j], edit[0], edit[1]);
          g_autofree char *text = g_strconcat (consoles[i][0], session, consoles[i][1], NULL);

          assert_report (text, INPUT, FROM_CONSOLE, edit[2]);
          assert_report (text, NULL, FROM_CONSOLE, "Wrong");
        }
    }
}

static void
test_typed_needs_a_console (void)
{
  for (gsize i = 1; i < G_N_ELEMENTS (sessions); i++)
    {
      g_autofree char *typed = print_check (sessions[i], INPUT, FROM_CONSOLE);
      g_autofree char *printed = print_check (sessions[i], INPUT, FROM_FILE);

      assert_contains (typed, "Correct");
      assert_contains (typed, "A judge would fail a program that printed it");
      assert_contains (
          printed,
          "Wrong format: the numbers are right in both grids, but a line only repeats the input");
      assert_contains (printed, "--console");
    }
}

static void
test_typed_input (void)
{
  static const char *const cases[][3] = {
    /* The 1×1 grid looks just like its input. */
    { "2\n1\n#1\n1\n1\n#2\n1\n", "2 1 1", "Correct" },
    { "2\n#1\n1\n1\n#2\n1\n1\n", "2 1 1", "Correct" },
    { "2\n1\n#1\n1\n2\n#2\n" TWO, NULL, "Correct" },
    { "#1\n1\n#2\n1\n", "2 1 1", "Correct" },
    { "1\n1\n#1\n1\n1\n", "1 1", "Wrong format" },
    { "2\n1\n1\n#1\n1\n#2\n", "2 1 1", "Wrong numbers" },
    { "1\n" TWO, "2 1 2",
      "Wrong format: the numbers are right in both grids, but a header is missing" },

    /* Each number is typed once. */
    { "2\n2\n2\n#1\n" TWO "3\n3\n#2\n" THREE, INPUT, "Wrong format" },
    { "2\n2\n3\n#1\n" TWO "3\n#2\n" THREE, INPUT, "Wrong format" },
    { "2\n#1\n" TWO "3\n#2\n" THREE, "2 2 3", "Correct" },
    { "2\n2\n" TWO "3\n" THREE, INPUT,
      "Wrong format: the numbers are right in both grids, but a header is missing" },

    /* What was typed is what the answer is judged by. */
    { "1\n3\n#1\n" TWO, NULL,
      "Wrong numbers: in case #1, it is the 2×2 spiral, but the size should be 3×3" },
    { "3\n2\n3\n4\n" OUTPUT, NULL, "Wrong numbers: 1 of the 3 cases is missing" },
    { "Size? 4\n" THREE, NULL, "Wrong numbers: it is the 3×3 spiral, but the size should be 4×4" },
    { "3\n" THREE, NULL, "Correct" },
    { "n: 3\n" LIST, NULL, "Correct" },
    { "Rows: 2\nColumns: 3\n1 2 3\n6 5 4\n", NULL, "Correct: this is the 2×3 spiral" },
    { "Size?\n3\n1 2 3\n8 0 4\n7 6 5\n", NULL, "Wrong numbers: the center holds 0, should be 9" },
    { "5\n" THREE, NULL, "Wrong format" },
    { "2 3\n8 9 4\n7 6 5\n", NULL, "Wrong numbers: row 0 lacks its first number" },
    { "1\n2\n4\n3\n", NULL, "Wrong format" },

    /* With no reply beside it, a prompt is plainly the program's. */
    { "T: N: #1\n" TWO "N: #2\n" THREE, NULL,
      "Wrong format: the numbers are right in both grids, but the program prints a prompt" },
    { "Enter N: " THREE, NULL,
      "Wrong format: the numbers are right, but the program prints a prompt" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_report (cases[i][0], cases[i][1], FROM_CONSOLE, cases[i][2]);
}

static void
test_glued_to_last_row (void)
{
  static const char *const tails[] = {
    "kim@lab:~$ ",
    " [kim@lab algo]$ ",
    " PS C:\\algo> ",
    "%\nkim@mac algo % ",
    " Press any key to continue . . .",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (tails); i++)
    {
      g_autofree char *text = g_strconcat ("$ ./a.out\n" OUTPUT_UNENDED, tails[i], NULL);

      assert_report (text, INPUT, FROM_FILE, "Correct");
    }

  assert_report (OUTPUT_UNENDED "%", INPUT, FROM_FILE, "Wrong format");
  assert_report (OUTPUT "#", INPUT, FROM_FILE, "Wrong format");
}

static void
test_results (void)
{
  static const char *const cases[][2] = {
    { "Accepted\nRuntime: 0 ms\nCase 1\nCase 2\nInput\nn =\n3\nOutput\n" LIST "Expected\n" LIST,
      "Correct" },
    { "Input\nn =\n3\nStdout\n0 1\n0 2\nOutput\n" LIST "Expected\n" LIST, "Correct" },
    { "Your input\n3\nOutput\n" LIST "Expected\n" LIST, "Correct" },
    { "Input: n = 3\nOutput: " LIST, "Correct" },
    { "Output\n" LIST "Expected\n" LIST, "Correct" },
    { "Wrong Answer\n1 / 20 testcases passed\nInput\nn =\n3\nOutput\n[[1,2,3],[8,0,4],[7,6,5]]\nExpected\n" LIST,
      "Wrong numbers: the center" },
    { "Input\nn =\n3\nOutput\n[[1,2],[4,3]]\nExpected\n" LIST, "Wrong numbers: it is the 2×2" },
    { "Input\nn =\n3\nOutput\n[]\nExpected\n" LIST, "The text holds no grid" },
    { "In [2]: a = spiral(3)\n   ...: a\nOut[2]: " LIST, "Correct" },
    { "[7]:\nnp.array(spiral(3))\n[7]:\narray([[1, 2, 3],\n       [8, 9, 4],\n       [7, 6, 5]])\n",
      "Correct" },
    { "In [2]:\nright = " LIST "spiral(3)\nOut[2]:\n[[1,2,3],[8,0,4],[7,6,5]]", "Wrong numbers" },
    { ">>> for row in spiral(3):\n...     print(*row)\n...\n" THREE ">>> ", "Correct" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_report (cases[i][0], NULL, FROM_FILE, cases[i][1]);
}

static void
test_source_code (void)
{
  static const char *const programs[] = {
    "n = int(input())\ndr = [0, 1, 0, -1]\nfor k in range(n * n):\n    go(k)\n",
    "#include <stdio.h>\nint a[10][10];\nint main(void) {\n  return 0;\n}\n",
    "import java.util.*;\npublic class Solution {\n  static int[] dr = {0, 1, 0, -1};\n}\n",
    ("'''\n" OUTPUT "'''\nimport sys\ndef solve(n):\n    print(n)\n"),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (programs); i++)
    {
      assert_report (programs[i], NULL, FROM_CONSOLE, "This is a program; give it");
      assert_report (programs[i], INPUT, FROM_FILE, "This is a program; give it");
    }
}

static void
test_labels (void)
{
  g_autoptr (SnailReport) report = check_answer (
      "$ ./a.out\nOutput\n2\n2#1\n1,2\n4 3\n3\n#2\n1 2 3\n8 0 4\n7 6 5kim@lab:~$ \nKilled\n", INPUT,
      FROM_FILE, NULL);
  g_autofree char *text = print_report (report);
  const guint8 expected[] = {
    SNAIL_LABEL_CONSOLE,       SNAIL_LABEL_PREAMBLE,       SNAIL_LABEL_TYPED,
    SNAIL_LABEL_PARTLY_TYPED,  SNAIL_LABEL_WRONG_FORMAT,   SNAIL_LABEL_ANSWER,
    SNAIL_LABEL_TYPED,         SNAIL_LABEL_ANSWER,         SNAIL_LABEL_ANSWER,
    SNAIL_LABEL_WRONG_NUMBERS, SNAIL_LABEL_PARTLY_CONSOLE, SNAIL_LABEL_CRASH,
  };

  g_assert_cmpmem (report->labels->data, report->labels->len, expected, sizeof expected);
  assert_contains (text, "The console’s own text was skipped on lines 1, 11.");
  assert_contains (text, "Typed input was skipped on lines 3–4, 7.");
}

static SnailLine
get_first_line (const char *text)
{
  SnailLine line = SNAIL_LINE_INIT (text);

  snail_line_next (&line);
  return line;
}

static void
assert_fits_first (const SnailRule *rules, const SnailRule *own, GRegexCompileFlags flags)
{
  for (const SnailRule *rule = rules; rule <= own; rule++)
    if (g_regex_match_simple (rule->pattern, own->example, flags | G_REGEX_MULTILINE, 0) !=
        (rule == own))
      g_test_fail_printf ("The rule for “%s” is wrong about “%s”", rule->example, own->example);
}

static void
test_examples (void)
{
  SnailLine asking = get_first_line ("Enter the size: 3"), telling = get_first_line ("Result: 3");

  for (const SnailRule *rule = snail_line_rules; rule->pattern != NULL; rule++)
    {
      SnailLine line = get_first_line (rule->example);

      assert_fits_first (snail_line_rules, rule, G_REGEX_ANCHORED);
      g_assert_cmpint (snail_rules_match (&line).kind, ==, rule->kind);
    }

  for (const SnailRule *rule = snail_error_rules; rule->pattern != NULL; rule++)
    assert_fits_first (snail_error_rules, rule, 0);

  g_assert_cmpstr (snail_rules_skip_prompt (&asking), ==, "3");
  g_assert_null (snail_rules_skip_prompt (&telling));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/consoles/right-programs", test_right_programs);
  g_test_add_func ("/consoles/faults-still-show", test_faults_still_show);
  g_test_add_func ("/consoles/typed-needs-a-console", test_typed_needs_a_console);
  g_test_add_func ("/consoles/typed-input", test_typed_input);
  g_test_add_func ("/consoles/glued-to-last-row", test_glued_to_last_row);
  g_test_add_func ("/consoles/results", test_results);
  g_test_add_func ("/consoles/source-code", test_source_code);
  g_test_add_func ("/consoles/labels", test_labels);
  g_test_add_func ("/consoles/examples", test_examples);

  return g_test_run ();
}
