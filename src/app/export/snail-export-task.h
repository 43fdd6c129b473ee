/* Runs jobs on a worker thread. */

#pragma once

#include "snail-format.h"

/* Runs the only job of @jobs into @path, or with no path, each of them into memory. */
void snail_export_async (GPtrArray *jobs,
                         const char *path,
                         const SnailProgress *progress,
                         GAsyncReadyCallback callback,
                         gpointer user_data);

/* Returns a message that says what was done. @results gets the GBytes of each job in memory. */
char *snail_export_finish (GAsyncResult *result, GPtrArray **results, GError **error);
