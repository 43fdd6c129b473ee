/* The input and output of the judges. Baekjoon 1913 and 10157 have formats of their own, and
 * every other problem follows SWEA 1954.
 */

#pragma once

#include "snail-problem.h"
#include "snail-writer.h"

/* It never changes once it is made, so threads may share it. */
typedef struct
{
  SnailProblem problem;
  GArray *sizes;  /* An int for each case. */
  gint64 sought;  /* The number whose position is asked for, if the problem asks for one. */
  SnailCell hall; /* Baekjoon 10157's rows and columns, with no sizes. Else it is (0, 0). */
} SnailJudgeInput;

/* Whether there is one case with no header, followed by the position of a number. */
static inline gboolean
snail_judge_asks_position (SnailProblem problem)
{
  return problem == SNAIL_PROBLEM_BAEKJOON_1913;
}

/* Whether the whole output is the seat of one number. */
static inline gboolean
snail_judge_asks_seat (const SnailJudgeInput *input)
{
  return input != NULL && input->hall.row > 0;
}

/* The input that asks for every size that SWEA 1954 can: 1 to 10. */
char *snail_judge_make_full_input (void);

/* Validates normalized judge input whole, for square spirals that are otherwise like @variant. */
SnailJudgeInput *snail_judge_parse_input (const char *text,
                                          SnailProblem problem,
                                          const SnailSpiral *variant,
                                          GError **error);
SnailJudgeInput *snail_judge_input_ref (SnailJudgeInput *self);
void snail_judge_input_unref (SnailJudgeInput *self);

gint64 snail_judge_count_cells (const SnailJudgeInput *input);

/* Where @number is, counted from 1 as the judge does. */
SnailCell snail_judge_locate (const SnailSpiral *spiral, gint64 number);

/* The seat as it is printed: the column and then the row from the bottom, or a lone 0. Returns how
 * many numbers that is. */
int
snail_judge_find_seat (const SnailJudgeInput *input, const SnailSpiral *variant, gint64 seat[2]);

void snail_judge_write_output (const SnailJudgeInput *input,
                               const SnailSpiral *variant,
                               SnailWriter *writer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailJudgeInput, snail_judge_input_unref)
