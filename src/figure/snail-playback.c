#include "snail-playback.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "snail-segments.h"

typedef struct
{
  SnailProgramSpec requested;
  SnailSimulation *simulation;
} SimulationCache;

static void
simulation_cache_free (gpointer data)
{
  SimulationCache *cache = data;

  snail_simulation_unref (cache->simulation);
  g_free (cache);
}

static GPrivate simulation_cache = G_PRIVATE_INIT (simulation_cache_free);

SnailProgramSpec
snail_figure_get_requested_spec (const SnailFigure *self)
{
  const SnailStyle *style = &self->style;

  return (SnailProgramSpec){ self->spiral,   style->explain, style->code,  style->names,
                             style->mistake, style->shape,   self->problem };
}

static gboolean
is_same_spec (const SnailProgramSpec *a, const SnailProgramSpec *b)
{
  return snail_spiral_equal (&a->spiral, &b->spiral) && a->method == b->method &&
         a->language == b->language && a->names == b->names && a->mistake == b->mistake &&
         a->shape == b->shape && a->problem == b->problem;
}

static SnailProgramSpec
without_mistake (SnailProgramSpec spec)
{
  spec.mistake = SNAIL_MISTAKE_NONE;
  spec.shape = NULL;
  return spec;
}

static SnailProgramSpec
without_code (SnailProgramSpec spec)
{
  spec.language = SNAIL_LANGUAGE_NONE;
  return spec;
}

/* A mistake that the checker found matters more than the code, and one that was chosen less. */
static SnailSimulation *
make_nearest_simulation (SnailProgramSpec requested)
{
  const SnailProgramSpec specs[] = {
    requested, requested.shape != NULL ? without_code (requested) : without_mistake (requested),
    without_mistake (requested), without_code (without_mistake (requested))
  };
  SnailSimulation *simulation = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (specs) && simulation == NULL; i++)
    simulation = snail_simulation_new (&specs[i], NULL);

  return simulation;
}

/* Valid until this thread asks about another figure. */
static SnailSimulation *
peek_simulation (const SnailFigure *self)
{
  SnailProgramSpec requested = snail_figure_get_requested_spec (self);
  SimulationCache *cache = g_private_get (&simulation_cache);

  if (cache == NULL || !is_same_spec (&cache->requested, &requested))
    {
      cache = g_new (SimulationCache, 1);
      *cache = (SimulationCache){ requested, make_nearest_simulation (requested) };
      g_private_replace (&simulation_cache, cache);
    }

  return cache->simulation;
}

static const SnailProgramSpec *
get_spec (const SnailFigure *self)
{
  return snail_simulation_get_spec (peek_simulation (self));
}

static gboolean
check_spec (const SnailProgramSpec *spec, GError **error)
{
  g_autoptr (SnailSimulation) simulation = snail_simulation_new (spec, error);

  return simulation != NULL;
}

gboolean
snail_figure_check_mistake (const SnailFigure *self, GError **error)
{
  SnailProgramSpec requested = snail_figure_get_requested_spec (self);

  return get_spec (self)->mistake == requested.mistake || check_spec (&requested, error);
}

gboolean
snail_figure_check_code (const SnailFigure *self, GError **error)
{
  SnailProgramSpec requested = snail_figure_get_requested_spec (self);

  if (get_spec (self)->shape == NULL)
    requested = without_mistake (requested);
  return get_spec (self)->language == requested.language || check_spec (&requested, error);
}

SnailSimulation *
snail_figure_ref_simulation (const SnailFigure *self)
{
  return snail_simulation_ref (peek_simulation (self));
}

gint64
snail_figure_find_fault (const SnailFigure *self)
{
  return snail_simulation_get_fault_step (peek_simulation (self));
}

gboolean
snail_figure_shows_mistake (const SnailFigure *self)
{
  return get_spec (self)->mistake != SNAIL_MISTAKE_NONE;
}

