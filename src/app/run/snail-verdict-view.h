/* A test run's verdict: its cases, its three stages with their sentences, and its notes. A note
 * activates "win.show-line".
 */

#pragma once

#include <adwaita.h>

#include "snail-run-session.h"

#define SNAIL_TYPE_VERDICT_VIEW (snail_verdict_view_get_type ())
G_DECLARE_FINAL_TYPE (SnailVerdictView, snail_verdict_view, SNAIL, VERDICT_VIEW, AdwBin)

void snail_verdict_view_bind (SnailVerdictView *self, SnailRunSession *session);
