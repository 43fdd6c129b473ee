/* One figure, drawn as a picture or written as a table. */

#include "snail-job-private.h"
#include "snail-playback.h"

static gboolean
is_blank_cb (gconstpointer style, gint64 number)
{
  return snail_style_is_blank (style, number);
}

static void
write_table (const SnailJob *self, SnailWriter *writer)
{
  const SnailFigure *figure = &self->figure;
  g_autoptr (SnailSimulation) simulation = snail_figure_ref_simulation (figure);
  SnailTableMask mask = { is_blank_cb, &figure->style };

  snail_table_write_simulation (simulation, figure->step,
                                figure->style.blanks != NULL ? &mask : NULL,
                                self->format->table_style, writer);
}

/* A table has no panel to say how its mistake ended. */
static void
add_table_warnings (const SnailJob *self, GStrvBuilder *warnings)
{
  const SnailFigure *figure = &self->figure;
  g_autoptr (SnailSimulation) simulation = snail_figure_ref_simulation (figure);
  g_auto (SnailNarration) narration = snail_figure_narrate (figure);
  g_autoptr (GError) error = NULL;

  if (!snail_figure_check_mistake (figure, &error))
    g_strv_builder_add (warnings, error->message);
  else if (snail_simulation_get_harmless_note (simulation) != NULL)
    g_strv_builder_add (warnings, snail_simulation_get_harmless_note (simulation));
  else if (snail_figure_get_state (figure).crash != SNAIL_CRASH_NONE)
    g_strv_builder_add (warnings, narration.sentence);
}

static const SnailJobClass picture_class = {
  .kind = SNAIL_JOB_PICTURE,
  .names_size = TRUE,
  .names_step = TRUE,
  .add_warnings = snail_job_add_figure_warnings,
  .find_natural_view = snail_layout_find_natural_view,
};

static const SnailJobClass table_class = {
  .kind = SNAIL_JOB_TABLE,
  .names_size = TRUE,
  .names_step = TRUE,
  .add_warnings = add_table_warnings,
  .write_text = write_table,
};

SnailJob *
snail_still_job_new (const SnailFormat *format, const SnailFigure *figure)
{
  return snail_job_new ((format->kinds & SNAIL_JOB_TABLE) != 0 ? &table_class : &picture_class,
                        format, figure);
}
