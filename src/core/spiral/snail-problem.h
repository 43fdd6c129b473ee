/* The published problems that are this spiral. A problem fixes all but the size. */

#pragma once

#include "snail-spiral.h"

typedef enum
{
  SNAIL_PROBLEM_SWEA_1954,
  SNAIL_PROBLEM_LEETCODE_59,
  SNAIL_PROBLEM_BAEKJOON_1913,
  SNAIL_PROBLEM_BAEKJOON_10157,
  SNAIL_PROBLEM_ROSETTA_CODE,
  SNAIL_PROBLEM_EULER_28,
  SNAIL_PROBLEM_ULAM,
  SNAIL_PROBLEM_CUSTOM, /* None of them. It has no entry in the choices. */
} SnailProblem;

extern const SnailChoice snail_problems[];

/* Gives @spiral and @index_base the problem's values, and keeps the size. */
void snail_problem_apply (SnailProblem self, SnailSpiral *spiral, int *index_base);

/* The problem that fits. Some problems are the same spiral, and among those @wish comes first. */
SnailProblem snail_problem_find (const SnailSpiral *spiral, int index_base, SnailProblem wish);