gboolean
snail_figure_can_choose_method (const SnailFigure *self)
{
  return get_spec (self)->shape == NULL &&
         snail_mistake_get_method (get_spec (self)->mistake) == SNAIL_METHOD_NONE;
}

gboolean
snail_figure_has_panel (const SnailFigure *self)
{
  return self->style.explain != SNAIL_METHOD_NONE || self->style.code != SNAIL_LANGUAGE_NONE ||
         snail_figure_shows_mistake (self);
}

gint64
snail_figure_count_steps (const SnailFigure *self)
{
  return self->style.mistake == SNAIL_MISTAKE_NONE
             ? snail_spiral_count_cells (&self->spiral)
             : snail_simulation_count_steps (peek_simulation (self));
}

void
snail_figure_set_size (SnailFigure *self, gint64 rows, gint64 cols)
{
  if (rows == self->spiral.rows && cols == self->spiral.cols)
    return;

  self->spiral.rows = rows;
  self->spiral.cols = cols;
  self->step = snail_figure_count_steps (self);
}

void
snail_figure_carry_step (SnailFigure *self, const SnailFigure *before)
{
  gint64 old_count = snail_figure_count_steps (before);
  gint64 count = snail_figure_count_steps (self);

  if (count != old_count && self->spiral.rows == before->spiral.rows &&
      self->spiral.cols == before->spiral.cols)
    self->step = before->step >= old_count ? count : MIN (before->step, count);
}

static gint64
get_step (const SnailFigure *self)
{
  return MIN (self->step, snail_figure_count_steps (self));
}

gboolean
snail_figure_is_finished (const SnailFigure *self)
{
  return self->step >= snail_figure_count_steps (self);
}

SnailStepState
snail_figure_get_state (const SnailFigure *self)
{
  return snail_simulation_get_state (peek_simulation (self), get_step (self));
}

SnailNarration
snail_figure_narrate (const SnailFigure *self)
{
  const SnailSimulation *simulation = peek_simulation (self);
  SnailNarration narration =
      snail_simulation_narrate (simulation, get_step (self), snail_figure_choose_index_base (self));
  g_autofree char *ending = NULL;

  if (!self->is_question)
    return narration;

  /* Translators: %s is the name of an error, such as IndexError. */
  ending = snail_simulation_get_error_name (simulation) != NULL
               ? g_strdup_printf (_ ("The program gets this far, and stops with %s."),
                                  snail_simulation_get_error_name (simulation))
               : g_strdup (_ ("This is the grid that the program leaves."));
  narration.headline = _ ("What is wrong here?");
  snail_narration_set_sentence (&narration, ending,
                                snail_simulation_get_listing (simulation) != NULL
                                    ? _ ("Which line would you change?")
                                    : _ ("What does it do wrong?"));
  return narration;
}

static gint64
find_faulty_turn (const SnailFigure *self, int direction)
{
  const SnailSimulation *simulation = peek_simulation (self);
  gint64 last = snail_simulation_count_steps (simulation);
  gint64 step = get_step (self) + direction;

  while (step > 0 && step < last &&
         snail_simulation_get_state (simulation, step).move.turn == SNAIL_TURN_NONE)
    step += direction;

  return CLAMP (step, 0, last);
}

gint64
snail_figure_find_next_turn (const SnailFigure *self)
{
  return snail_figure_shows_mistake (self)
             ? find_faulty_turn (self, 1)
             : snail_segments_next_turn (&self->spiral, get_step (self));
}

gint64
snail_figure_find_previous_turn (const SnailFigure *self)
{
  return snail_figure_shows_mistake (self)
             ? find_faulty_turn (self, -1)
             : snail_segments_previous_turn (&self->spiral, get_step (self));
}

SnailCell
snail_figure_get_cell (const SnailFigure *self, gint64 step)
{
  if (step < 1 || step > snail_figure_count_steps (self))
    return snail_spiral_cell_of_step (&self->spiral, 1);
  return snail_simulation_get_state (peek_simulation (self), step).written;
}

