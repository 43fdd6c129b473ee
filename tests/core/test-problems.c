#include "snail-judge.h"

static SnailSpiral
get_variant (SnailProblem problem)
{
  return problem == SNAIL_PROBLEM_CUSTOM ? SNAIL_SPIRAL_INIT (0)
                                         : snail_problem_get_traits (problem)->spiral;
}

static SnailJudgeInput *
parse (SnailProblem problem, const char *text)
{
  SnailSpiral variant = get_variant (problem);
  g_autoptr (GError) error = NULL;
  SnailJudgeInput *input = snail_judge_parse_input (text, problem, &variant, &error);

  g_assert_no_error (error);
  return input;
}

static void
assert_input (const SnailJudgeInput *input, const char *expected)
{
  g_autofree char *text = snail_judge_input_to_text (input);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_default_cases (void)
{
  for (SnailProblem problem = 0; problem <= SNAIL_PROBLEM_CUSTOM; problem++)
    if (problem != SNAIL_PROBLEM_BAEKJOON_1913 && problem != SNAIL_PROBLEM_BAEKJOON_10157)
      {
        g_autoptr (GPtrArray) inputs =
            snail_judge_list_test_inputs (problem, &SNAIL_SPIRAL_INIT (0));

        g_assert_cmpuint (inputs->len, ==, 1);
        g_assert_true (snail_judge_input_has_cases (inputs->pdata[0]));
        g_assert_cmpuint (snail_judge_input_count_cases (inputs->pdata[0]), ==, 11);
        assert_input (inputs->pdata[0], "11\n3\n4\n5\n2\n1\n10\n6\n9\n7\n8\n3\n");
      }
}

enum
{
  FIRST = 1 << 0,
  BETWEEN = 1 << 1,
  LAST = 1 << 2,
  PAST = 1 << 3,
  SQUARE = 1 << 4,
  WIDE = 1 << 5,
  TALL = 1 << 6,
};

static guint
classify (const SnailSpiral *spiral, gint64 sought)
{
  gint64 last = spiral->first + spiral->rows * spiral->cols - 1;

  g_assert_true (sought >= spiral->first && sought <= last + 1);
  return (sought == spiral->first ? FIRST
          : sought < last         ? BETWEEN
          : sought == last        ? LAST
                                  : PAST) |
         (spiral->rows == spiral->cols  ? SQUARE
          : spiral->rows < spiral->cols ? WIDE
                                        : TALL);
}

static void
assert_covers (SnailProblem problem, gint64 first, guint expected)
{
  const SnailProblemTraits *traits = snail_problem_get_traits (problem);
  SnailSpiral variant = { .first = first };
  g_autoptr (GPtrArray) inputs = snail_judge_list_test_inputs (problem, &variant);
  guint seen = 0;

  for (guint i = 0; i < inputs->len; i++)
    {
      const SnailJudgeInput *input = inputs->pdata[i];
      SnailSpiral spiral = snail_judge_input_get_spiral (input, 0, &variant);
      g_autofree char *text = snail_judge_input_to_text (input);
      g_autoptr (SnailJudgeInput) parsed = snail_judge_parse_input (text, problem, &variant, NULL);

      g_assert_nonnull (parsed);
      assert_input (parsed, text);
      g_assert_false (snail_judge_input_has_cases (parsed));
      g_assert_cmpuint (snail_judge_input_count_cases (input), ==, 1);
      g_assert_cmpint (MIN (spiral.rows, spiral.cols), >=, traits->min_side);
      g_assert_cmpint (MAX (spiral.rows, spiral.cols), <=, traits->max_side);
      g_assert_cmpint (MIN (spiral.rows, spiral.cols) >= 99, ==, i + 1 == inputs->len);

      seen |= classify (&spiral, input->sought);
      g_assert_true (seen & BETWEEN);
    }

  g_assert_cmphex (seen, ==, expected);
}

static void
test_default_numbers (void)
{
  for (gint64 first = -50; first <= 52; first += 51)
    {
      assert_covers (SNAIL_PROBLEM_BAEKJOON_1913, first, FIRST | BETWEEN | LAST | SQUARE);
      assert_covers (SNAIL_PROBLEM_BAEKJOON_10157, first,
                     FIRST | BETWEEN | LAST | PAST | SQUARE | WIDE | TALL);
    }
}

static void
test_derived_inputs (void)
{
  static const struct
  {
    SnailProblem problem;
    const char *text;
    const char *slice;
    const char *larger;
  } rows[] = {
    { SNAIL_PROBLEM_SWEA_1954, "4\n3\n1\n5\n2\n", "2\n1\n5\n", "4\n3\n1\n5\n3\n" },
    { SNAIL_PROBLEM_BAEKJOON_1913, "5\n12\n", "5\n12\n", "7\n12\n" },
    { SNAIL_PROBLEM_BAEKJOON_10157, "7 6\n11\n", "7 6\n11\n", "8 7\n11\n" },
    { SNAIL_PROBLEM_BAEKJOON_10157, "3\n3\n1\n5\n", "2\n1\n5\n", "3\n3\n1\n6\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (SnailJudgeInput) input = parse (rows[i].problem, rows[i].text);
      g_autoptr (SnailJudgeInput) slice = snail_judge_input_slice (input, 1, 2);
      g_autoptr (SnailJudgeInput) larger = snail_judge_input_enlarge (input);

      assert_input (slice, rows[i].slice);
      assert_input (larger, rows[i].larger);
      assert_input (input, rows[i].text);
    }
}

static void
assert_output (SnailProblem problem, const char *text, const char *expected)
{
  SnailSpiral variant = get_variant (problem);
  g_autoptr (SnailJudgeInput) input = parse (problem, text);
  g_autofree char *output = snail_judge_make_output (input, &variant);

  g_assert_cmpstr (output, ==, expected);
}

static void
test_output (void)
{
  assert_output (SNAIL_PROBLEM_SWEA_1954, "2 2 1", "#1\n1 2\n4 3\n#2\n1\n");
  assert_output (SNAIL_PROBLEM_BAEKJOON_1913, "3 6", "9 2 3\n8 1 4\n7 6 5\n3 2\n");
  assert_output (SNAIL_PROBLEM_BAEKJOON_10157, "7 6 11", "6 6\n");
  assert_output (SNAIL_PROBLEM_BAEKJOON_10157, "7 6 87", "0\n");
  assert_output (SNAIL_PROBLEM_BAEKJOON_10157, "100 100 3000", "9 64\n");
}

static void
test_submit_rules (void)
{
  for (SnailProblem problem = 0; problem <= SNAIL_PROBLEM_CUSTOM; problem++)
    {
      const SnailSubmitRules *rules = snail_problem_get_submit_rules (problem);

      if (problem == SNAIL_PROBLEM_SWEA_1954)
        g_assert_cmpstr (rules->java_class, ==, "Solution");
      else if (problem == SNAIL_PROBLEM_BAEKJOON_1913 || problem == SNAIL_PROBLEM_BAEKJOON_10157)
        g_assert_cmpstr (rules->java_class, ==, "Main");
      else
        g_assert_null (rules);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/problems/default-cases", test_default_cases);
  g_test_add_func ("/problems/default-numbers", test_default_numbers);
  g_test_add_func ("/problems/derived-inputs", test_derived_inputs);
  g_test_add_func ("/problems/output", test_output);
  g_test_add_func ("/problems/submit-rules", test_submit_rules);

  return g_test_run ();
}
