#include "snail-problem.h"

#include <glib/gi18n.h>

/* clang-format off */

/* No case's number is its N, a size comes twice, and the best size to teach from is first. */
static const SnailProblemTest case_tests[] = {
  { 3, 3 }, { 4, 4 }, { 5, 5 }, { 2, 2 }, { 1, 1 }, { 10, 10 }, { 6, 6 }, { 9, 9 }, { 7, 7 }, { 8, 8 },
  { 3, 3 }, { 0 },
};

/* A number between the ends lies off the diagonal, so that a swapped row and column show. The last
 * grid is too large for a recursion over its cells in Python. */
static const SnailProblemTest position_tests[] = {
  { 3, 3, 6 }, { 3, 3, 1 }, { 3, 3, 9 },
  { 5, 5, 12 }, { 5, 5, 1 }, { 5, 5, 25 },
  { 7, 7, 35 }, { 9, 9, 73 },
  { 99, 99, 5000 }, { 0 },
};

/* A late number needs nearly the whole walk to be right. */
static const SnailProblemTest seat_tests[] = {
  { 5, 5, 22 }, { 5, 5, 1 }, { 5, 5, 25 },
  { 5, 7, 32 }, { 6, 7, 42 }, { 6, 7, 43 },
  { 6, 5, 27 }, { 8, 5, 40 }, { 7, 6, 11 },
  { 99, 120, 11000 }, { 0 },
};

static const SnailSubmitRules swea = { "SWEA", "Solution", 8, "sys|os" };
static const SnailSubmitRules baekjoon = { "Baekjoon", "Main" };

#define AS_SWEA .form = SNAIL_JUDGE_FORM_CASES, .sample = "2\n3\n4", .tests = case_tests

const SnailChoice snail_problems[] = {
  [SNAIL_PROBLEM_SWEA_1954] = { "swea-1954", N_ ("SWEA 1954"), &(const SnailProblemTraits){
    { .first = 1 }, AS_SWEA,
    .min_side = 1, .max_side = SNAIL_MAX_JUDGE_SIDE, .rules = &swea,
  } },
  [SNAIL_PROBLEM_LEETCODE_59] = { "leetcode-59", N_ ("LeetCode 59"), &(const SnailProblemTraits){
    { .first = 1 },
    .form = SNAIL_JUDGE_FORM_CASES, .is_function = TRUE, .sample = "3", .tests = case_tests,
    .min_side = 1, .max_side = 20,
  } },
  [SNAIL_PROBLEM_BAEKJOON_1913] = { "baekjoon-1913", N_ ("Baekjoon 1913"), &(const SnailProblemTraits){
    { .outward = TRUE, .first = 1 }, .index_base = 1,
    .form = SNAIL_JUDGE_FORM_POSITION, .sample = "5\n12", .tests = position_tests,
    .min_side = 3, .max_side = 999, .rules = &baekjoon,
  } },
  [SNAIL_PROBLEM_BAEKJOON_10157] = { "baekjoon-10157", N_ ("Baekjoon 10157"), &(const SnailProblemTraits){
    { .corner = SNAIL_CORNER_BOTTOM_LEFT, .first = 1 }, .index_base = 1,
    .form = SNAIL_JUDGE_FORM_SEAT, .sample = "6 5\n12", .tests = seat_tests,
    .min_side = 5, .max_side = 1000, .rules = &baekjoon,
  } },
  [SNAIL_PROBLEM_ROSETTA_CODE] = { "rosetta-code", N_ ("Rosetta Code"), &(const SnailProblemTraits){
    { .first = 0 }, AS_SWEA,
  } },
  [SNAIL_PROBLEM_EULER_28] = { "euler-28", N_ ("Project Euler 28"), &(const SnailProblemTraits){
    { .corner = SNAIL_CORNER_TOP_RIGHT, .outward = TRUE, .first = 1 }, AS_SWEA,
  } },
  [SNAIL_PROBLEM_ULAM] = { "ulam", N_ ("Ulam Spiral"), &(const SnailProblemTraits){
    { .corner = SNAIL_CORNER_BOTTOM_RIGHT, .counterclockwise = TRUE, .outward = TRUE, .first = 1 },
    AS_SWEA,
  } },
  /* With no name, it ends the choices. */
  [SNAIL_PROBLEM_CUSTOM] = { NULL, N_ ("Custom"), &(const SnailProblemTraits){ AS_SWEA } },
};
/* clang-format on */

const SnailProblemTraits *
snail_problem_get_traits (SnailProblem self)
{
  return snail_problems[self].traits;
}

const char *
snail_problem_get_label (SnailProblem self)
{
  return _ (snail_problems[self].label);
}

const SnailSubmitRules *
snail_problem_get_submit_rules (SnailProblem self)
{
  return snail_problem_get_traits (self)->rules;
}

void
snail_problem_apply (SnailProblem self, SnailSpiral *spiral, int *index_base)
{
  SnailSpiral preset;

  g_return_if_fail (self < SNAIL_PROBLEM_CUSTOM);

  preset = snail_problem_get_traits (self)->spiral;
  preset.rows = spiral->rows;
  preset.cols = spiral->cols;

  *spiral = preset;
  *index_base = snail_problem_get_traits (self)->index_base;
}

static gboolean
fits (SnailProblem self, const SnailSpiral *spiral, int index_base)
{
  const SnailSpiral *preset = &snail_problem_get_traits (self)->spiral;

  return spiral->corner == preset->corner && spiral->counterclockwise == preset->counterclockwise &&
         spiral->outward == preset->outward && spiral->first == preset->first &&
         index_base == snail_problem_get_traits (self)->index_base;
}

SnailProblem
snail_problem_find (const SnailSpiral *spiral, int index_base, SnailProblem requested)
{
  SnailProblem problem = 0;

  if (requested != SNAIL_PROBLEM_CUSTOM && fits (requested, spiral, index_base))
    return requested;

  while (problem != SNAIL_PROBLEM_CUSTOM && !fits (problem, spiral, index_base))
    problem++;

  return problem;
}

SnailProblem
snail_problem_find_by_form (SnailJudgeForm form)
{
  SnailProblem problem = 0;

  while (snail_problem_get_form (problem) != form)
    problem++;

  return problem;
}
