/* The grid of the case on show, and what happened at this step. With the focus it takes the keys of
 * the main window, for the actions of a play bar and for "win.first-wrong-step".
 */

#pragma once

#include <adwaita.h>

#include "snail-run-session.h"

#define SNAIL_TYPE_WALK_VIEW (snail_walk_view_get_type ())
G_DECLARE_FINAL_TYPE (SnailWalkView, snail_walk_view, SNAIL, WALK_VIEW, AdwBin)

void snail_walk_view_bind (SnailWalkView *self, SnailRunSession *session);
void snail_walk_view_focus_grid (SnailWalkView *self);
