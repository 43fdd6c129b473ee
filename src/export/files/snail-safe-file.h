/* A stream that replaces a file all or nothing. GIO's own replace calls lose the old file when the
 * disk is full, and commit partial data when dropped; this one discards whatever is not committed.
 */

#pragma once

#include <gio/gio.h>

#define SNAIL_TYPE_SAFE_FILE (snail_safe_file_get_type ())
G_DECLARE_FINAL_TYPE (SnailSafeFile, snail_safe_file, SNAIL, SAFE_FILE, GOutputStream)

typedef enum
{
  SNAIL_DRAFT_UNNAMED, /* Where the system allows. Not even SIGKILL leaves it behind. */
  SNAIL_DRAFT_HIDDEN,  /* Has a hidden name, and so holds no descriptor once synced. */
} SnailDraft;

gboolean snail_path_is_stdout (const char *path);

/* "-" is standard output. That, another open descriptor, a pipe or a device is written directly. */
SnailSafeFile *snail_safe_file_open (const char *path, SnailDraft draft, GError **error);

/* Makes sure that all that was written is on the disk. */
gboolean snail_safe_file_sync (SnailSafeFile *self, GError **error);

/* Puts synced files in place. All that needs room on the disk is done before the first rename. */
gboolean snail_safe_file_commit (SnailSafeFile **files, gsize n_files, GError **error);
