/* A student's program, tested: a verdict for each case from plain runs, and for each stage the
 * execution of the first case at which it fails. It never changes once it is made.
 */

#pragma once

#include "snail-check-options.h"
#include "snail-execution.h"
#include "snail-progress.h"
#include "snail-runner.h"
#include "snail-submit-notes.h"

#define SNAIL_DEFAULT_TIME_LIMIT 5
#define SNAIL_MAX_TIME_LIMIT 60
#define SNAIL_MAX_TEST_CASES 100
#define SNAIL_MAX_TEST_CELLS 1000000

/* A run's progress: it compiles up to the first, tries the cases up to the second, and then traces.
 */
#define SNAIL_PROGRESS_RUNNING 0.15
#define SNAIL_PROGRESS_TRACING 0.6

typedef struct
{
  SnailSpiral spiral;
  SnailJudgeInput *input;     /* Of its run: this case, after any that come before it. */
  SnailProcessResult *result; /* NULL if it needed no run of its own, or has nothing to show. */
  gboolean was_tried;
  SnailVerdict verdict;
  gboolean has_right_numbers; /* It printed them, in whatever format. */
} SnailTestCase;

typedef struct
{
  SnailSubmission *submission;
  SnailProblem problem;
  SnailSpiral variant;
  double time_limit;

  SnailVerdict verdict;
  GArray *cases;
  guint first_failure; /* The case whose run is the first to go wrong, or G_MAXUINT. */
  GArray *notes;
  SnailProcessResult *result; /* Of the whole input, or of the worst of several. Or NULL. */
  SnailReport *report;        /* On that output. It may have no case. */
  SnailCompileError compile_error;

  /* What each stage is known from. All are NULL if the program is right, or was not compiled. */
  SnailExecution *executions[SNAIL_N_STAGES];

  /* The classic mistakes that give both the same output and the same writes, a bit for each. */
  guint mistakes;
} SnailTestRun;

/* Without the options' input, the problem's own test cases are run. Fails if the program cannot
 * be run, but not for any fault of its own. It blocks. */
SnailTestRun *snail_test_run_new (SnailSubmission *submission,
                                  const SnailCheckOptions *options,
                                  double time_limit,
                                  const SnailProgress *progress,
                                  GError **error);
SnailTestRun *snail_test_run_ref (SnailTestRun *self);
void snail_test_run_unref (SnailTestRun *self);

/* Runs the same program again, to trace one of its cases. It blocks. */
SnailExecution *snail_test_run_trace (const SnailTestRun *self,
                                      guint index,
                                      const SnailProgress *progress,
                                      GError **error);

static inline const SnailTestCase *
snail_test_run_get_case (const SnailTestRun *self, guint index)
{
  return &g_array_index (self->cases, SnailTestCase, index);
}

SnailStageState snail_test_run_get_state (const SnailTestRun *self, SnailStage stage);

/* The fault of a stage that is wrong, or else NULL. */
const SnailRunFault *snail_test_run_get_fault (const SnailTestRun *self, SnailStage stage);

/* The first stage that is wrong, or SNAIL_N_STAGES. */
SnailStage snail_test_run_find_wrong_stage (const SnailTestRun *self);

/* Each gives guints, in order and each once: the sizes with a verdict from @least to @most, and
 * those that were never run. */
GArray *snail_test_run_list_sizes (const SnailTestRun *self, SnailVerdict least, SnailVerdict most);
GArray *snail_test_run_list_untried_sizes (const SnailTestRun *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailTestRun, snail_test_run_unref)
