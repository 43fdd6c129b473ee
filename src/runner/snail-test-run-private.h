/* The two halves of making a test run: plain runs give the verdicts, and traces give the stages. */

#pragma once

#include "snail-test-run.h"

/* Gives each case and the whole their verdicts, or finds a compile error. */
gboolean snail_test_run_judge (SnailTestRun *run,
                               SnailRunner *runner,
                               const SnailProgress *progress,
                               GError **error);

/* Finds the executions of a program that has run and failed. */
gboolean snail_test_run_find_stages (SnailTestRun *run,
                                     SnailRunner *runner,
                                     const SnailProgress *progress,
                                     GError **error);

SnailExecution *snail_test_run_trace_case (const SnailTestRun *run,
                                           SnailRunner *runner,
                                           guint index,
                                           GError **error);
