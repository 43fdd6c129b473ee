/* Appears with progress and Cancel once work has taken a while. Leaving its window cancels too. */

#pragma once

#include <adwaita.h>

#include "snail-progress.h"

#define SNAIL_TYPE_PROGRESS_BAR (snail_progress_bar_get_type ())
G_DECLARE_FINAL_TYPE (SnailProgressBar, snail_progress_bar, SNAIL, PROGRESS_BAR, AdwBin)

/* The result is good on any thread, and keeps the bar alive, until the bar is stopped. */
SnailProgress snail_progress_bar_start (SnailProgressBar *self);
void snail_progress_bar_stop (SnailProgressBar *self);
