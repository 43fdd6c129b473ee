#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-cairo-drawing.h"
#include "snail-error.h"
#include "snail-figure-words.h"
#include "snail-grouping.h"
#include "snail-job-private.h"

#define MIN_CLASS_SIDE 3
#define MAX_CLASS_SIDE 10

void
snail_job_free (SnailJob *self)
{
  if (self->klass->clear != NULL)
    self->klass->clear (self);
  g_free (self);
}

SnailJobKind
snail_job_get_kind (const SnailJob *self)
{
  return self->klass->kind;
}

gboolean
snail_job_is_text (const SnailJob *self)
{
  return self->klass->write_text != NULL;
}

gboolean
snail_job_validate (const SnailJob *self, GError **error)
{
  gint64 n_frames = snail_job_count_frames (self);

  if (snail_job_is_text (self))
    return snail_limit_text_cells (snail_job_count_cells (self), SNAIL_MAX_TEXT_CELLS, error);
  if (n_frames <= SNAIL_MAX_FRAMES)
    return TRUE;

  g_set_error (
      error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
      _ ("The series would have %s frames, and the limit is %s; use a smaller spiral, or a frame per run or ring"),
      snail_group_digits (n_frames).text, snail_group_digits (SNAIL_MAX_FRAMES).text);
  return FALSE;
}

gboolean
snail_job_check_class_size (const SnailSpiral *spiral, GError **error)
{
  if (MIN (spiral->rows, spiral->cols) >= MIN_CLASS_SIDE &&
      MAX (spiral->rows, spiral->cols) <= MAX_CLASS_SIDE)
    return TRUE;

  g_set_error (
      error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
      _ ("A lesson or worksheet needs %d to %d rows and columns, and this spiral is %" PRId64
         "×%" PRId64),
      MIN_CLASS_SIDE, MAX_CLASS_SIDE, spiral->rows, spiral->cols);
  return FALSE;
}

void
snail_job_add_figure_warnings (const SnailJob *self, GStrvBuilder *warnings)
{
  SnailFigure figure = snail_job_peek_frame (self, snail_job_count_frames (self) - 1);
  SnailView view = snail_job_get_view (self);
  g_auto (GStrv) sentences = snail_paint_list_warnings (&figure, &view);

  g_strv_builder_addv (warnings, (const char **) sentences);
  if (self->format->is_deck &&
      figure.canvas.width * view.height != figure.canvas.height * view.width)
    g_strv_builder_add (warnings, _ ("A slide is always 16:9, so the size in pixels is not used."));
}

GStrv
snail_job_list_warnings (const SnailJob *self)
{
  g_autoptr (GStrvBuilder) warnings = g_strv_builder_new ();

  if (self->klass->add_warnings != NULL)
    self->klass->add_warnings (self, warnings);

  return g_strv_builder_end (warnings);
}

char *
snail_job_describe_spiral (const SnailSpiral *spiral)
{
  return g_strdup_printf ("%" PRId64 "x%" PRId64, spiral->rows, spiral->cols);
}

char *
snail_job_describe_figure (const SnailFigure *figure)
{
  g_autofree char *size = snail_job_describe_spiral (&figure->spiral);
  GString *words = g_string_new (size);

  if (snail_figure_shows_mistake (figure))
    g_string_append_printf (words, "-%s", snail_mistakes[figure->style.mistake].name);
  if (!snail_figure_is_finished (figure))
    g_string_append_printf (words, "-step-%" PRId64, figure->step);

  return g_string_free (words, FALSE);
}

char *
snail_job_suggest_name (const SnailJob *self)
{
  g_autofree char *description = self->klass->describe (self);

  return g_strconcat ("snail-", description, self->format->extension, NULL);
}

gint64
snail_job_count_frames (const SnailJob *self)
{
  return self->klass->count_frames != NULL ? self->klass->count_frames (self) : 1;
}

SnailFigure
snail_job_peek_frame (const SnailJob *self, gint64 frame)
{
  return self->klass->peek_frame (self, frame);
}

SnailView
snail_job_get_view (const SnailJob *self)
{
  SnailFigure figure = snail_job_peek_frame (self, 0);
  SnailView view = SNAIL_VIEW_INIT (SNAIL_SLIDE_WIDTH, SNAIL_SLIDE_HEIGHT);

  if (self->format->is_deck)
    view = SNAIL_VIEW_INIT (SNAIL_SLIDE_WIDTH, SNAIL_SLIDE_HEIGHT);
  else if (figure.canvas.width > 0)
    view = SNAIL_VIEW_INIT (figure.canvas.width, figure.canvas.height);
  else if (self->klass->find_natural_view != NULL)
    view = self->klass->find_natural_view (&figure);

  /* A vector file grows with every shape. */
  view.is_scalable = self->format->is_vector;
  if (view.is_scalable)
    snail_view_limit_detail (&view);

  return view;
}

SnailFrameWords
snail_job_make_words (const SnailJob *self, gint64 frame)
{
  SnailFigure figure = snail_job_peek_frame (self, frame);

  if (self->klass->make_words != NULL)
    return self->klass->make_words (self, frame);

  return (SnailFrameWords){ snail_figure_describe (&figure), snail_figure_make_notes (&figure) };
}

void
snail_frame_words_clear (SnailFrameWords *self)
{
  g_clear_pointer (&self->description, g_free);
  g_clear_pointer (&self->notes, g_free);
}

void
snail_job_draw_frame (const SnailJob *self,
                      gint64 frame,
                      const SnailView *view,
                      SnailDrawing *drawing)
{
  SnailFigure figure = snail_job_peek_frame (self, frame);

  if (self->klass->draw != NULL)
    self->klass->draw (self, frame, view, drawing);
  else
    snail_draw_figure (drawing, &figure, view);
}

void
snail_job_paint_frame (const SnailJob *self, gint64 frame, const SnailView *view, cairo_t *cr)
{
  g_auto (SnailCairoDrawing) cairo = snail_cairo_drawing_make (cr);

  snail_job_draw_frame (self, frame, view, &cairo.drawing);
}

gint64
snail_job_count_cells (const SnailJob *self)
{
  return self->klass->count_cells (self);
}

void
snail_job_write_text (const SnailJob *self, SnailWriter *writer)
{
  self->klass->write_text (self, writer);
}
