/* Makes a test run, or traces one of its cases, on a worker thread. Unlike in the blocking calls,
 * @progress hears of progress in the caller's main context, and of none once it has canceled.
 * @callback comes only after the program has been ended and its folder removed.
 */

#pragma once

#include "snail-test-run.h"

void snail_test_run_new_async (SnailSubmission *submission,
                               const SnailCheckOptions *options,
                               double time_limit,
                               const SnailProgress *progress,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
SnailTestRun *snail_test_run_new_finish (GAsyncResult *result, GError **error);

void snail_test_run_trace_async (SnailTestRun *self,
                                 guint index,
                                 const SnailProgress *progress,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
SnailExecution *snail_test_run_trace_finish (GAsyncResult *result, GError **error);
