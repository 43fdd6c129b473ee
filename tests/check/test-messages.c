/* What the report says where no mistake fits, and about Baekjoon's problems. */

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
      "both grids, but a header is printed more than once" },
    { "#1\n1 2\n#1\n4 3\n#2\n1 2 3\n#2\n8 9 4\n#2\n7 6 5\n",
      "both grids, but a header is printed more than once" },
    { "#1\n#1\n" TWO "#2\n#2\n#2\n" THREE, "both grids, but a header is printed more than once" },
    { "#-1\n" TWO "#0\n" THREE, "both grids, but cases are numbered from -1 (line 1)" },
    { "#1\n" TWO "0 0\n#2\n" THREE "0 0 0\n", "Wrong numbers: in case #2, the grid has 4 rows" },
    { "#1\n0 0\n" TWO "#2\n0 0 0\n" THREE, "Wrong numbers: in case #2, the grid has 4 rows" },
    { "#1\n0 0\n0 0\n" TWO "#2\n" THREE, "both grids, but a line is no part of the answer" },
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

  /* These need the sizes. */
  assert_tells ("#1\n1 #1\n2 \n#1\n4 #1\n3 \n", "1 2", "are right, but a header is printed more");
  assert_tells ("#1\n1\n1 1\n2 1\n3 1\n#2\n" TWO, "2 1 2", "both grids, but a line is no part");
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

/* Each of these lacks only its last number. */
static void
test_center (void)
{
  static const char *const cases[][2] = {
    { "1 2 3\n8 0 4\n7 6 5\n", "Wrong numbers: the center holds 0, should be 9" },
    { "1 2 3 4\n12 13 14 5\n11 0 15 6\n10 9 8 7\n", "no number after 15 is in the grid" },
    { "1 2 3 4 5\n12 13 14 0 6\n11 10 9 8 7\n", "no number after 14 is in the grid" },
    { "1 2 3 4 5 6\n16 17 18 19 20 7\n15 0 23 22 21 8\n14 13 12 11 10 9\n",
      "no number after 23 is in the grid" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_tells (cases[i][0], NULL, cases[i][1]);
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
    { "1 2 3 4\n12 13 14 5\n11 17 15 6\n10 9 8 7", 15,
      "1 to 15 are in place.\n16 is not in the grid: it was never written, or it was overwritten. It belongs in (2, 1)." },
    { "1 2 33 4\n12 13 14 5\n11 16 15 6\n10 9 8 7", 2,
      "1 to 2 are in place.\n3 is not in the grid" },
    { "1 2 15 4\n12 13 14 5\n11 16 3 6\n10 9 8 7", 2,
      "in place.\nThe smallest misplaced number is 3: it is in (2, 2), but belongs in (0, 2)." },
    { "1 2 3 4\n0 0 0 5\n0 0 0 6\n0 0 0 0", 6, "1 to 6 are in place.\n7 is not in the grid" },

    /* The 13 has overwritten the 1, which does not make the first step wrong. */
    { "13 2 3 4\n12 0 0 5\n11 0 0 6\n10 9 8 7", 12,
      "It belongs in (0, 0).\nThe smallest misplaced number is 13: it is in (0, 0), but belongs in (1, 1)." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SnailReport) report = check_answer (cases[i].answer, NULL, FROM_FILE, NULL);
      g_autofree char *text = print_report (report);

      g_assert_cmpint (snail_report_get_step (report), ==, cases[i].step);
      g_assert_cmpuint (report->mistakes->len, ==, 0);
      assert_contains (text, cases[i].next);
      g_assert_false (g_regex_match_simple ("loop|went right|goes right|never filled", text, 0, 0));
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
    { "12cd", "in case #3,", "it fails from N = 3." },
    { "d13", "in case #1,", "it fails from N = 4." },
    { "34cd", "in case #3,", NULL },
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
        g_assert_false (g_regex_match_simple ("Only|fails from", text, 0, 0));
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
    { OUTWARD "-1 -1\n", NULL,
      "Wrong numbers: the grid is right, but the position is not inside it\nAfter the grid," },
    { OUTWARD "0 2\n", NULL,
      "Wrong numbers: the grid is right, but the position is not inside it" },
    { OUTWARD "3\n2\n", "3 6",
      "Wrong format: the numbers are right, but the position takes two lines" },
    { "9 2 3 8 1 4 7 6 5 3 2\n", "3 6",
      "Wrong format: the numbers are right, but the numbers of a 3×3" },
    { "9 2 3 8 1 4 7 6 5 3 2\n", NULL, "Wrong format" },
    { "9 2 3\n8 1 4\n7 6 5 3 2\n", "3 6",
      "Wrong format: the numbers are right, but the position shares" },
    { "9\n2\n3\n8\n1\n4\n7\n6\n5\n3\n2\n", "3 6", "Wrong format" },
    { "9\n2\n3\n8\n1\n4\n7\n6\n5\n3 3\n", "3 5", "Wrong format" },
    { "9 2 3 8 1 4 7 6 5 2 2\n", "3 6", "Wrong numbers: the grid is right, but the position of 6" },
    { OUTWARD "(3, 2)\n", "3 6",
      "Wrong format: the numbers are right, but the numbers are in brackets (line 4)" },
    { "#1\n" OUTWARD "3 2\n", "3 6",
      "Wrong format: the numbers are right, but a line is no part of the answer (line 1)" },
    { THREE "3 2\n", "3 6", "Wrong numbers" },
    { OUTWARD "3 2\n", "5 6", "Wrong numbers: it is the 3×3 spiral, but the size should be 5×5" },
  };
  SnailCheckOptions options = { { .outward = TRUE, .first = 1 },
                                .problem = SNAIL_PROBLEM_BAEKJOON_1913 };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_report (cases[i][0], cases[i][1], options, cases[i][2]);
}

static void
test_baekjoon_judge (void)
{
  static const char *const refused[] = { "", "3", "4 1", "3 0", "3 10", "3 1 1" };
  const SnailSpiral variant = { .outward = TRUE, .first = 1 };
  g_autoptr (SnailJudgeInput) input =
      snail_judge_parse_input ("3\n6\n", SNAIL_PROBLEM_BAEKJOON_1913, &variant, NULL);
  g_autofree char *output = snail_judge_make_output (input, &variant);

  g_assert_cmpstr (output, ==, OUTWARD "3 2\n");

  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (
          snail_judge_parse_input (refused[i], SNAIL_PROBLEM_BAEKJOON_1913, &variant, &error));
      g_assert_nonnull (error);
    }
}

