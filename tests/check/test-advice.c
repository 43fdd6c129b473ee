/* What the report says where no mistake fits, and about Baekjoon 1913. */

#include "helpers.h"
#include "reports.h"

#define OUTWARD "9 2 3\n8 1 4\n7 6 5\n"

static void
assert_tells (const char *answer, const char *input, const char *part)
{
  g_autofree char *text = print_check (answer, input, FROM_FILE);

  assert_contains (text, part);
}

static void
test_headers (void)
{
  static const char *const cases[][2] = {
    { "36\n" TWO "37\n" THREE,
      "both grids, but 36, 37 and so on stand where “#1” and “#2” belong" },
    { "1\n" TWO "2\n" THREE, "both grids, but a header lacks its “#” (line 1)" },
    { "#1 1 2\n#1 4 3\n#2 1 2 3\n#2 8 9 4\n#2 7 6 5\n",
      "both grids, but the header is repeated for each row" },
    { "#1\n1 2\n#1\n4 3\n#2\n1 2 3\n#2\n8 9 4\n#2\n7 6 5\n",
      "both grids, but the header is repeated for each row" },
    { "#tc\n" TWO "#tc\n" THREE, "both grids, but a header is not written exactly" },
    { "[[1, 2], [4, 3]]\n[[1, 2, 3], [8, 9, 4], [7, 6, 5]]\n",
      "both grids, but a header is missing" },
    { "#1\n   0  1\n0  1  2\n1  4  3\n#2\n" THREE,
      "both grids, but a grid is printed as a table with indices" },
    { "#1\n[I@1b6d3586\n[I@4554617c\n#2\n[I@74a14482\n[I@1540e19d\n[I@677327b6\n",
      "addresses of Java arrays, not numbers" },
    { "#1\n<map object at 0x7f3a2c>\n<map object at 0x7f3a2d>\n#2\n" THREE,
      "addresses of Python objects, not numbers" },
    { "#1\n1 2\n#N/A 3\n#2\n" THREE, "(1, 0) holds #N/A, should be 4" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      assert_tells (cases[i][0], NULL, cases[i][1]);
      assert_tells (cases[i][0], "2 2 3", cases[i][1]);
    }
}

static void
test_grids (void)
{
  static const char *const cases[][2] = {
    { "# my grid\n" THREE, "Correct" },
    { "## 3 x 3 spiral\n#output\n" THREE, "Correct" },
    { "   0  1  2\n0  1  2  3\n1  8  9  4\n2  7  6  5\n\n[3 rows x 3 columns]\n",
      "Correct: this is the 3×3" },
    { ",0,1,2\n0,1,2,3\n1,8,9,4\n2,7,6,5\n", "Correct: this is the 3×3" },
    { "|    | 0 | 1 |\n|---:|--:|--:|\n| 0 | 1 | 2 |\n| 1 | 4 | 3 |\n",
      "Correct: this is the 2×2" },
    { "\t1\t2\n1\t1\t2\n2\t4\t3\n", "Correct: this is the 2×2" },
    { "   0  1  2\n0  1  2  3\n1  8  0  4\n2  7  6  5\n", "Wrong numbers: the center" },
    { "   0  1\n0  1  2\n2  4  3\n", "Wrong numbers" },
    { "#REF!,2,3\n8,9,4\n7,6,5\n", "Wrong numbers: (0, 0) holds #REF!, should be 1" },
    { "[[I@1b6d3586, [I@4554617c]", "Wrong numbers: these are addresses of Java arrays" },
    { "1 2 3\n8 4\n7 6 5\n", "Wrong numbers: row 1 lacks the number 9; the rest is right" },
    { "1 2 3\n8 9 4\n7 6\n", "Wrong numbers: row 2 lacks the number 5; the rest is right" },
    { "1 2 3\n8 4\n7 6 6\n", "Wrong numbers: row 1, on line 2, has 2 numbers" },
    { "2 1 0\n3 8 7\n4 5 6\n",
      "Wrong numbers: 9 of 9 cells differ; it is another spiral (Top Right, Counterclockwise, Inward), counted from 0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_report (cases[i][0], NULL, FROM_FILE, cases[i][1]);
}

static void
test_how_far (void)
{
  static const struct
  {
    const char *answer;
    gint64 step;
    const char *next;
  } cases[] = {
    { "1 2 3 4\n12 13 14 5\n11 17 15 6\n10 9 8 7", 15, "should turn and put 16 in (2, 1)." },
    { "1 2 33 4\n12 13 14 5\n11 16 15 6\n10 9 8 7", 2,
      "should go straight on and put 3 in (0, 2)." },
    { "1 2 15 4\n12 13 14 5\n11 16 3 6\n10 9 8 7", 2,
      "put 3 in (0, 2).\nInstead, 3 went to (2, 2)." },
    { "1 2 3 4\n0 0 0 5\n0 0 0 6\n0 0 0 0", 6, "should go straight on and put 7 in (3, 3)." },

    /* The 13 has overwritten the 1, which does not make the first step wrong. */
    { "13 2 3 4\n12 0 0 5\n11 0 0 6\n10 9 8 7", 12, "missed the turn: 13 belongs in (1, 1)." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SnailReport) report = check_answer (cases[i].answer, NULL, FROM_FILE, NULL);
      g_autofree char *text = print_report (report);

      g_assert_cmpint (snail_report_get_step (report), ==, cases[i].step);
      g_assert_cmpuint (report->mistakes->len, ==, 0);
      assert_contains (text, cases[i].next);
      g_assert_null (strstr (text, "loop"));
    }
}

/* Cases of the sizes in @sizes, in which a letter stands for a wrong grid: "c" is a wrong 3. */
static char *
report_on_sizes (const char *sizes)
{
  static const char *const grids[] = { ONE, TWO, THREE, FOUR };
  g_autoptr (GString) answer = g_string_new (NULL);

  for (int i = 0; sizes[i] != '\0'; i++)
    {
      gboolean is_wrong = g_ascii_isalpha (sizes[i]);
      gsize grid = (gsize) sizes[i] - (is_wrong ? 'a' : '1');

      g_assert (grid < G_N_ELEMENTS (grids));
      g_string_append_printf (answer, "#%d\n%s%s", i + 1, is_wrong ? "7" : "", grids[grid]);
    }

  return print_check (answer->str, NULL, FROM_FILE);
}

static void
test_which_cases (void)
{
  static const char *const cases[][3] = {
    { "abcd", "in case #3,", NULL },
    { "dcba", "in case #2,", NULL },
    { "ab3", "in case #2,", NULL },
    { "a2c4", "in case #3,", "Only the cases with an odd N fail." },
    { "1b3d", "in case #4,", "Only the cases with an even N fail." },
    { "34cd", "in case #3,", "Only later cases fail: everything is right up to case #2." },
    { "c4c3", "in case #1,", NULL },
    { "12c4", "in case #3,", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = report_on_sizes (cases[i][0]);

      assert_contains (text, cases[i][1]);
      if (cases[i][2] != NULL)
        assert_contains (text, cases[i][2]);
      else
        g_assert_null (strstr (text, "Only"));
    }

  assert_tells ("#1\n" TWO "#3\n" FOUR, "4 2 3 4 5",
                "Cases that are missing: #2 (N = 3), #4 (N = 5)\n");
}

static void
test_baekjoon (void)
{
  static const char *const cases[][3] = {
    { OUTWARD "3 2\n", "3 6", "Correct: this is the 3×3 spiral\n" },
    { "1\n1 1\n", "1 1", "Correct" },
    { OUTWARD "3 2\n", NULL, "Correct: this is the 3×3 spiral\nThe position was not checked." },
    { "$ ./a.out\n3\n6\n" OUTWARD "3 2\n", "3 6", "Correct" },
    { "$ ./a.out\n3 6\n" OUTWARD "3 2\n", "3 6", "Correct" },
    { "$ ./a.out\n3\n6\n" OUTWARD "3 1\n", NULL,
      "Wrong numbers: the grid is right, but the position of 6 is “3 2”" },
    { "3\n6\n" OUTWARD "3 2\n", "3 6",
      "Wrong format: the numbers are right, but a line only repeats" },
    { OUTWARD "2 1\n", "3 6",
      "Wrong numbers: the grid is right, but the position of 6 is “3 2”\nLine 4 should be “3 2”.\nYour position counts from 0." },
    { OUTWARD "2 3\n", "3 6",
      "Wrong numbers: the grid is right, but the position of 6 is “3 2”\nLine 4 should be “3 2”.\nYour position has the column first." },
    { OUTWARD, "3 6",
      "Wrong numbers: the grid is right, but the line with the position is missing" },
    { OUTWARD, NULL,
      "Wrong numbers: the grid is right, but the line with the position is missing" },
    { OUTWARD "0 2\n", NULL,
      "Wrong numbers: the grid is right, but the position is not inside it" },
    { OUTWARD "3\n2\n", "3 6",
      "Wrong format: the numbers are right, but the position takes two lines" },
    { OUTWARD "(3, 2)\n", "3 6",
      "Wrong format: the numbers are right, but the numbers are in brackets (line 4)" },
    { "#1\n" OUTWARD "3 2\n", "3 6",
      "Wrong format: the numbers are right, but a line is no part of the answer (line 1)" },
    { THREE "3 2\n", "3 6", "Wrong numbers" },
    { OUTWARD "3 2\n", "5 6", "Wrong numbers: it is the 3×3 spiral, but the size should be 5×5" },
  };
  SnailQuestion question = { { .outward = TRUE, .first = 1 },
                             .problem = SNAIL_PROBLEM_BAEKJOON_1913 };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_report (cases[i][0], cases[i][1], question, cases[i][2]);
}

static gboolean
collect_cb (const char *data, gsize size, double fraction, gpointer text, GError **error)
{
  g_string_append_len (text, data, (gssize) size);
  return TRUE;
}

static void
test_baekjoon_judge (void)
{
  static const char *const refused[] = { "", "3", "4 1", "3 0", "3 10", "3 1 1" };
  const SnailSpiral variant = { .outward = TRUE, .first = 1 };
  g_autoptr (SnailJudgeInput) input =
      snail_judge_parse_input ("3\n6\n", SNAIL_PROBLEM_BAEKJOON_1913, &variant, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (SnailWriter) writer =
      snail_writer_new (snail_judge_count_cells (input), collect_cb, text);

  snail_judge_write_output (input, &variant, writer);
  snail_writer_finish (writer, NULL);
  g_assert_cmpstr (text->str, ==, OUTWARD "3 2\n");

  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (
          snail_judge_parse_input (refused[i], SNAIL_PROBLEM_BAEKJOON_1913, &variant, &error));
      g_assert_nonnull (error);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/advice/headers", test_headers);
  g_test_add_func ("/advice/grids", test_grids);
  g_test_add_func ("/advice/how-far", test_how_far);
  g_test_add_func ("/advice/which-cases", test_which_cases);
  g_test_add_func ("/advice/baekjoon", test_baekjoon);
  g_test_add_func ("/advice/baekjoon-judge", test_baekjoon_judge);

  return g_test_run ();
}
