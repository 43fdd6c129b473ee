/* One thing to export, as a value that can be handed to a thread. */

#pragma once

#include "snail-case.h"
#include "snail-painter.h"
#include "snail-runs.h"

#define SNAIL_MAX_FRAMES 2500

/* A GIF counts time in hundredths of a second, and browsers ignore delays under two. */
#define SNAIL_MIN_FPS 0.1
#define SNAIL_MAX_FPS 50.0
#define SNAIL_DEFAULT_FPS 4.0

typedef enum
{
  SNAIL_JOB_PICTURE = 1 << 0,
  SNAIL_JOB_SERIES = 1 << 1,
  SNAIL_JOB_TABLE = 1 << 2,
  SNAIL_JOB_TRACE = 1 << 3,
  SNAIL_JOB_JUDGE = 1 << 4,
  SNAIL_JOB_COMPARISON = 1 << 5,
} SnailJobKind;

typedef struct _SnailFormat SnailFormat;

typedef struct
{
  SnailJobKind kind;
  const SnailFormat *format;
  SnailFigure figure;

  SnailUnit per; /* For a series. */
  double fps;

  GArray *sizes;     /* The cases of a judge job. */
  SnailCase *answer; /* What a comparison shows. */
} SnailJob;

/* Takes over what @figure holds. */
SnailJob *snail_job_new (SnailJobKind kind, const SnailFormat *format, SnailFigure figure);
void snail_job_free (SnailJob *self);

/* Refuses a job that is past a limit. */
gboolean snail_job_validate (const SnailJob *self, GError **error);

gint64 snail_job_count_cells (const SnailJob *self);
gint64 snail_job_count_frames (const SnailJob *self);
SnailView snail_job_get_view (const SnailJob *self);

/* The result borrows from the job, and must not be cleared. */
SnailFigure snail_job_peek_frame (const SnailJob *self, gint64 frame);
void snail_job_paint_frame (const SnailJob *self, gint64 frame, const SnailView *view, cairo_t *cr);

GStrv snail_job_list_warnings (const SnailJob *self);

/* A file name that says what the job shows, such as "snail-5x5-step-16.png". */
char *snail_job_suggest_name (const SnailJob *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailJob, snail_job_free)
