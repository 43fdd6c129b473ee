/* A page of exercises, and then its key. */

#include <glib/gi18n.h>

#include "snail-job-private.h"

typedef struct
{
  SnailJob job;
  SnailFigure look;
  SnailPaper paper;
} WorksheetJob;

static char *
describe (const SnailJob *job)
{
  g_autofree char *size = snail_job_describe_spiral (&((const WorksheetJob *) job)->look.spiral);

  return g_strconcat (size, "-worksheet", NULL);
}

static void
clear (SnailJob *job)
{
  snail_figure_clear (&((WorksheetJob *) job)->look);
}

static gint64
count_frames (const SnailJob *job)
{
  return 2;
}

static void
add_warnings (const SnailJob *job, GStrvBuilder *warnings)
{
  const WorksheetJob *self = (const WorksheetJob *) job;

  if (!snail_worksheet_fits_numbers (&self->look, self->paper))
    g_strv_builder_add (warnings, _ ("The numbers are too small to draw at this size."));
}

static SnailFigure
peek_frame (const SnailJob *job, gint64 frame)
{
  return ((const WorksheetJob *) job)->look;
}

static void
draw (const SnailJob *job, gint64 frame, const SnailView *view, SnailDrawing *drawing)
{
  const WorksheetJob *self = (const WorksheetJob *) job;

  snail_draw_worksheet (drawing, &self->look, self->paper, frame == 1);
}

static const SnailJobClass worksheet_class = {
  .kind = SNAIL_JOB_WORKSHEET,
  .describe = describe,
  .clear = clear,
  .count_frames = count_frames,
  .add_warnings = add_warnings,
  .peek_frame = peek_frame,
  .draw = draw,
};

SnailJob *
snail_worksheet_job_new (const SnailFormat *format,
                         const SnailFigure *look,
                         SnailPaper paper,
                         GError **error)
{
  WorksheetJob *self;

  if (!snail_job_check_class_size (&look->spiral, error))
    return NULL;

  self = g_new (WorksheetJob, 1);
  *self = (WorksheetJob){ { &worksheet_class, format }, snail_figure_copy (look), paper };
  self->look.canvas = snail_paper_get_size (paper);
  return &self->job;
}