static void
test_only_what_is_known (void)
{
  static const char *const cases[][4] = {
    { "9 0 8\n6 0 7\n0 0 0\n", NULL, "A walk that turns at every step", "bound-too-small" },
    { "1 2 3\n0 7 8\n0 6 9\n", NULL, "Yours may have another:\nBound Too Small", "every step" },
    { "1 8 7\n2 9 6\n3 4 5\n", NULL, "where a cell is written or where the grid is printed",
      "step" },
    { "0 1 2\n7 8 3\n6 5 4\n", NULL, "counted from 0", "never" },
    { "9 2 3\n8 0 4\n7 6 5\n", NULL, "In the example, step 8 is the last that goes right.",
      "never" },
    { "#1\n" THREE "#2\n" FOUR, NULL, "not tried: N = 1–2, 5–10\n", "Only" },
    { "#1\n" THREE, "2 3 4", "The output stops early.", "tried" },
    { "#1\n" THREE "#2\n", NULL, "The output stops early.", "differ" },
    { "#2\n" FOUR, "2 3 4", "Cases that are missing: #1", "stops" },
    { OUTWARD "3 3\n", NULL, "Wrong numbers: this looks like a right answer to Baekjoon 1913",
      "row" },
    { "$ ./a.out\n3\n5\n" OUTWARD "3 3\n", NULL, "right answer to Baekjoon 1913", "row" },
    { "$ ./a.out\n3\n5\n" OUTWARD "1 1\n", NULL, "Wrong numbers", "1913" },
    { "", NULL, "Nothing was printed; look for a missing print or, if", "grid" },
    { "#1\n", "1 3", "No grid follows the header; look for a missing", "Nothing" },
    { "$ ./a.out\n2\n3\n", "2 3 4", "Nothing was printed after the input", "grid" },
    { "$ ./a.out\n2\n#1\n3\n", "2 3 4", "a loop that never ends", "holds 3" },
    { "$ ./a.out\nN: 1\n1\n", NULL, "Correct", "loop" },
    { "시간초과 해결\n" THREE, NULL, "Correct", "time" },
    { "#1\n" THREE "#2\n1 2 3 4\n12 13", "2 3 4", "The output stops early.", "are missing" },
    { "#1\n1\n0\n#2\n" TWO "0 0\n", "2 1 2", "Wrong format", "rows" },
    { "#1\n1\n2\n#2\n" TWO, "2 1 2", "Wrong format", "Blank" },
    { "#1\n" TWO "#1\n" THREE, "2 3 4", "it is the 2×2 spiral, but the size should be 3×3",
      "missing" },
    { "#1\n" THREE "#1\n#2\n" FOUR "#2\n", "2 3 4",
      "both grids, but the headers are not in their places", "missing" },
    { "1 2\n#1\n4 3\n#1\n1\n#2\n", "2 2 1", "both grids, but the headers are not in their places",
      "missing" },
    { "$ ./a.out\n10\n1\n", NULL, "Nothing was printed after the input", "grid" },
    { "$ ./a.out\n1\n2\n4\n3\n", NULL, "Wrong format", "Nothing" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = print_check (cases[i][0], cases[i][1], FROM_FILE);

      assert_contains (text, cases[i][2]);
      if (strstr (text, cases[i][3]) != NULL)
        g_test_fail_printf ("“%s” is in “%s”", cases[i][3], text);
    }
}

static char *
repeat (const char *start, const char *piece, int count)
{
  GString *text = g_string_new (start);

  for (int i = 1; i <= count; i++)
    {
      g_autoptr (GString) numbered = g_string_new (piece);
      g_autofree char *header = g_strdup_printf ("#%d", i);

      g_string_replace (numbered, "#", header, 1);
      g_string_append (text, numbered->str);
    }

  return g_string_free (text, FALSE);
}

static void
test_many_cases (void)
{
  g_autofree char *input = repeat ("12000", " 2", 12000);
  g_autofree char *typed = repeat ("12000\n", "2\n#\n" TWO, 12000);
  g_autofree char *prompted = repeat ("T? 12000\n", "N? 2\n#\n" TWO, 12000);
  g_autofree char *sizes = repeat ("31000\n", "2\n", 31000);
  g_autofree char *pasted = repeat (sizes, "#\n" TWO, 31000);
  g_autofree char *bare = repeat ("", THREE, 7500);

  assert_report (typed, input, FROM_CONSOLE, "Correct: every case is right (12,000 in all)");
  assert_report (typed, NULL, FROM_CONSOLE, "Correct: every case is right (12,000 in all)");
  assert_report (pasted, NULL, FROM_CONSOLE, "Correct: every case is right (31,000 in all)");
  assert_report (prompted, input, FROM_CONSOLE, "Correct");
  assert_report (bare, NULL, FROM_FILE, "Wrong format: the numbers are right in all 7,500 grids");
}

/* The 7 by 6 hall is that of the problem's own statement. */
static void
test_seats (void)
{
  static const char *const cases[][3] = {
    { "6 6\n", "7 6\n11\n", "Correct: the seat of 11 is “6 6”" },
    { "1 1\n", "7 6 1", "Correct" },
    { "4 4\n", "7 6 39", "Correct" },
    { "0\n", "7 6 43", "Correct: there is no seat for 43" },
    { "0 0\n", "7 6 87", "Wrong numbers: there is no seat for 87, so the answer is “0”" },
    { "0\n", "7 6 11", "Wrong numbers: the seat of 11 should be “6 6”" },
    { "6 2\n", "7 6 7",
      "Wrong numbers: the seat of 7 should be “2 6”\nYour answer has the same two" },
    { "6 6 6\n", "7 6 11", "Wrong numbers" },
    { "6\n6\n", "7 6 11", "Wrong format: the numbers are right, but the position takes two lines" },
    { "(6, 6)\n", "7 6 11",
      "Wrong format: the numbers are right, but the numbers are in brackets" },
    { "7 6\n11\n6 6\n", "7 6 11", "Wrong format: the numbers are right, but a line only repeats" },
    { "$ ./a.out\n7 6\n11\n6 6\n", "7 6 11", "Correct" },
    { "$ ./a.out\n7 6\n87\n0\n", NULL, "Correct" },
    { "$ ./a.out\n7 6 11\n6 5\n", NULL, "Wrong numbers: the seat of 11" },
    { "$ ./a.out\n7 6\n11\n", "7 6 11", "Nothing was printed after the input" },
    { "$ ./a.out\nC R: 7 6\nK: 11\n6 6\n", "7 6 11", "Correct" },
    { "Output:\n```\n  6 6\n```\n", "7 6 11", "Correct" },
    { "K: 6 6\n", "7 6 11",
      "Wrong format: the numbers are right, but the program prints a prompt" },
    { "Segmentation fault\n", "7 6 11", "Crashed" },
    { "6 6\n", NULL, "A seat can be checked only against its input" },

    /* Whole grids, and input in SWEA's form. */
    { "2 3\n1 4\n", NULL, "Correct: this is the 2×2 spiral" },
    { "1 2\n", NULL, "Correct: this is the 1×2 spiral" },
    { "#1\n1\n#2\n2 3\n1 4\n", "2 1 2", "Correct: every case" },
  };
  SnailCheckOptions options = { { .corner = SNAIL_CORNER_BOTTOM_LEFT, .first = 1 },
                                .problem = SNAIL_PROBLEM_BAEKJOON_10157 };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_report (cases[i][0], cases[i][1], options, cases[i][2]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/messages/headers", test_headers);
  g_test_add_func ("/messages/grids", test_grids);
  g_test_add_func ("/messages/center", test_center);
  g_test_add_func ("/messages/how-far", test_how_far);
  g_test_add_func ("/messages/which-cases", test_which_cases);
  g_test_add_func ("/messages/baekjoon", test_baekjoon);
  g_test_add_func ("/messages/baekjoon-judge", test_baekjoon_judge);
  g_test_add_func ("/messages/only-what-is-known", test_only_what_is_known);
  g_test_add_func ("/messages/many-cases", test_many_cases);
  g_test_add_func ("/messages/seats", test_seats);

  return g_test_run ();
}
