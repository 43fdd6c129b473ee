/* The input and output of the judges, in each SnailJudgeForm. */

#pragma once

#include "snail-problem.h"
#include "snail-writer.h"

/* It never changes once it is made, so threads may share it. */
typedef struct
{
  SnailProblem problem;
  GArray *sizes;  /* An int for each case. */
  gint64 sought;  /* The number whose position is asked for, if the problem asks for one. */
  SnailCell hall; /* For a seat, the rows and columns, with no sizes. Else it is (0, 0). */
} SnailJudgeInput;

/* Whether there is one case with no header, followed by the position of a number. */
static inline gboolean
snail_judge_asks_position (SnailProblem problem)
{
  return snail_problem_get_form (problem) == SNAIL_JUDGE_FORM_POSITION;
}

/* Whether the whole output is the seat of one number. */
static inline gboolean
snail_judge_asks_seat (const SnailJudgeInput *input)
{
  return input != NULL && input->hall.row > 0;
}

/* Validates normalized judge input whole, for square spirals that are otherwise like @variant. */
SnailJudgeInput *snail_judge_parse_input (const char *text,
                                          SnailProblem problem,
                                          const SnailSpiral *variant,
                                          GError **error);
SnailJudgeInput *snail_judge_input_ref (SnailJudgeInput *self);
void snail_judge_input_unref (SnailJudgeInput *self);

/* The default inputs, one for each start of a program. The best to teach from is first, and any
 * large one is last. */
GPtrArray *snail_judge_list_test_inputs (SnailProblem problem, const SnailSpiral *variant);

/* Whether it is a count and sizes, so that the output has headers. If not, it is one case. */
gboolean snail_judge_input_has_cases (const SnailJudgeInput *self);
guint snail_judge_input_count_cases (const SnailJudgeInput *self);
SnailSpiral
snail_judge_input_get_spiral (const SnailJudgeInput *self, guint index, const SnailSpiral *variant);

/* A new input of @count cases from @first. One that has no cases is copied whole. */
SnailJudgeInput *snail_judge_input_slice (const SnailJudgeInput *self, guint first, guint count);

/* A copy whose last case has the next larger size that its form allows. */
SnailJudgeInput *snail_judge_input_enlarge (const SnailJudgeInput *self);

/* As the judge gives it, ending in a line feed. */
char *snail_judge_input_to_text (const SnailJudgeInput *self);

gint64 snail_judge_input_find_longest_side (const SnailJudgeInput *self);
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
char *snail_judge_make_output (const SnailJudgeInput *input, const SnailSpiral *variant);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailJudgeInput, snail_judge_input_unref)
