/* A temporary folder that does not outlast its work, even if Snail is killed: the next one that is
 * made sweeps up what was left.
 */

#pragma once

#include "snail-lock.h"

typedef struct
{
  char *path;
  SnailLock *lock;
} SnailScratch;

gboolean snail_scratch_init (SnailScratch *self, GError **error);
void snail_scratch_clear (SnailScratch *self);

/* Neither follows a link. */
gint64 snail_folder_measure (const char *path);
void snail_folder_remove (const char *path);
