/* Runs jobs on a worker thread, and appears with progress and Cancel if they take a while. */

#pragma once

#include <adwaita.h>

#include "snail-job.h"

#define SNAIL_TYPE_PROGRESS_BAR (snail_progress_bar_get_type ())
G_DECLARE_FINAL_TYPE (SnailProgressBar, snail_progress_bar, SNAIL, PROGRESS_BAR, AdwBin)

/* Runs the only job of @jobs into @path, or else each of them into memory. */
void snail_progress_bar_run (SnailProgressBar *self,
                             GPtrArray *jobs,
                             const char *path,
                             GAsyncReadyCallback callback,
                             gpointer user_data);

/* Returns the GBytes of each job that was run into memory. */
GPtrArray *
snail_progress_bar_run_finish (SnailProgressBar *self, GAsyncResult *result, GError **error);
