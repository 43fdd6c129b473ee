/* The names of a series that has a file for each frame: NAME-01.png, NAME-02.png, … */

#pragma once

#include "snail-job.h"

gboolean snail_series_has_many_files (const SnailJob *job);

char *snail_series_get_path (const SnailJob *job, const char *path, gint64 frame);

/* How many existing files the series would replace. */
gint64 snail_series_count_replaced (const SnailJob *job, const char *path);

/* Returns a sentence about frames beside @path that belong to another series, or NULL. */
char *snail_series_describe_leftovers (const SnailJob *job, const char *path);
