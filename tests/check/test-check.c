#include "helpers.h"
#include "reports.h"
#include "textbook.h"

#define FORMAT "Wrong format: the numbers are right, but "
#define FORMAT_OF_TWO "Wrong format: the numbers are right in both grids, but "

static void
assert_says (const char *answer, const char *input, const char *expected)
{
  assert_report (answer, input, FROM_FILE, expected);
}

static void
test_notations (void)
{
  static const char *const answers[] = {
    THREE,
    "  1   2   3\r\n  8   9   4\r\n\r\n  7   6   5",
    "Output:\n1\t2\t3\t\t\n8\t9\t4\t\t\n7\t6\t5\t\t\n\t\t\t\n",
    ",1,2,3\n,8,9,4\n,7,6,5\n,,,\n",
    "\"1\";\"2\";\"3\"\n\"8\";\"9\";\"4\"\n\"7\";\"6\";\"5\"\n",
    "1,2,3;8,9,4;7,6,5",
    "[1 2 3; 8 9 4; 7 6 5]",
    "[[1, 2, 3], [8, 9, 4], [7, 6, 5]]",
    "[1, 2, 3]\n[8, 9, 4]\n[7, 6, 5]\n",
    "((1, 2, 3), (8, 9, 4), (7, 6, 5))",
    "[['1', '2', '3'], ['8', '9', '4'], ['7', '6', '5']]",
    "[[1. 2.\n  3.]\n [8. 9.\n  4.]\n [7. 6.\n  5.]]",
    "Out[12]:\narray([[1, 2, 3],\n       [8, 9, 4],\n       [7, 6, 5]], dtype=int32)",
    ("[[np.int64(1), np.int64(2), np.int64(3)], [np.int64(8), np.int64(9), np.int64(4)], [np.int64(7), np.int64(6), np.int64(5)]]"),
    "1.0e+00 2.0e+00 3.0e+00\n8.0e+00 9.0e+00 4.0e+00\n7.0e+00 6.0e+00 5.0e+00\n",
    "int a[3][3] = {\n  {1, 2, 3}, // row 0\n  {8, 9, 4},\n  {7, 6, 5},\n};",
    "int[][] a = new int[][] {{1,2,3},{8,9,4},{7,6,5}};",
    "{\"matrix\": [\n[\n1,\n2,\n3\n],\n[\n8,\n9,\n4\n],\n[\n7,\n6,\n5\n]\n]}",
    "[1][2][3]\n[8][9][4]\n[7][6][5]\n",
    "| 1 | 2 | 3 |\n|---|---|---|\n| 8 | 9 | 4 |\n| 7 | 6 | 5 |\n",
    "| | | |\n|--:|--:|--:|\n|1|2|3|\n|8|9|4|\n|7|6|5|\n",
    "| 0 | 1 | 2 |\n|:-:|:-:|:-:|\n|1|2|3|\n|8|9|4|\n|7|6|5|\n",
    ("```text\n" THREE "```\n"),
    "┌───┐\n│1│2│3│\n│8│9│4│\n│7│6│5│\n└───┘\n",
    "\\begin{tabular}{|c|c|c|}\n1 & 2 & 3 \\\\ \\hline\n8 & 9 & 4 \\\\\n7 & 6 & 5\n\\end{tabular}\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++)
    assert_says (answers[i], NULL, "Correct: this is the 3×3 spiral");
}

static void
test_judge_format (void)
{
  static const char *const cases[][2] = {
    { "#1 \r\n1 2 \r\n4 3 \r\n#2\r\n" THREE "\n\n", "Correct" },
    { "출력\n#1\n" TWO "\n#2\n" THREE, "Correct" },
    { "  #1\n  1 2\n  4 3\n  #2\n  1 2 3\n  8 9 4\n  7 6 5", "Correct" },
    { "```text\n#1\n" TWO "#2\n" THREE "```\n", "Correct" },
    { "#1\n" TWO "#2\n" THREE "```\n", FORMAT_OF_TWO "a line is no part of the answer (line 8)" },
    { "```7\n#1\n" TWO "#2\n" THREE, FORMAT_OF_TWO "a line is no part of the answer (line 1)" },
    { "#0\n" TWO "#1\n" THREE, FORMAT_OF_TWO "cases are numbered from 0 (line 1)" },
    { "#1\n" TWO "#1\n" THREE, FORMAT_OF_TWO "a header has the wrong number (line 4)" },
    { "#1\n" TWO "# 2\n" THREE, FORMAT_OF_TWO "a header is not written exactly (line 4)" },
    { "#1\n" TWO "#2:\n" THREE, FORMAT_OF_TWO "a header is not written exactly (line 4)" },
    { "#1\n" TWO "Case #2\n" THREE, FORMAT_OF_TWO "a header is not written exactly (line 4)" },
    { "#{tc}\n" TWO "#{tc}\n" THREE, FORMAT_OF_TWO "a header is not written exactly (line 1)" },
    { "#1\n" TWO THREE, FORMAT_OF_TWO "a header is missing (line 4)" },
    { TWO "#2\n" THREE, FORMAT_OF_TWO "a header is missing (line 1)" },
    { "#1\n" TWO "debug: n = 3\n#2\n" THREE,
      FORMAT_OF_TWO "a line is no part of the answer (line 4)" },
    { "#1\n" TWO "#2\n0 1\n0 2\n1 2\n2 2\n" THREE,
      FORMAT_OF_TWO "a line is no part of the answer (line 5)" },
    { "2\n2\n#1\n" TWO "3\n#2\n" THREE, FORMAT_OF_TWO "a line only repeats the input (line 1)" },
    { "#1\n" TWO "#2\nturn 0 2\n" THREE, FORMAT_OF_TWO "a line is no part of the answer (line 5)" },
    { "Enter T:\nEnter N:\n#1\n" TWO "#2\n" THREE,
      FORMAT_OF_TWO "a line is no part of the answer (line 2)" },
    { "#1\n12\n43\n#2\n" THREE, FORMAT_OF_TWO "there are no spaces between the numbers (line 2)" },
    { "#1\n[1, 2]\n[4, 3]\n#2\n" THREE, FORMAT_OF_TWO "the numbers are in brackets (line 2)" },
    { "#1\n1,2\n4,3\n#2\n" THREE, FORMAT_OF_TWO "there are commas between the numbers (line 2)" },
    { "#1\n1 2 4 3\n#2\n" THREE,
      FORMAT_OF_TWO "the numbers of a 2×2 spiral are all on one line (line 2)" },
    { "#1\n1\n2\n4\n3\n#2\n" THREE, FORMAT_OF_TWO "lines break in the wrong places (line 2)" },
    { "#1 1 2\n4 3 #2\n" THREE, FORMAT_OF_TWO "a header shares its line with numbers (line 1)" },
    { "#1\n1  2\n4 3\n#2\n" THREE, FORMAT_OF_TWO "there are tabs or extra spaces (line 2)" },
    { "#1\n1 2\n 4 3\n#2\n" THREE, FORMAT_OF_TWO "there are tabs or extra spaces (line 3)" },
    { "#1\n1\t2\n4\t3\n#2\n" THREE, FORMAT_OF_TWO "there are tabs or extra spaces (line 2)" },
    { "#1\n1.0 2.0\n04 3\n#2\n" THREE, FORMAT_OF_TWO "a number has a decimal point" },
    { "#1\n" TWO "#2\n1 2 3\n8 9 4\n",
      "Wrong numbers: in case #2, the grid has 2 rows, should have 3" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      assert_says (cases[i][0], NULL, cases[i][1]);
      assert_says (cases[i][0], "2 2 3", cases[i][1]);
    }
}

static void
test_case_counts (void)
{
  assert_says ("#1\n" TWO, "3 2 3 2", "Wrong numbers: 2 of the 3 cases are missing");
  assert_says ("#1\n" TWO "#3\n" TWO, "3 2 3 2", "Wrong numbers: 1 of the 3 cases is missing");
  assert_says ("#1\n" TWO "#2\n" TWO, "1 2", FORMAT "there is 1 extra case");
  assert_says (TWO THREE, "2 2 3", FORMAT_OF_TWO "a header is missing (line 1)");
  assert_says ("#1\n" TWO, "1 3",
               "Wrong numbers: in case #1, it is the 2×2 spiral, but the size should be 3×3");
  assert_says ("#1\n" THREE, "3 1 2 3",
               "Wrong numbers: in case #1, it is the 3×3 spiral, but the size should be 1×1");
  assert_says (THREE TWO, NULL, FORMAT_OF_TWO "a header is missing (line 1)");
}

static void
test_causes (void)
{
  static const char *const cases[][2] = {
    { "1 2 3 4\n12 13 14 5\n11 17 15 6\n10 9 8 7", "Wrong numbers: (2, 1) holds 17, should be 16" },
    { "0 1 2\n7 8 3\n6 5 4", "Wrong numbers: 9 of 9 cells differ; it is counted from 0" },
    { "9 8 7\n2 1 6\n3 4 5", "Wrong numbers: 8 of 9 cells differ; it is reversed" },
    { "7 8 1\n6 9 2\n5 4 3",
      "Wrong numbers: 8 of 9 cells differ; its outer end is in another corner (Top Right)" },
    { "3 2 1\n4 9 8\n5 6 7",
      "Wrong numbers: 6 of 9 cells differ; it is another spiral (Top Right, Counterclockwise, Inward)" },
    { "1 2 3\n0 0 4\n7 6 5", "Wrong numbers: 2 of 9 cells differ; no number after 7" },
    { "[[1, 2, 3], [8, None, 4], [7, 6, 5]]",
      "Wrong numbers: the center holds nothing, should be 9" },
    { "1\t2\t3\n8\t\t4\n7\t6\t5", "Wrong numbers: the center holds nothing, should be 9" },
    { "1 2 3\n8 9 4 10\n7 6 5", "Wrong numbers: row 1, on line 2, has 4 numbers, should have 3" },
    { "1 2 3\n8 9.5 4\n7 6 5", "Wrong numbers: (1, 1) holds 9.5, should be 9" },
    { "1 2\n-4 3", "Wrong numbers: (1, 0) holds -4, should be 4" },
    { "1 2\n18446744073709551620 3",
      "Wrong numbers: (1, 0) holds 18446744073709551620, should be 4" },
    { "n/a,2,3\n8,9,4\n7,6,5", "Wrong numbers: (0, 0) holds n/a, should be 1" },
    { "3\n" THREE, FORMAT "a line only repeats the input (line 1)" },
    { "1,2,3\n,,\n,,\n", "Wrong numbers: 6 of 9 cells differ; no number after 3" },
    { "[[1,2,3],[],['','','']]", "Wrong numbers" },
    { "[[1,2],[4,3],[x,y]]", "Wrong numbers" },
    { "1 2 ?\n4 3 ?\n", "Wrong numbers" },
    { "1 2\n- 4 3", "Wrong numbers" },
    { "1 2\n4 3\n? ?", FORMAT "a line is no part of the answer (line 3)" },
    { "123\n894\n765", FORMAT "there are no spaces between the numbers (line 1)" },
    { "1 2 4 3", FORMAT "the numbers of a 2×2 spiral are all on one line" },
    { "1 2\nx 3", "Wrong numbers: (1, 0) holds x, should be 4" },
    { "1 2 3\n8 9 4\n7 6x 5x", "Wrong numbers: 2 of 9 cells differ; (2, 2) holds 5x, should be 5" },
    { TWO "took 3", FORMAT "a line is no part of the answer (line 3)" },
    { "1,,2\n4,3", "Wrong numbers" },
    { "1;;2\n4;;3", "Wrong numbers" },

    /* A pattern that nearly fits is not named. */
    { "1 8 7\n2 0 6\n3 4 5", "Wrong numbers: 7 of 9 cells differ; (0, 1) holds 8" },
    { "0", "Wrong numbers: (0, 0) holds 0, should be 1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_says (cases[i][0], NULL, cases[i][1]);
}

static void
test_no_grid (void)
{
  static const char *const answers[] = { "hello world", "[[], []]", "error at line 3",
                                         "| a | b |\n|---|---|" };

  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++)
    assert_says (answers[i], NULL, "The text holds no grid");

  assert_says ("\n\n", NULL, "Nothing was printed");
  assert_says ("[[1 2 ... 5]\n ...\n [9 8 ... 6]]", NULL, "The grid is cut short");
}

static void
test_extremes (void)
{
  g_autofree char *brackets = g_strnfill (1000000, '[');
  g_autofree char *deep = g_strconcat (brackets, "1, 2], [4, 3]", NULL);
  g_autoptr (SnailReport) report =
      check_answer (TWO, NULL, (SnailCheckOptions){ SNAIL_SPIRAL_INIT (SNAIL_MAX_SIDE) }, NULL);

  assert_says (deep, NULL, "Correct");
  g_assert_cmpint (snail_report_get_worst_case (report)->wrong_steps.count, ==,
                   G_GINT64_CONSTANT (1000000000000) - 2);
}

typedef enum
{
  SWAPPED_VECTORS,
  BOUND_OFF_BY_ONE,
  NO_FILLED_TEST,
  LOOP_TOO_SHORT,
  CASES_FROM_ZERO,
  NO_BUG
} Bug;

/* What a student's program with @bug prints for N = 5. */
static char *
run_solution (Bug bug)
{
  static const int dr[] = { 0, 1, 0, -1 }, dc[] = { 1, 0, -1, 0 };
  const int *down = bug == SWAPPED_VECTORS ? dc : dr, *across = bug == SWAPPED_VECTORS ? dr : dc;
  int grid[5][5] = { { 0 } };
  int limit = bug == BOUND_OFF_BY_ONE ? 4 : 5;
  int r = 0, c = 0, dir = 0;
  GString *out = g_string_new (bug == CASES_FROM_ZERO ? "#0\n" : "#1\n");

  for (int number = 1; number <= (bug == LOOP_TOO_SHORT ? 24 : 25); number++)
    {
      int nr = r + down[dir], nc = c + across[dir];

      grid[r][c] = number;
      if (nr < 0 || nr >= limit || nc < 0 || nc >= limit ||
          (bug != NO_FILLED_TEST && grid[nr][nc] != 0))
        dir = (dir + 1) % 4;
      r = CLAMP (r + down[dir], 0, 4);
      c = CLAMP (c + across[dir], 0, 4);
    }

  for (int i = 0; i < 25; i++)
    g_string_append_printf (out, "%d %s", grid[i / 5][i % 5], i % 5 == 4 ? "\n" : "");

  return g_string_free (out, FALSE);
}

static void
test_faulty_solutions (void)
{
  static const char *const verdicts[] = {
    [SWAPPED_VECTORS] =
        "Wrong numbers: in case #1, 20 of 25 cells differ; it turns counterclockwise",
    [BOUND_OFF_BY_ONE] = "Wrong numbers: in case #1, 20 of 25 cells differ; (0, 4) holds 0",
    [NO_FILLED_TEST] =
        "Wrong numbers: in case #1, 18 of 25 cells differ; (0, 0) holds 17, should be 1: 17 is on 1’s cell",
    [LOOP_TOO_SHORT] = "Wrong numbers: in case #1, the center holds 0",
    [CASES_FROM_ZERO] = (FORMAT "cases are numbered from 0"),
    [NO_BUG] = "Correct",
  };

  for (Bug bug = 0; bug <= NO_BUG; bug++)
    {
      g_autofree char *output = run_solution (bug);

      assert_says (output, "1 5", verdicts[bug]);
    }
}

/* Changes, drops or adds the number at a random place. */
static void
mutate (GString *text, GRand *random, gsize from)
{
  gsize start = g_rand_int_range (random, (int) from, (int) text->len - 1);
  int kind = g_rand_int_range (random, 0, 3);
  g_autofree char *other = NULL;
  gsize length;

  while (start > from && !g_ascii_isspace (text->str[start - 1]))
    start--;
  length = strcspn (text->str + start, " \n");
  other = g_strdup_printf (kind == 2 ? "%d " : "%d",
                           (int) g_ascii_strtoll (text->str + start, NULL, 10) +
                               (g_rand_boolean (random) ? 1 : -1) *
                                   g_rand_int_range (random, kind != 2, 9));

  if (kind != 2)
    g_string_erase (text, (gssize) start,
                    (gssize) (length + (kind == 1 && text->str[start + length] == ' ')));
  if (kind != 1)
    g_string_insert (text, (gssize) start, other);
}

static void
test_mutations (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (TEST_SEED);

  for (int i = 0; i < 4 * TEXTBOOK_N_VARIANTS; i++)
    {
      SnailSpiral spiral = textbook_get_variant (i / 4);
      SnailSpiral options = spiral;
      gboolean as_judge = i % 2 == 1;
      g_autofree char *grid = textbook_print (&spiral);
      g_autoptr (GString) text = g_string_new (as_judge ? "#1\n" : "");
      gsize from = text->len;
      g_autoptr (SnailReport) right = NULL;
      g_autoptr (SnailReport) wrong = NULL;

      /* With no size given, a single line that loses or gains its last number is a spiral too. */
      if (i % 4 >= 2 && MIN (spiral.rows, spiral.cols) > 1 &&
          (!as_judge || spiral.rows == spiral.cols))
        options.rows = options.cols = 0;

      right = check_answer (g_string_append (text, grid)->str, NULL, (SnailCheckOptions){ options },
                            NULL);
      g_assert_cmpint (right->verdict, ==, SNAIL_VERDICT_CORRECT);

      mutate (text, random, from);
      wrong = check_answer (text->str, NULL, (SnailCheckOptions){ options }, NULL);
      g_assert_true (wrong == NULL ? spiral.rows * spiral.cols == 1
                                   : wrong->verdict == SNAIL_VERDICT_WRONG_NUMBERS);
    }
}

/* Two numbers swapped or one mistyped is no program's doing, so no mistake may be blamed. */
static void
test_typos_have_no_name (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (TEST_SEED);

  for (int i = 0; i < 2000; i++)
    {
      SnailSpiral spiral = SNAIL_SPIRAL_INIT (g_rand_int_range (random, 3, 11));
      Textbook book = textbook_look_ahead (&spiral);
      TextbookStep a = book.steps[g_rand_int_range (random, 1, book.n_cells + 1)];
      TextbookStep b = book.steps[g_rand_int_range (random, 1, book.n_cells + 1)];
      int *typo = &book.step_at[a.row][a.col];
      int right = *typo;
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (SnailReport) report = NULL;

      *typo = i % 2 == 0 ? book.step_at[b.row][b.col] : g_rand_int_range (random, 1, 200);
      if (*typo == right)
        continue;
      if (i % 2 == 0)
        book.step_at[b.row][b.col] = right;

      for (int cell = 0; cell < book.n_cells; cell++)
        g_string_append_printf (text, "%d%c", book.step_at[cell / spiral.cols][cell % spiral.cols],
                                (cell + 1) % spiral.cols == 0 ? '\n' : ' ');

      report = check_answer (text->str, NULL, FROM_FILE, NULL);
      g_assert_cmpint (report->verdict, ==, SNAIL_VERDICT_WRONG_NUMBERS);
      if (report->mistakes->len > 0)
        g_error ("A mistake is named for this typo:\n%s", text->str);
    }
}

static void
test_lists (void)
{
  g_autofree char *text = print_check ("1 1 1 1\n1 1 1 2\n2 1 1 1\n1 1 1 1", NULL, FROM_FILE);

  assert_contains (text, "15 of 16 cells differ, in fill order:\n(0, 1) holds 1, should be 2");
  assert_contains (text, "and 9 more\nMissing: 3, 4, 5, 6, 7, 8 and 8 more\nRepeated: 1, 2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/check/notations", test_notations);
  g_test_add_func ("/check/judge-format", test_judge_format);
  g_test_add_func ("/check/case-counts", test_case_counts);
  g_test_add_func ("/check/causes", test_causes);
  g_test_add_func ("/check/no-grid", test_no_grid);
  g_test_add_func ("/check/extremes", test_extremes);
  g_test_add_func ("/check/faulty-solutions", test_faulty_solutions);
  g_test_add_func ("/check/mutations", test_mutations);
  g_test_add_func ("/check/typos-have-no-name", test_typos_have_no_name);
  g_test_add_func ("/check/lists", test_lists);

  return g_test_run ();
}
