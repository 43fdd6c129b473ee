/* Runs a job. These calls block, and are safe on any thread. @progress may be NULL. */

#pragma once

#include "snail-format.h"

/* Writes @path, or the numbered files named after it, all or nothing. "-" is standard output. */
gboolean snail_export_to_path (const SnailJob *job,
                               const char *path,
                               const SnailProgress *progress,
                               GError **error);

GBytes *snail_export_to_bytes (const SnailJob *job, const SnailProgress *progress, GError **error);

gboolean snail_export_bytes_to_path (GBytes *bytes, const char *path, GError **error);
