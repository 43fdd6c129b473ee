/* What reading and safe writing need of files, as far as it differs between Unix and Windows.
 * A call that fails sets errno. Descriptors are binary, and no child inherits them.
 */

#pragma once

#include <gio/gio.h>

/* The open descriptor that a name such as "/dev/fd/3" stands for, or -1. */
int snail_fs_find_descriptor (const char *path);

/* Whether @path exists and is no plain file, such as a pipe or a device. */
gboolean snail_fs_is_special (const char *path);

/* Opens what exists. @access is O_RDONLY or O_WRONLY. */
int snail_fs_open (const char *path, int access);

/* Takes over @fd. */
GInputStream *snail_fs_make_input_stream (int fd);

/* Whether @n_files unnamed drafts may be open at once. */
gboolean snail_fs_make_room (gint64 n_files);

/* A new file beside @target with no name, or -1 where the system has none; and its naming. */
int snail_fs_open_unnamed (const char *target);
gboolean snail_fs_give_name (int fd, const char *path);

/* Makes a file whose name is @pattern with its XXXXXX filled in. */
int snail_fs_open_named (char *pattern);

/* TRUE if @target is not there yet. EBUSY says that another program has it open. */
gboolean snail_fs_can_replace (const char *target);

/* Waits while another program, such as a virus scanner, keeps a draft from being moved. EBUSY says
 * that it did not let go. */
gboolean snail_fs_wait_for_draft (const char *draft_path);

/* Gives the draft the owner and the rights of @target. @draft_path is NULL if it has no name. */
gboolean snail_fs_keep_access (const char *target, int fd, const char *draft_path);

gboolean snail_fs_replace (const char *target, const char *draft_path);

/* Makes the replacements in @folder survive a power cut, where that can be done. */
void snail_fs_sync_folder (const char *folder);
