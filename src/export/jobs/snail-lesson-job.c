/* A lesson's slides, a frame each. */

#include <glib/gi18n.h>

#include "snail-figure-words.h"
#include "snail-job-private.h"
#include "snail-lesson.h"

typedef struct
{
  SnailJob job;
  SnailFigure look;
  GArray *slides;
} LessonJob;

static const SnailSlide *
get_slide (const SnailJob *job, gint64 frame)
{
  return &g_array_index (((const LessonJob *) job)->slides, SnailSlide, frame);
}

static char *
describe (const SnailJob *job)
{
  g_autofree char *size = snail_job_describe_spiral (&((const LessonJob *) job)->look.spiral);

  return g_strconcat (size, "-lesson", NULL);
}

static void
clear (SnailJob *job)
{
  LessonJob *self = (LessonJob *) job;

  snail_figure_clear (&self->look);
  g_array_unref (self->slides);
}

static gint64
count_frames (const SnailJob *job)
{
  return ((const LessonJob *) job)->slides->len;
}

static void
add_warnings (const SnailJob *job, GStrvBuilder *warnings)
{
  const SnailFigure *look = &((const LessonJob *) job)->look;
  SnailFigure titled = get_slide (job, 0)->figure;
  g_auto (GStrv) sentences = NULL;

  titled.style.code = look->style.code;
  titled.style.title = look->style.title;
  titled.style.arrows = FALSE;
  sentences =
      snail_paint_list_warnings (&titled, &SNAIL_VIEW_INIT (SNAIL_SLIDE_WIDTH, SNAIL_SLIDE_HEIGHT));
  g_strv_builder_addv (warnings, (const char **) sentences);
}

static SnailFigure
peek_frame (const SnailJob *job, gint64 frame)
{
  return ((const LessonJob *) job)->look;
}

static void
draw (const SnailJob *job, gint64 frame, const SnailView *view, SnailDrawing *drawing)
{
  snail_draw_slide (drawing, get_slide (job, frame));
}

static SnailFrameWords
make_words (const SnailJob *job, gint64 frame)
{
  const SnailSlide *slide = get_slide (job, frame);
  g_autofree char *figure = snail_figure_describe (&slide->figure);

  return (SnailFrameWords){
    slide->kind == SNAIL_SLIDE_COMPASS
        ? g_strdup (_ ("A cell and its four neighbors, each with its change of row and column"))
        : g_strjoin (". ", figure, slide->title, NULL),
    g_strdup (slide->notes)
  };
}

static const SnailJobClass lesson_class = {
  .kind = SNAIL_JOB_LESSON,
  .describe = describe,
  .clear = clear,
  .count_frames = count_frames,
  .add_warnings = add_warnings,
  .peek_frame = peek_frame,
  .draw = draw,
  .make_words = make_words,
};

SnailJob *
snail_lesson_job_new (const SnailFormat *format, const SnailFigure *look, GError **error)
{
  LessonJob *self;

  if (!snail_job_check_class_size (&look->spiral, error))
    return NULL;

  self = g_new (LessonJob, 1);
  *self =
      (LessonJob){ { &lesson_class, format }, snail_figure_copy (look), snail_lesson_new (look) };
  self->look.canvas = (SnailCanvasSize){ 0 };
  return &self->job;
}
