/* Shows the frames of a job that is drawn, one at a time. */

#pragma once

#include <adwaita.h>

#include "snail-job.h"

#define SNAIL_TYPE_JOB_PREVIEW (snail_job_preview_get_type ())
G_DECLARE_FINAL_TYPE (SnailJobPreview, snail_job_preview, SNAIL, JOB_PREVIEW, AdwBin)

/* Takes over @job, which is NULL for nothing. The page stays while the kind of job does. */
void snail_job_preview_set_job (SnailJobPreview *self, SnailJob *job);

gint64 snail_job_preview_get_frame (SnailJobPreview *self);
