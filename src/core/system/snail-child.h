/* Another program, with every process that it starts, as far as that differs between Unix and
 * Windows. No shell is involved.
 */

#pragma once

#include <gio/gio.h>

#define SNAIL_CHILD_MEMORY_MIB 1024

typedef struct _SnailChild SnailChild;

/* The paths are absolute. */
typedef struct
{
  const char *folder; /* Its current one, and the one for its temporary files. */
  const char *input;
  const char *output;
  const char *errors;
  GStrv environment;
} SnailChildSetup;

typedef struct
{
  double seconds;   /* Of processor time. */
  gint64 n_written; /* Bytes, wherever they went. It is 0 if the system does not tell. */
} SnailChildUsage;

/* The child dies with the thread that calls this. No argument may hold a quotation mark. */
SnailChild *
snail_child_start (const char *const *argv, const SnailChildSetup *setup, GError **error);

SnailChildUsage snail_child_get_usage (SnailChild *self);

/* Whether the first process has ended. If so, @has_failed says whether it did so with an error. */
gboolean snail_child_has_ended (SnailChild *self, gboolean *has_failed);

/* Ends every process that is left. */
void snail_child_free (SnailChild *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailChild, snail_child_free)
