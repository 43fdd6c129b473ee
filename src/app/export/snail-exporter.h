/* Sees a job through to a file or the clipboard, one at a time, and tells how it went. It
 * appears with progress and Cancel once the work has taken a while. Leaving its window cancels too.
 */

#pragma once

#include <adwaita.h>

#include "snail-job.h"

#define SNAIL_TYPE_EXPORTER (snail_exporter_get_type ())
G_DECLARE_FINAL_TYPE (SnailExporter, snail_exporter, SNAIL, EXPORTER, AdwBin)

/* Each of these takes over its jobs. */

/* Asks for a name and a format, which may be any that holds one of @kinds. */
void snail_exporter_save (SnailExporter *self, SnailJob *job, guint kinds);

/* Offers @job, and also @extra, if there is one and it fits on the clipboard. */
void snail_exporter_copy (SnailExporter *self, SnailJob *job, SnailJob *extra);

gboolean snail_exporter_is_busy (SnailExporter *self);

/* If closing the window would lose a file, asks first, and returns TRUE. */
gboolean snail_exporter_hold_window (SnailExporter *self);
