/* A test run in words. Every sentence is a fact of that run. Code in a sentence stands in
 * backquotes, and output in quotation marks.
 */

#pragma once

#include "snail-report-messages.h"
#include "snail-test-run.h"

/* Group 1 is the code. A backquote in quoted output is the program's own. */
#define SNAIL_CODE_IN_SENTENCE "“[^”\\n]*”(*SKIP)(*FAIL)|`([^`\\n]+)`"

/* Such as "Wrong numbers at N = 3–10", or "Correct, with 2 notes". */
char *snail_test_run_get_headline (const SnailTestRun *self);

/* What follows the verdict in a list of files: the first fault, or what else is known. */
char *snail_test_run_summarize (const SnailTestRun *self);

/* The sentences on a stage, one to a line. It is empty if there is nothing to say. */
char *snail_test_run_describe_stage (const SnailTestRun *self, SnailStage stage);

/* What there is to say besides the stages and the notes, as SnailSection: what the compiler said,
 * the sizes that were not tried, a classic mistake. */
GPtrArray *snail_test_run_explain (const SnailTestRun *self);

/* One sentence or two. */
char *snail_submit_note_describe (const SnailSubmitNote *note, SnailProblem problem);

/* Such as "N = 3", or the whole input of a problem that has one case. */
char *snail_test_case_get_name (const SnailJudgeInput *input);
