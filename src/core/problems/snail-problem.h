/* The published problems that are this spiral. Each is one row, which fixes all but the size and
 * says what its judge gives, expects and accepts. Ask the row, and never compare with a name. */

#pragma once

#include "snail-spiral.h"

/* The default test cases have every size up to this, which is all that SWEA 1954 asks for. */
#define SNAIL_MAX_JUDGE_SIDE 10

typedef enum
{
  SNAIL_PROBLEM_SWEA_1954,
  SNAIL_PROBLEM_LEETCODE_59,
  SNAIL_PROBLEM_BAEKJOON_1913,
  SNAIL_PROBLEM_BAEKJOON_10157,
  SNAIL_PROBLEM_ROSETTA_CODE,
  SNAIL_PROBLEM_EULER_28,
  SNAIL_PROBLEM_ULAM,
  SNAIL_PROBLEM_CUSTOM, /* None of them. Its row has no name, and so is not a choice. */
} SnailProblem;

extern const SnailChoice snail_problems[];

/* What a program reads and prints. */
typedef enum
{
  SNAIL_JUDGE_FORM_CASES,    /* A count and that many sizes; a header and a grid for each. */
  SNAIL_JUDGE_FORM_POSITION, /* An odd N and a number; the grid, and where the number is. */
  SNAIL_JUDGE_FORM_SEAT,     /* Columns, rows and a number; only where the number is. */
} SnailJudgeForm;

typedef struct
{
  const char *judge;
  const char *java_class;      /* The class that it starts. */
  int java_version;            /* What it is reported to run, or 0 if that is not known. */
  const char *refused_modules; /* A pattern of Python modules it is reported to refuse, or NULL. */
} SnailSubmitRules;

typedef struct
{
  int rows;
  int cols;
  int step; /* That of the number to find, in a form that has one. */
} SnailProblemTest;

typedef struct
{
  SnailSpiral spiral; /* Without a size. */
  int index_base;
  SnailJudgeForm form;

  /* The judge calls a function with N, and takes the grid. A program that is tried at home still
   * reads and prints in @form. */
  gboolean is_function;

  int min_side;
  int max_side;                  /* 0 if it has no judge. */
  const char *sample;            /* An input to show. */
  const SnailProblemTest *tests; /* They end with an empty one. */
  const SnailSubmitRules *rules;
} SnailProblemTraits;

/* SNAIL_PROBLEM_CUSTOM has them too: SWEA's form, with no judge. */
const SnailProblemTraits *snail_problem_get_traits (SnailProblem self);

static inline SnailJudgeForm
snail_problem_get_form (SnailProblem self)
{
  return snail_problem_get_traits (self)->form;
}

static inline gboolean
snail_problem_is_custom (SnailProblem self)
{
  return snail_problems[self].name == NULL;
}

static inline gboolean
snail_problem_has_judge (SnailProblem self)
{
  return snail_problem_get_traits (self)->max_side > 0;
}

const char *snail_problem_get_label (SnailProblem self);

/* NULL if its judge's rules are not known. */
const SnailSubmitRules *snail_problem_get_submit_rules (SnailProblem self);

/* Gives @spiral and @index_base the problem's values, and keeps the size. */
void snail_problem_apply (SnailProblem self, SnailSpiral *spiral, int *index_base);

/* The problem that fits. Some problems are the same spiral, and among those @requested comes first.
 */
SnailProblem snail_problem_find (const SnailSpiral *spiral, int index_base, SnailProblem requested);

/* The first problem that has @form. */
SnailProblem snail_problem_find_by_form (SnailJudgeForm form);
