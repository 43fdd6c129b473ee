/* Steps through a watched run, a write or a line at a time. It emits "moved" at each stop. */

#pragma once

#include <adwaita.h>

#include "snail-job.h"
#include "snail-run-messages.h"
#include "snail-snapshot.h"

#define SNAIL_TYPE_WALK_VIEW (snail_walk_view_get_type ())
G_DECLARE_FINAL_TYPE (SnailWalkView, snail_walk_view, SNAIL, WALK_VIEW, AdwBin)

/* Stops at the fault, or else at the end. @watch may be NULL. */
void snail_walk_view_set_watch (SnailWalkView *self, SnailExecution *watch);

/* Each gives NULL if there is no watch. */
const SnailSnapshot *snail_walk_view_get_stop (SnailWalkView *self);
SnailJob *snail_walk_view_make_job (SnailWalkView *self, const SnailFigure *figure);