gint64
snail_figure_number_of_step (const SnailFigure *self, gint64 step)
{
  return snail_simulation_number_of_step (peek_simulation (self), step);
}

gint64
snail_figure_step_of_number (const SnailFigure *self, gint64 number)
{
  return number - snail_figure_number_of_step (self, 1) + 1;
}

gboolean
snail_figure_read_cell (const SnailFigure *self, SnailCell cell, gint64 *number)
{
  gint64 step = snail_figure_shows_mistake (self)
                    ? snail_simulation_find_write (peek_simulation (self), cell, get_step (self))
                    : snail_spiral_step_of_cell (&self->spiral, cell);

  *number = snail_figure_number_of_step (self, step);
  return step > 0;
}

SnailNumeral
snail_figure_write_number (const SnailFigure *self, gint64 number)
{
  return snail_style_is_blank (&self->style, number) ? SNAIL_NUMERAL_HIDDEN
                                                     : snail_numeral_make (number);
}

int
snail_figure_get_number_width (const SnailFigure *self)
{
  return snail_simulation_get_number_width (peek_simulation (self));
}

int
snail_figure_choose_index_base (const SnailFigure *self)
{
  return get_spec (self)->language != SNAIL_LANGUAGE_NONE ? 0 : self->style.index_base;
}

SnailColorBy
snail_figure_choose_color_by (const SnailFigure *self)
{
  if (snail_figure_shows_mistake (self))
    return SNAIL_COLOR_BY_ORDER;
  if (self->style.color_by == SNAIL_COLOR_BY_ORDER && snail_figure_has_panel (self) &&
      get_spec (self)->method == SNAIL_METHOD_RUN_LENGTHS)
    return SNAIL_COLOR_BY_SEGMENT;
  return self->style.color_by;
}

char *
snail_figure_describe (const SnailFigure *self)
{
  g_autofree char *variant = snail_name_variant (&self->spiral);

  /* Translators: For screen readers. %s is as in "Top Left, Clockwise, Inward". */
  return g_strdup_printf (_ ("Spiral, %" PRId64 " by %" PRId64 ": %s"), self->spiral.rows,
                          self->spiral.cols, variant);
}

static gboolean
hides_step (const SnailFigure *self, gint64 step)
{
  return step > 0 && snail_style_is_blank (&self->style, snail_figure_number_of_step (self, step));
}

char *
snail_figure_name_step (const SnailFigure *self)
{
  g_auto (SnailNarration) narration = snail_figure_narrate (self);
  gint64 step = get_step (self);
  SnailCellName cell =
      snail_name_cell (snail_figure_get_cell (self, step), snail_figure_choose_index_base (self));

  if (!hides_step (self, step) && !hides_step (self, snail_figure_count_steps (self)))
    return g_steal_pointer (&narration.progress);

  /* Translators: Names a step by its cell, such as (1, 2). */
  return step > 0 ? g_strdup_printf (_ ("Step at %s"), cell.text) : NULL;
}

char *
snail_figure_describe_step (const SnailFigure *self)
{
  g_auto (SnailNarration) narration = snail_figure_narrate (self);
  g_autofree char *spiral = snail_figure_describe (self);
  g_autofree char *step = snail_figure_name_step (self);

  return g_strjoin (". ", spiral, step != NULL ? step : narration.headline, narration.sentence,
                    NULL);
}

char *
snail_figure_make_notes (const SnailFigure *self)
{
  g_auto (SnailNarration) narration = snail_figure_narrate (self);
  const char *cause =
      snail_figure_shows_mistake (self) ? snail_mistake_get_cause (self->style.mistake) : NULL;

  /* At some steps the sentence is the cause. */
  if (cause != NULL && strstr (narration.sentence, cause) != NULL)
    cause = NULL;

  return g_strjoin ("\n", narration.headline, narration.sentence, cause, NULL);
}
