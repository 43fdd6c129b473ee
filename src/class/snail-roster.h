/* The files of a class, found in the folders that were named. */

#pragma once

#include <gio/gio.h>

#define SNAIL_MAX_CLASS_FILES 5000

/* How many files and folders of any kind are looked at. */
#define SNAIL_MAX_CLASS_ENTRIES 100000

typedef enum
{
  SNAIL_WORK_OUTPUT,  /* What programs printed, to be checked. */
  SNAIL_WORK_PROGRAM, /* The programs themselves, to be run. */
} SnailWork;

typedef struct
{
  char *path;
  GError *error; /* Why there is nothing to judge, or NULL. */
} SnailRosterEntry;

/* Returns a SnailRosterEntry for each file, and for each student's work that cannot be judged, so
 * that nobody is left out in silence. Fails only past a limit, or if canceled. It blocks. */
GArray *snail_roster_new (const char *const *paths,
                          SnailWork work,
                          GCancellable *cancellable,
                          GError **error);

static inline const SnailRosterEntry *
snail_roster_get (const GArray *roster, guint index)
{
  return &g_array_index (roster, SnailRosterEntry, index);
}

gboolean snail_path_is_archive (const char *path);
