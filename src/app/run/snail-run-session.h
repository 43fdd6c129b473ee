/* The latest test run of a program, and which of its cases is on show. It emits "changed" when it
 * has another run or none. "progress" is negative while nothing runs.
 */

#pragma once

#include "snail-stepper.h"
#include "snail-test-run.h"

#define SNAIL_TYPE_RUN_SESSION (snail_run_session_get_type ())
G_DECLARE_FINAL_TYPE (SnailRunSession, snail_run_session, SNAIL, RUN_SESSION, GObject)

/* Each of these three stops whatever runs, and forgets the last run. */
void snail_run_session_start (SnailRunSession *self,
                              SnailSubmission *submission,
                              const SnailCheckOptions *options);
void snail_run_session_set_test_run (SnailRunSession *self, SnailTestRun *run);
void snail_run_session_fail (SnailRunSession *self, const GError *error);

void snail_run_session_stop (SnailRunSession *self);

void snail_run_session_show_stage (SnailRunSession *self, SnailStage stage);

/* The stage whose fault, as the run describes it, is on show. Or SNAIL_N_STAGES. */
SnailStage snail_run_session_get_shown_stage (SnailRunSession *self);

/* A case that has not been traced yet is run again for that. */
void snail_run_session_show_case (SnailRunSession *self, guint index);
guint snail_run_session_get_shown_case (SnailRunSession *self);

/* NULL until a run has ended. */
const SnailTestRun *snail_run_session_get_test_run (SnailRunSession *self);

/* Why there is no run, or else why its shown case has no execution. Or NULL. */
const char *snail_run_session_get_failure (SnailRunSession *self);

gboolean snail_run_session_is_busy (SnailRunSession *self);
double snail_run_session_get_progress (SnailRunSession *self);
SnailStepper *snail_run_session_get_stepper (SnailRunSession *self);
