/* The stages of an execution, in words. A text has one sentence to a line. */

#pragma once

#include "snail-execution.h"

/* What a stage's fault is, as a clause: "at N = 3, line 9 put 7 in a[1][1], but …". */
char *snail_execution_summarize_fault (const SnailExecution *self, SnailStage stage);
char *snail_execution_describe_stage (const SnailExecution *self, SnailStage stage);

/* Where no stage is known to be at fault, the first wrong piece of output is still a fact. Or NULL.
 */
char *snail_execution_summarize_difference (const SnailExecution *self);

/* The input on one line. */
char *snail_judge_input_quote (const SnailJudgeInput *input);
