/* What a kind of job provides. Its struct starts with a SnailJob, and holds only its own data. */

#pragma once

#include "snail-format.h"
#include "snail-playback.h"

struct _SnailJobClass
{
  SnailJobKind kind;

  /* The middle of the suggested file name. */
  char *(*describe) (const SnailJob *job);

  /* Without these a job has nothing to free, one frame, and no warnings of its own. */
  void (*clear) (SnailJob *job);
  gint64 (*count_frames) (const SnailJob *job);
  void (*add_warnings) (const SnailJob *job, GStrvBuilder *warnings);

  /* For a job that is drawn. Without the others, a frame is its figure, in the shape of a slide. */
  SnailFigure (*peek_frame) (const SnailJob *job, gint64 frame);
  SnailView (*find_natural_view) (const SnailFigure *figure);
  void (*draw) (const SnailJob *job, gint64 frame, const SnailView *view, SnailDrawing *drawing);
  SnailFrameWords (*make_words) (const SnailJob *job, gint64 frame);

  /* For text. */
  gint64 (*count_cells) (const SnailJob *job);
  void (*write_text) (const SnailJob *job, SnailWriter *writer);
};

/* Such as "5x5". For a figure, "5x5-no-wrap-step-8" if it shows a mistake and is not finished. */
char *snail_job_describe_spiral (const SnailSpiral *spiral);
char *snail_job_describe_figure (const SnailFigure *figure);

/* Adds what the painter cannot draw of the job's last frame. */
void snail_job_add_figure_warnings (const SnailJob *self, GStrvBuilder *warnings);

/* Refuses a spiral that is too small to show the turns, or too large to go through in a class. */
gboolean snail_job_check_class_size (const SnailSpiral *spiral, GError **error);
