/* For the files that each hold a kind of job. */

#pragma once

#include "snail-format.h"

/* What a kind of job provides. */
struct _SnailJobClass
{
  SnailJobKind kind;

  /* For a kind whose struct starts with a SnailJob and has more. */
  gsize size;
  void (*clear) (SnailJob *job);

  /* What the suggested file name holds. */
  const char *suffix;
  gboolean names_size;
  gboolean names_step; /* And the mistake. */
  gboolean names_code;

  /* Without these a job has one frame, and no warnings of its own. */
  gint64 (*count_frames) (const SnailJob *job);
  void (*add_warnings) (const SnailJob *job, GStrvBuilder *warnings);

  /* For a job that is drawn. Without these, a frame is its figure, in the shape of a slide. */
  gboolean fills_slide; /* It leaves the room for a footer itself. */
  SnailFigure (*peek_frame) (const SnailJob *job, gint64 frame);
  SnailView (*find_natural_view) (const SnailFigure *figure);
  void (*draw) (const SnailJob *job, gint64 frame, const SnailView *view, SnailDrawing *drawing);
  SnailFrameWords (*make_words) (const SnailJob *job, gint64 frame);
  SnailJob *(*make_animation) (const SnailJob *job, gint64 frame, SnailBox *box);

  /* For text. Without a count, its cells are those of its spiral. */
  gint64 (*count_cells) (const SnailJob *job);
  void (*write_text) (const SnailJob *job, SnailWriter *writer);
};

gpointer
snail_job_new (const SnailJobClass *klass, const SnailFormat *format, const SnailFigure *figure);

/* For a lesson or a worksheet, which chooses its own mistakes. Fails for a spiral that is too small
 * to show the turns, or too large to go through in a class. */
gpointer snail_job_new_for_teaching (const SnailJobClass *klass,
                                     const SnailFormat *format,
                                     const SnailFigure *figure,
                                     GError **error);

/* Adds what the painter cannot draw of the last frame. */
void snail_job_add_figure_warnings (const SnailJob *self, GStrvBuilder *warnings);
