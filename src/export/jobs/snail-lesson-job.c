/* A lesson's slides, a frame each. */

#include <glib/gi18n.h>

#include "snail-job-private.h"
#include "snail-option.h"
#include "snail-playback.h"

/* How long the whole fill plays, as far as a class can follow it. */
#define FILL_SECONDS 12.0
#define MIN_FILL_FPS 2.0
#define MAX_FILL_FPS 5.0

typedef struct
{
  SnailJob job;
  GArray *slides;
} LessonJob;

static void
clear (SnailJob *job)
{
  LessonJob *self = (LessonJob *) job;

  g_clear_pointer (&self->slides, g_array_unref);
}

static const SnailSlide *
get_slide (const SnailJob *job, gint64 frame)
{
  const LessonJob *self = (const LessonJob *) job;

  return &g_array_index (self->slides, SnailSlide, frame);
}

static gint64
count_lesson_frames (const SnailJob *job)
{
  const LessonJob *self = (const LessonJob *) job;

  return self->slides->len;
}

static void
add_lesson_warnings (const SnailJob *job, GStrvBuilder *warnings)
{
  const SnailFigure *figure = &job->figure;
  SnailFigure titled = snail_figure_make (figure->spiral);
  g_auto (GStrv) sentences = NULL;

  titled.style.code = figure->style.code;
  titled.style.title = figure->style.title;

  sentences =
      snail_paint_list_warnings (&titled, &SNAIL_VIEW_INIT (SNAIL_SLIDE_WIDTH, SNAIL_SLIDE_HEIGHT));
  g_strv_builder_addv (warnings, (const char **) sentences);
}

static void
draw_lesson (const SnailJob *job, gint64 frame, const SnailView *view, SnailDrawing *drawing)
{
  snail_draw_slide (drawing, get_slide (job, frame), (int) frame + 1);
}

static SnailFrameWords
make_lesson_words (const SnailJob *job, gint64 frame)
{
  const SnailSlide *slide = get_slide (job, frame);
  g_autofree char *spiral = snail_figure_describe (&slide->figure);

  return (SnailFrameWords){
    slide->kind == SNAIL_SLIDE_NEIGHBORS || slide->kind == SNAIL_SLIDE_DIRECTIONS
        ? g_strdup (_ ("A cell and its four neighbors, each with its change of row and column"))
        : g_strjoin (". ", spiral, slide->title, NULL),
    g_strdup (slide->notes)
  };
}

static SnailJob *
make_lesson_animation (const SnailJob *job, gint64 frame, SnailBox *box)
{
  const SnailSlide *slide = get_slide (job, frame);
  SnailFigure figure = slide->figure;
  double fps = (double) snail_spiral_count_cells (&figure.spiral) / FILL_SECONDS;

  if (!slide->is_animated)
    return NULL;

  *box = snail_slide_get_picture_box ();
  figure.canvas = (SnailCanvasSize){ (int) snail_box_width (*box), (int) snail_box_height (*box) };
  return snail_series_job_new (
      snail_format_for_name ("gif", SNAIL_JOB_SERIES, NULL), &figure,
      (SnailPace){ SNAIL_UNIT_CELL, CLAMP (fps, MIN_FILL_FPS, MAX_FILL_FPS), .has_poster = TRUE });
}

static const SnailJobClass lesson_class = {
  .kind = SNAIL_JOB_LESSON,
  .size = sizeof (LessonJob),
  .clear = clear,
  .fills_slide = TRUE,
  .suffix = "lesson",
  .names_size = TRUE,
  .names_code = TRUE,
  .count_frames = count_lesson_frames,
  .add_warnings = add_lesson_warnings,
  .draw = draw_lesson,
  .make_words = make_lesson_words,
  .make_animation = make_lesson_animation,
};

SnailJob *
snail_lesson_job_new (const SnailFormat *format,
                      const SnailFigure *figure,
                      const SnailLessonPlan *plan,
                      GError **error)
{
  g_autoptr (SnailJob) job = snail_job_new_for_teaching (&lesson_class, format, figure, error);
  GArray *slides = job != NULL ? snail_lesson_new (figure, plan, error) : NULL;

  if (slides == NULL)
    return NULL;

  job->figure.canvas = (SnailCanvasSize){ 0 };
  ((LessonJob *) job)->slides = slides;
  return g_steal_pointer (&job);
}

const SnailSlide *
snail_lesson_job_get_slide (const SnailJob *job, gint64 frame)
{
  g_return_val_if_fail (job->klass == &lesson_class, NULL);

  return get_slide (job, frame);
}
