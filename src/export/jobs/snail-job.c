#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-cairo-drawing.h"
#include "snail-error.h"
#include "snail-grouping.h"
#include "snail-job-private.h"
#include "snail-option.h"
#include "snail-playback.h"

#define MIN_CLASS_SIDE 3
#define MAX_CLASS_SIDE 10

/* In a slide's pixels. Office's footers begin just below. */
#define HEIGHT_ABOVE_FOOTER 1000

gpointer
snail_job_new (const SnailJobClass *klass, const SnailFormat *format, const SnailFigure *figure)
{
  SnailJob *self = g_malloc0 (MAX (klass->size, sizeof (SnailJob)));

  *self = (SnailJob){ format, klass, snail_figure_copy (figure) };
  return self;
}

void
snail_job_free (SnailJob *self)
{
  if (self->klass->clear != NULL)
    self->klass->clear (self);
  snail_figure_clear (&self->figure);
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

gpointer
snail_job_new_for_teaching (const SnailJobClass *klass,
                            const SnailFormat *format,
                            const SnailFigure *figure,
                            GError **error)
{
  const SnailSpiral *spiral = &figure->spiral;
  SnailJob *self;

  if (MIN (spiral->rows, spiral->cols) < MIN_CLASS_SIDE ||
      MAX (spiral->rows, spiral->cols) > MAX_CLASS_SIDE)
    {
      g_set_error (
          error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
          _ ("A lesson or worksheet needs %d to %d rows and columns, and this spiral is %" PRId64
             "×%" PRId64),
          MIN_CLASS_SIDE, MAX_CLASS_SIDE, spiral->rows, spiral->cols);
      return NULL;
    }

  self = snail_job_new (klass, format, figure);
  snail_figure_set (&self->figure, "mistake", "none", NULL);
  return self;
}

void
snail_job_add_figure_warnings (const SnailJob *self, GStrvBuilder *warnings)
{
  SnailFigure figure = snail_job_peek_frame (self, snail_job_count_frames (self) - 1);
  SnailView view = snail_job_get_view (self);
  g_auto (GStrv) sentences = snail_paint_list_warnings (&figure, &view);

  g_strv_builder_addv (warnings, (const char **) sentences);
  if (self->format->is_deck &&
      figure.canvas.width * SNAIL_SLIDE_HEIGHT != figure.canvas.height * SNAIL_SLIDE_WIDTH)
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
snail_job_suggest_name (const SnailJob *self)
{
  const SnailFigure *figure = &self->figure;
  GString *name = g_string_new ("snail");

  if (self->klass->names_size)
    g_string_append_printf (name, "-%" PRId64 "x%" PRId64, figure->spiral.rows,
                            figure->spiral.cols);
  if (self->klass->names_step && snail_figure_shows_mistake (figure))
    g_string_append_printf (name, "-%s", snail_mistakes[figure->style.mistake].name);
  if (self->klass->names_step && !snail_figure_is_finished (figure))
    g_string_append_printf (name, "-step-%" PRId64, figure->step);
  if (self->klass->suffix != NULL)
    g_string_append_printf (name, "-%s", self->klass->suffix);

  if (self->klass->names_code && figure->style.code != SNAIL_LANGUAGE_NONE)
    g_string_append_printf (name, "-%s", snail_languages[figure->style.code].name);

  return g_string_free (g_string_append (name, self->format->extension), FALSE);
}

gint64
snail_job_count_frames (const SnailJob *self)
{
  return self->klass->count_frames != NULL ? self->klass->count_frames (self) : 1;
}

SnailFigure
snail_job_peek_frame (const SnailJob *self, gint64 frame)
{
  return self->klass->peek_frame != NULL ? self->klass->peek_frame (self, frame) : self->figure;
}

/* A listing, too, is laid out as a whole slide. */
static gboolean
is_whole_slide (const SnailJob *self, const SnailFigure *figure)
{
  g_autoptr (SnailSimulation) simulation = snail_figure_ref_simulation (figure);

  return self->klass->fills_slide ||
         (self->klass->draw == NULL && snail_simulation_get_listing (simulation) != NULL);
}

SnailView
snail_job_get_view (const SnailJob *self)
{
  SnailFigure figure = snail_job_peek_frame (self, 0);
  SnailView view = SNAIL_VIEW_INIT (SNAIL_SLIDE_WIDTH, SNAIL_SLIDE_HEIGHT);

  if (self->format->is_deck)
    view.height = is_whole_slide (self, &figure) ? SNAIL_SLIDE_HEIGHT : HEIGHT_ABOVE_FOOTER;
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

  return (SnailFrameWords){ snail_figure_describe_step (&figure),
                            snail_figure_make_notes (&figure) };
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

SnailJob *
snail_job_make_animation (const SnailJob *self, gint64 frame, SnailBox *box)
{
  return self->klass->make_animation != NULL ? self->klass->make_animation (self, frame, box)
                                             : NULL;
}

gint64
snail_job_count_cells (const SnailJob *self)
{
  return self->klass->count_cells != NULL ? self->klass->count_cells (self)
                                          : snail_spiral_count_cells (&self->figure.spiral);
}

void
snail_job_write_text (const SnailJob *self, SnailWriter *writer)
{
  self->klass->write_text (self, writer);
}
