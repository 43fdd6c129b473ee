/* One figure, drawn as a picture or written as a table. */

#include "snail-job-private.h"

typedef struct
{
  SnailJob job;
  SnailFigure figure;
} StillJob;

static const SnailFigure *
get_figure (const SnailJob *job)
{
  return &((const StillJob *) job)->figure;
}

static char *
describe (const SnailJob *job)
{
  return snail_job_describe_figure (get_figure (job));
}

static void
clear (SnailJob *job)
{
  snail_figure_clear (&((StillJob *) job)->figure);
}

static SnailFigure
peek_frame (const SnailJob *job, gint64 frame)
{
  return *get_figure (job);
}

static gint64
count_cells (const SnailJob *job)
{
  return snail_spiral_count_cells (&get_figure (job)->spiral);
}

static gboolean
is_blank_cb (gconstpointer style, gint64 number)
{
  return snail_style_is_blank (style, number);
}

static void
write_text (const SnailJob *job, SnailWriter *writer)
{
  const SnailFigure *figure = get_figure (job);
  g_autoptr (SnailProgram) program = snail_figure_ref_program (figure);
  SnailTableMask mask = { is_blank_cb, &figure->style };

  snail_table_write_program (program, figure->step, figure->style.blanks != NULL ? &mask : NULL,
                             job->format->table_style, writer);
}

/* A table has no panel to say how its mistake ended. */
static void
add_table_warnings (const SnailJob *job, GStrvBuilder *warnings)
{
  const SnailFigure *figure = get_figure (job);
  g_autoptr (SnailProgram) program = snail_figure_ref_program (figure);
  g_auto (SnailNarration) narration = snail_figure_narrate (figure);
  g_autoptr (GError) error = NULL;

  if (!snail_figure_check_mistake (figure, &error))
    g_strv_builder_add (warnings, error->message);
  else if (snail_program_get_harmless_note (program) != NULL)
    g_strv_builder_add (warnings, snail_program_get_harmless_note (program));
  else if (snail_figure_get_moment (figure).crash != SNAIL_CRASH_NONE)
    g_strv_builder_add (warnings, narration.sentence);
}

static const SnailJobClass picture_class = {
  .kind = SNAIL_JOB_PICTURE,
  .describe = describe,
  .clear = clear,
  .add_warnings = snail_job_add_figure_warnings,
  .peek_frame = peek_frame,
  .find_natural_view = snail_layout_find_natural_view,
};

static const SnailJobClass table_class = {
  .kind = SNAIL_JOB_TABLE,
  .describe = describe,
  .clear = clear,
  .add_warnings = add_table_warnings,
  .peek_frame = peek_frame,
  .count_cells = count_cells,
  .write_text = write_text,
};

SnailJob *
snail_still_job_new (const SnailFormat *format, const SnailFigure *figure)
{
  StillJob *self = g_new (StillJob, 1);
  gboolean is_table = (format->kinds & SNAIL_JOB_TABLE) != 0;

  *self = (StillJob){ { is_table ? &table_class : &picture_class, format },
                      snail_figure_copy (figure) };
  return &self->job;
}
