#include "helpers.h"
#include "reports.h"

#define TRACEBACK(error)                                                                                                                                                             \
  "Traceback (most recent call last):\n  File \"a.py\", line 20, in <module>\n    solve(n)\n  File \"a.py\", line 7, in solve\n    if a[r][c + 1] == 0:\n       ~~~~^^^^^^^\n" error \
  "\n"
#define EXCEPTION(error)                                                                           \
  "Exception in thread \"main\" java." error                                                       \
  "\n\tat java.base/java.util.Scanner.next(Scanner.java:1594)\n\tat Solution.solve(Solution.java:7)\n\tat Solution.main(Solution.java:20)\n"
#define INDEX_ERROR TRACEBACK ("IndexError: list index out of range")
#define INDEX_EXCEPTION(index, length)                                                             \
  EXCEPTION ("lang.ArrayIndexOutOfBoundsException: Index " #index                                  \
             " out of bounds for length " #length)

static void
test_errors (void)
{
  static const char *const cases[][2] = {
    { INDEX_ERROR, "an index was out of range" },
    { INDEX_ERROR "\nProcess finished with exit code 1\n", "an index was out of range" },
    { TRACEBACK ("EOFError: EOF when reading a line"), "the input ran out" },
    { TRACEBACK ("ValueError: invalid literal for int() with base 10: '3 4'"),
      "what was read is not a number" },
    { TRACEBACK ("RecursionError: maximum recursion depth exceeded"),
      "the recursion went too deep" },
    { TRACEBACK ("TypeError: sequence item 0: expected str instance, int found"),
      "a value had the wrong type" },
    { TRACEBACK ("NameError: name 'nr' is not defined"), "a name was used that has no value" },
    { TRACEBACK ("FileNotFoundError: [Errno 2] No such file or directory: 'input.txt'"),
      "a file was not found" },
    { TRACEBACK ("ZeroDivisionError: division by zero"), "an error stopped the program" },
    { "^C" TRACEBACK ("KeyboardInterrupt"), "the program was stopped" },
    { "^C\n", "the program was stopped with Ctrl+C" },
    { "\nProcess finished with exit code -1073741510 (0xC000013A: interrupted by Ctrl+C)\n",
      "the program was stopped with Ctrl+C" },
    { "\n[Done] exited with code=3221225786 in 9.1 seconds\n",
      "the program was stopped with Ctrl+C" },
    { "제한시간 초과가 발생하였습니다.\n", "the time limit was passed" },
    { "시간 초과\n", "the time limit was passed" },
    { "Time limit exceeded\n", "the time limit was passed" },
    { "---------------------------------------------------------------------------\n"
      "IndexError                                Traceback (most recent call last)\n"
      "Cell In[3], line 7\n      5 d = 0\n      6 \n----> 7 a[r][c] = 1\n\nIndexError: list index out of range\n",
      "an index was out of range" },
    { INDEX_EXCEPTION (3, 3), "index 3 was used in an array of length 3" },
    { EXCEPTION ("lang.ArrayIndexOutOfBoundsException: 3"), "index 3 was out of range" },
    { EXCEPTION ("util.NoSuchElementException"), "the input ran out" },
    { EXCEPTION ("lang.NullPointerException"), "a value was null" },
    { EXCEPTION ("lang.StackOverflowError"), "the recursion went too deep" },
    { "Segmentation fault (core dumped)\n", "the program used memory" },
    { "세그멘테이션 오류 (코어 덤프됨)\n", "the program used memory" },
    { "zsh: segmentation fault  ./a.out\n", "the program used memory" },
    { "[1]    4021 segmentation fault  ./a.out\n", "the program used memory" },
    { "*** stack smashing detected ***: terminated\nAborted\n", "the program used memory" },
    { "\nProcess finished with exit code 139 (interrupted by signal 11: SIGSEGV)\n",
      "the program used memory" },
    { "\n종료 코드 -1073741819 (0xC0000005)(으)로 완료된 프로세스\n", "the program used memory" },
    { "\n[Done] exited with code=3221225477 in 1.2 seconds\n", "the program used memory" },
    { "\nC:\\a\\a.exe(프로세스 812개)이(가) 종료되었습니다(코드: -1073741819개).\n",
      "the program used memory" },
    { "terminate called after throwing an instance of 'std::out_of_range'\n  what():  vector\nAborted (core dumped)\n",
      "an index was out of range" },
    { "\nProcess finished with exit code 3\n", "the exit code was not 0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *answer = g_strconcat ("#1\n" TWO, cases[i][0], NULL);
      g_autofree char *expected = g_strconcat (
          "Crashed: ",
          strstr (cases[i][0], "line 7") || strstr (cases[i][0], ".java:7") ? "on line 7, " : "",
          cases[i][1], NULL);
      g_autofree char *text = print_check (answer, "2 2 3", FROM_FILE);

      assert_report (cases[i][0], NULL, FROM_FILE, expected);
      assert_report (answer, "2 2 3", FROM_FILE, expected);
      assert_contains (text, " in case #2 (N = 3)\nThe error:\n");
      assert_contains (text, "\nCase #1 is right.\n");
      g_assert_null (strstr (text, "no part of the answer"));
    }
}

static void
test_places (void)
{
  static const char *const cases[][4] = {
    { INDEX_ERROR, "2 2 3", "before any grid was printed", "It happened in case #1 (N = 2)" },
    { "#1\n" INDEX_ERROR, "2 2 3", "before any grid was printed",
      "It happened in case #1 (N = 2)" },
    { "#1\n" TWO "#2\n" INDEX_ERROR, "2 2 3", "in case #2 (N = 3)", "Case #1 is right." },
    { "#1\n" TWO "#2\n1 2 3\n8 9 " INDEX_EXCEPTION (3, 3), "2 2 3", "in case #2 (N = 3)",
      "Case #1 is right." },
    { INDEX_ERROR "#1\n" ONE "#2\n" TWO, "3 1 2 3", "in case #3 (N = 3)",
      "All 2 cases before the crash are right." },
    { "#1\n" TWO INDEX_ERROR, NULL, "after case #1", "Case #1 is right." },
    { "#1\n" TWO INDEX_ERROR, "1 2", "after the last grid was printed" },
    { THREE INDEX_ERROR, NULL, "after the last grid was printed",
      "The grid that was printed is right." },
    { "1 2 3\n" INDEX_ERROR, NULL, "before any grid was printed" },
    { "$ python a.py\n10\n1\n#1\n1\n2\n" INDEX_ERROR, NULL, "in case #2 (N = 2)",
      "Case #1 is right." },
    { "$ python a.py\n2\n3\n" INDEX_ERROR, NULL, "It happened in case #1 (N = 3)" },
    { "#1\n1 2\n3 4\n" INDEX_ERROR, "2 2 3", "Before the crash, case #1 had wrong numbers." },
    { INDEX_ERROR, NULL, "on line 7, ", "The error:\nIndexError: list index out of range\n" },
    { INDEX_EXCEPTION (3, 3), NULL, "on line 7, ", "The error:\nException in thread" },
    { "  File \"a.py\", line 3\n    for k in range(n)\n                     ^\nSyntaxError: expected ':'\n",
      "1 3", "on line 3, the code has an error that keeps it from running\n" },
    { "#1\n" TWO INDEX_EXCEPTION (-1, 3), "2 2 3", "index -1 was used",
      "the length of the grid’s rows" },
    { "#1\n" ONE INDEX_EXCEPTION (4, 4), "2 1 2", "index 4 was used",
      "A table of directions has that length" },
    { TRACEBACK ("KeyboardInterrupt"), NULL, "a loop that never ends", "If line 7 is in a loop" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = print_check (cases[i][0], cases[i][1], FROM_FILE);

      assert_contains (text, "Crashed: ");
      assert_contains (text, cases[i][2]);
      assert_contains (text, cases[i][3] != NULL ? cases[i][3] : cases[i][2]);
      g_assert_null (strstr (text, "missing"));
    }
}

/* The lists were worked out by following each mistake on the grid. */
static void
test_possibilities (void)
{
  static const char *const cases[][3] = {
    /* Only the direction table has four entries at N = 3. */
    { INDEX_EXCEPTION (4, 4), "1 3", "no-wrap" },
    { "#1\n" THREE INDEX_EXCEPTION (-1, 4), "2 3 4", "" },
    { INDEX_ERROR, "2 3 4", "filled-test-first no-wrap" },
    { TRACEBACK ("KeyboardInterrupt"), "2 3 4", "" },
    { "Segmentation fault\n", "2 3 4", "" },
    { "#1\n" THREE TRACEBACK ("EOFError: EOF when reading a line"), "2 3 4", "" },
    { "#1\n1 2\n4 7\n" INDEX_ERROR, "2 2 3", "" },
  };
  g_autofree char *text = print_check (INDEX_EXCEPTION (3, 3), "1 3", FROM_FILE);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SnailReport) report = check_answer (cases[i][0], cases[i][1], FROM_FILE, NULL);
      g_autofree char *names = list_mistakes (report);

      g_assert_cmpstr (names, ==, cases[i][2]);
    }

  assert_contains (text, "does not show its cause");
  assert_contains (text, "(filled-test-first)");
  assert_contains (text, "|| ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/crashes/errors", test_errors);
  g_test_add_func ("/crashes/places", test_places);
  g_test_add_func ("/crashes/possibilities", test_possibilities);

  return g_test_run ();
}
