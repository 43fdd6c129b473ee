/* The steps of a figure, as slides, numbered pictures or an animation. */

#include <glib/gi18n.h>
#include <math.h>

#include "snail-grouping.h"
#include "snail-job-private.h"
#include "snail-playback.h"

#define TICKS_PER_SECOND 100.0
#define SPEED_TOLERANCE 0.1

/* Google Slides is reported to play no more than this. */
#define MAX_PORTABLE_FRAMES 1000

typedef struct
{
  SnailJob job;
  SnailPace pace;
  GArray *faulty_steps; /* Where each unit ends, if the figure shows a mistake. */
} SeriesJob;

static void
clear (SnailJob *job)
{
  SeriesJob *self = (SeriesJob *) job;

  g_clear_pointer (&self->faulty_steps, g_array_unref);
}

static gint64
count_series_frames (const SnailJob *job)
{
  const SeriesJob *self = (const SeriesJob *) job;
  gint64 n_units = self->faulty_steps != NULL
                       ? self->faulty_steps->len
                       : snail_units_count (&job->figure.spiral, self->pace.per);

  return n_units + (self->pace.start_empty ? 1 : 0) + (self->pace.has_poster ? 1 : 0);
}

static SnailFigure
peek_series_frame (const SnailJob *job, gint64 frame)
{
  const SeriesJob *self = (const SeriesJob *) job;
  gint64 unit = frame - (self->pace.start_empty ? 1 : 0) - (self->pace.has_poster ? 1 : 0);
  SnailFigure figure = job->figure;

  if (frame == 0 && self->pace.has_poster)
    return figure;

  if (unit < 0)
    figure.step = 0;
  else if (self->faulty_steps != NULL)
    figure.step = g_array_index (self->faulty_steps, gint64, unit);
  else
    figure.step = snail_units_get_end (&figure.spiral, self->pace.per, unit);

  return figure;
}

static void
add_animation_warnings (const SnailJob *job, GStrvBuilder *warnings)
{
  const SeriesJob *self = (const SeriesJob *) job;
  double played = TICKS_PER_SECOND / snail_series_job_get_delay (job);
  gint64 n_frames = count_series_frames (job);
  g_autofree char *speed = g_strdup_printf (
      _ ("A GIF counts hundredths of a second, so this one plays at %.3g frames per second, not %g."),
      played, self->pace.fps);
  g_autofree char *length = g_strdup_printf (
      _ ("The GIF has %s frames, and some slide programs play no more than %s."),
      snail_group_digits (n_frames).text, snail_group_digits (MAX_PORTABLE_FRAMES).text);

  if (fabs (played - self->pace.fps) > SPEED_TOLERANCE * self->pace.fps)
    g_strv_builder_add (warnings, speed);
  if (n_frames > MAX_PORTABLE_FRAMES)
    g_strv_builder_add (warnings, length);
}

static void
add_series_warnings (const SnailJob *job, GStrvBuilder *warnings)
{
  snail_job_add_figure_warnings (job, warnings);
  if (job->format->is_animated)
    add_animation_warnings (job, warnings);
}

static const SnailJobClass series_class = {
  .kind = SNAIL_JOB_SERIES,
  .size = sizeof (SeriesJob),
  .clear = clear,
  .suffix = "steps",
  .names_size = TRUE,
  .names_step = TRUE,
  .count_frames = count_series_frames,
  .add_warnings = add_series_warnings,
  .peek_frame = peek_series_frame,
};

/* A faulty walk has no rings, so four turns count as one. The step that goes wrong is never left
 * out, nor is the last. */
static GArray *
list_faulty_steps (const SnailFigure *figure, SnailUnit per)
{
  g_autoptr (SnailSimulation) simulation = snail_figure_ref_simulation (figure);
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (gint64));
  gint64 last = snail_simulation_count_steps (simulation);

  for (gint64 step = MIN (1, last); step <= last; step++)
    {
      SnailStepState state = snail_simulation_get_state (simulation, step);
      gint64 turns = per == SNAIL_UNIT_RING ? SNAIL_N_HEADINGS : 1;

      if (per == SNAIL_UNIT_CELL || state.after.segment / turns != state.before.segment / turns ||
          step == snail_simulation_get_fault_step (simulation) || step == last)
        g_array_append_val (steps, step);
    }

  return steps;
}

SnailJob *
snail_series_job_new (const SnailFormat *format, const SnailFigure *figure, SnailPace pace)
{
  SeriesJob *self = snail_job_new (&series_class, format, figure);

  self->pace = pace;
  self->job.figure.step = snail_figure_count_steps (figure);
  if (snail_figure_shows_mistake (figure))
    self->faulty_steps = list_faulty_steps (figure, pace.per);

  /* Each slide needs a title to name its step, and without a panel there is no headline. */
  if (format->is_deck && figure->style.title == NULL && !snail_figure_has_panel (figure))
    snail_style_set_title (&self->job.figure.style, _ ("Snail Numbers"), NULL);

  return &self->job;
}

int
snail_series_job_get_delay (const SnailJob *job)
{
  const SeriesJob *self = (const SeriesJob *) job;

  g_return_val_if_fail (job->klass == &series_class, 1);

  return (int) lround (TICKS_PER_SECOND / self->pace.fps);
}
