/* How a caller follows long work, and cancels it. */

#pragma once

#include <gio/gio.h>

/* Watches long work, from the thread that does it. Any member may be NULL. */
typedef struct
{
  GCancellable *cancellable;
  void (*progress) (double fraction, gpointer user_data);
  gpointer user_data;
} SnailMonitor;

/* Reports progress, and returns whether to go on. */
static inline gboolean
snail_monitor_update (const SnailMonitor *self, double fraction, GError **error)
{
  if (self->progress != NULL)
    self->progress (fraction, self->user_data);

  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}
