#include "snail-problem.h"

#include <glib/gi18n.h>

const SnailChoice snail_problems[] = {
  [SNAIL_PROBLEM_SWEA_1954] = { "swea-1954", N_ ("SWEA 1954") },
  [SNAIL_PROBLEM_LEETCODE_59] = { "leetcode-59", N_ ("LeetCode 59") },
  [SNAIL_PROBLEM_BAEKJOON_1913] = { "baekjoon-1913", N_ ("Baekjoon 1913") },
  [SNAIL_PROBLEM_BAEKJOON_10157] = { "baekjoon-10157", N_ ("Baekjoon 10157") },
  [SNAIL_PROBLEM_ROSETTA_CODE] = { "rosetta-code", N_ ("Rosetta Code") },
  [SNAIL_PROBLEM_EULER_28] = { "euler-28", N_ ("Project Euler 28") },
  [SNAIL_PROBLEM_ULAM] = { "ulam", N_ ("Ulam Spiral") },
  { NULL },
};

static const struct
{
  SnailSpiral spiral;
  int index_base;
} presets[SNAIL_PROBLEM_CUSTOM] = {
  [SNAIL_PROBLEM_SWEA_1954] = { { .first = 1 } },
  [SNAIL_PROBLEM_LEETCODE_59] = { { .first = 1 } },
  [SNAIL_PROBLEM_BAEKJOON_1913] = { { .outward = TRUE, .first = 1 }, .index_base = 1 },
  [SNAIL_PROBLEM_BAEKJOON_10157] = { { .corner = SNAIL_CORNER_BOTTOM_LEFT, .first = 1 },
                                     .index_base = 1 },
  [SNAIL_PROBLEM_ROSETTA_CODE] = { { .first = 0 } },
  [SNAIL_PROBLEM_EULER_28] = { { .corner = SNAIL_CORNER_TOP_RIGHT, .outward = TRUE, .first = 1 } },
  [SNAIL_PROBLEM_ULAM] = { { .corner = SNAIL_CORNER_BOTTOM_RIGHT,
                             .counterclockwise = TRUE,
                             .outward = TRUE,
                             .first = 1 } },
};

void
snail_problem_apply (SnailProblem self, SnailSpiral *spiral, int *index_base)
{
  SnailSpiral preset;

  g_return_if_fail (self < SNAIL_PROBLEM_CUSTOM);

  preset = presets[self].spiral;
  preset.rows = spiral->rows;
  preset.cols = spiral->cols;

  *spiral = preset;
  *index_base = presets[self].index_base;
}

static gboolean
fits (SnailProblem self, const SnailSpiral *spiral, int index_base)
{
  const SnailSpiral *preset = &presets[self].spiral;

  return spiral->corner == preset->corner && spiral->counterclockwise == preset->counterclockwise &&
         spiral->outward == preset->outward && spiral->first == preset->first &&
         index_base == presets[self].index_base;
}

SnailProblem
snail_problem_find (const SnailSpiral *spiral, int index_base, SnailProblem wish)
{
  SnailProblem problem = 0;

  if (wish != SNAIL_PROBLEM_CUSTOM && fits (wish, spiral, index_base))
    return wish;

  while (problem != SNAIL_PROBLEM_CUSTOM && !fits (problem, spiral, index_base))
    problem++;

  return problem;
}
