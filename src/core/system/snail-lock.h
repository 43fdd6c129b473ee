/* A lock on a folder, which the system lifts when its process ends in any way. */

#pragma once

#include <glib.h>

typedef struct _SnailLock SnailLock;

/* Locks a folder that the caller has just made. Returns NULL if the file system cannot. */
SnailLock *snail_lock_new (const char *folder);
void snail_lock_free (SnailLock *self);

/* Whether @folder is this user's own, and was locked by a process that is gone. */
gboolean snail_lock_is_abandoned (const char *folder);
