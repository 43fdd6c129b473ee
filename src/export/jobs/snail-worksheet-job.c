/* Pages of exercises, and then their keys. */

#include <glib/gi18n.h>

#include "snail-job-private.h"
#include "snail-playback.h"

typedef struct
{
  SnailJob job;
  SnailPaper paper;
} WorksheetJob;

static gint64
count_worksheet_frames (const SnailJob *job)
{
  return snail_worksheet_count_pages (&job->figure);
}

static void
add_worksheet_warnings (const SnailJob *job, GStrvBuilder *warnings)
{
  const WorksheetJob *self = (const WorksheetJob *) job;
  g_autoptr (GError) error = NULL;

  if (!snail_figure_check_code (&job->figure, &error))
    g_strv_builder_add (warnings, error->message);
  if (!snail_worksheet_fits_numbers (&job->figure, self->paper))
    g_strv_builder_add (warnings, _ ("The numbers are too small to draw at this size."));
}

static void
draw_worksheet (const SnailJob *job, gint64 frame, const SnailView *view, SnailDrawing *drawing)
{
  const WorksheetJob *self = (const WorksheetJob *) job;

  snail_draw_worksheet (drawing, &job->figure, self->paper, (int) frame);
}

static const SnailJobClass worksheet_class = {
  .kind = SNAIL_JOB_WORKSHEET,
  .size = sizeof (WorksheetJob),
  .suffix = "worksheet",
  .names_size = TRUE,
  .names_code = TRUE,
  .count_frames = count_worksheet_frames,
  .add_warnings = add_worksheet_warnings,
  .draw = draw_worksheet,
};

SnailJob *
snail_worksheet_job_new (const SnailFormat *format,
                         const SnailFigure *figure,
                         SnailPaper paper,
                         GError **error)
{
  WorksheetJob *self = snail_job_new_for_teaching (&worksheet_class, format, figure, error);

  if (self == NULL)
    return NULL;

  self->job.figure.canvas = snail_paper_get_size (paper);
  self->paper = paper;
  return &self->job;
}
