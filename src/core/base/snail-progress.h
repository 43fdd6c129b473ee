/* How a caller follows long work, and cancels it. */

#pragma once

#include <gio/gio.h>

/* The callback is called on the thread that does the work. Any member may be NULL. */
typedef struct
{
  GCancellable *cancellable;
  void (*callback) (double fraction, gpointer user_data);
  gpointer user_data;
} SnailProgress;

/* Reports progress, and returns whether to go on. */
static inline gboolean
snail_progress_update (const SnailProgress *self, double fraction, GError **error)
{
  if (self->callback != NULL)
    self->callback (fraction, self->user_data);

  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}
