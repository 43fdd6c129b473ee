/* Runs a student's program on a worker thread, and shows the verdicts and the walk. It is "busy"
 * while something runs, and emits "moved" whenever there are other lines to mark.
 */

#pragma once

#include "snail-walk-view.h"

#define SNAIL_TYPE_TRIAL_VIEW (snail_trial_view_get_type ())
G_DECLARE_FINAL_TYPE (SnailTrialView, snail_trial_view, SNAIL, TRIAL_VIEW, AdwBin)

void snail_trial_view_run (SnailTrialView *self,
                           SnailSubmission *source,
                           const SnailQuestion *question,
                           int index_base);
void snail_trial_view_stop (SnailTrialView *self);
gboolean snail_trial_view_is_busy (SnailTrialView *self);

/* Stops, forgets the last run, and shows @problem or else how to begin. */
void snail_trial_view_reset (SnailTrialView *self, const char *problem);

/* NULL until a run has ended. */
const SnailTestRun *snail_trial_view_get_trial (SnailTrialView *self);

SnailWalkView *snail_trial_view_get_walk (SnailTrialView *self);
