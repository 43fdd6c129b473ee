#include "snail-job.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <math.h>

#include "snail-comparison.h"
#include "snail-error.h"
#include "snail-format.h"
#include "snail-grouping.h"
#include "snail-judge.h"

/* A vector file grows with every shape, so it holds no more detail than a slide has pixels. */
#define VECTOR_DETAIL ((double) SNAIL_SLIDE_WIDTH * SNAIL_SLIDE_HEIGHT)

SnailJob *
snail_job_new (SnailJobKind kind, const SnailFormat *format, SnailFigure figure)
{
  SnailJob *self = g_new (SnailJob, 1);

  *self = (SnailJob){ .kind = kind,
                      .format = format,
                      .figure = figure,
                      .per = SNAIL_UNIT_RUN,
                      .fps = SNAIL_DEFAULT_FPS };
  return self;
}

void
snail_job_free (SnailJob *self)
{
  snail_figure_clear (&self->figure);
  g_clear_pointer (&self->sizes, g_array_unref);
  g_clear_pointer (&self->answer, snail_case_unref);
  g_free (self);
}

gboolean
snail_job_validate (const SnailJob *self, GError **error)
{
  gint64 n_frames = snail_job_count_frames (self);

  if (self->format->table_style != NULL)
    return snail_limit_text_cells (snail_job_count_cells (self), SNAIL_MAX_TEXT_CELLS, error);
  if (n_frames <= SNAIL_MAX_FRAMES)
    return TRUE;

  g_set_error (
      error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
      _ ("The series would have %s frames, and the limit is %s; use a smaller spiral, or a frame per run or ring"),
      snail_group_digits (n_frames).text, snail_group_digits (SNAIL_MAX_FRAMES).text);
  return FALSE;
}

gint64
snail_job_count_cells (const SnailJob *self)
{
  return self->kind == SNAIL_JOB_JUDGE ? snail_judge_count_cells (self->sizes)
                                       : snail_spiral_count_cells (&self->figure.spiral);
}

gint64
snail_job_count_frames (const SnailJob *self)
{
  return self->kind == SNAIL_JOB_SERIES ? snail_units_count (&self->figure.spiral, self->per) : 1;
}

SnailView
snail_job_get_view (const SnailJob *self)
{
  SnailView view = SNAIL_VIEW_INIT (SNAIL_SLIDE_WIDTH, SNAIL_SLIDE_HEIGHT);

  if (self->figure.canvas.width > 0)
    view = SNAIL_VIEW_INIT (self->figure.canvas.width, self->figure.canvas.height);
  else if (self->kind == SNAIL_JOB_PICTURE)
    view = snail_layout_find_natural_view (&self->figure);

  view.is_scalable = self->format->is_vector;
  if (view.is_scalable)
    view.density = fmax (sqrt ((double) view.width * view.height / VECTOR_DETAIL), 1);

  return view;
}

SnailFigure
snail_job_peek_frame (const SnailJob *self, gint64 frame)
{
  SnailFigure figure = self->figure;

  if (self->kind == SNAIL_JOB_SERIES)
    figure.step = snail_units_get_end (&figure.spiral, self->per, frame);

  return figure;
}

void
snail_job_paint_frame (const SnailJob *self, gint64 frame, const SnailView *view, cairo_t *cr)
{
  SnailFigure figure = snail_job_peek_frame (self, frame);

  if (self->kind == SNAIL_JOB_COMPARISON)
    snail_paint_comparison (cr, self->answer, &figure.style, view);
  else
    snail_paint_figure (cr, &figure, view);
}

GStrv
snail_job_list_warnings (const SnailJob *self)
{
  SnailView view;

  if ((self->kind & (SNAIL_JOB_PICTURE | SNAIL_JOB_SERIES)) == 0)
    return g_new0 (char *, 1);

  view = snail_job_get_view (self);
  return snail_paint_list_warnings (&self->figure, &view);
}

char *
snail_job_suggest_name (const SnailJob *self)
{
  const SnailSpiral *spiral = &self->figure.spiral;
  GString *name = g_string_new ("snail-");

  if (self->kind == SNAIL_JOB_JUDGE)
    g_string_append (name, "output");
  else
    g_string_append_printf (name, "%" PRId64 "x%" PRId64, spiral->rows, spiral->cols);

  if (self->kind == SNAIL_JOB_SERIES)
    g_string_append (name, "-steps");
  else if (self->kind != SNAIL_JOB_JUDGE && !snail_figure_is_finished (&self->figure))
    g_string_append_printf (name, "-step-%" PRId64, self->figure.step);

  return g_string_free (g_string_append (name, self->format->extension), FALSE);
}
