#include "snail-simulation.h"

#include <glib/gi18n.h>

#include "snail-error.h"
#include "snail-machine.h"

struct _SnailSimulation
{
  SnailProgramSpec spec;
  SnailListing *listing;
  SnailMachine machine; /* Only its setup is of use once the program is made. */
  SnailCell last_cell;
  gint64 fault_step;
  char *harmless_note;

  /* With a mistake: every step from 0, and for each cell of the array the last that wrote it. */
  GArray *states;
  gint64 *last_writes;
};

static const SnailStepState *
peek_state (const SnailSimulation *self, gint64 step)
{
  return &g_array_index (self->states, SnailStepState, step);
}

static SnailCrash
get_crash (const SnailSimulation *self)
{
  return self->states != NULL ? peek_state (self, self->states->len - 1)->crash : SNAIL_CRASH_NONE;
}

static void
run (SnailSimulation *self)
{
  SnailMachine *machine = &self->machine;
  gsize size = (gsize) (machine->extent.row * machine->extent.col);

  self->states = g_array_new (FALSE, FALSE, sizeof (SnailStepState));
  self->last_writes = g_new0 (gint64, size);
  machine->cells = g_new (gint64, size);

  snail_machine_clear_array (machine);
  snail_machine_start (machine);
  g_array_append_val (self->states, machine->now);

  while (!machine->now.move.is_last)
    {
      SnailStepState *now = &machine->now;
      gint64 *last_write;

      snail_machine_step (machine);
      last_write = &self->last_writes[snail_machine_locate (machine, now->written)];
      now->overwritten = *last_write;
      *last_write = now->step;
      self->last_cell.row = MAX (self->last_cell.row, now->written.row);
      self->last_cell.col = MAX (self->last_cell.col, now->written.col);
      g_array_append_val (self->states, *now);
    }

  g_clear_pointer (&machine->cells, g_free);
}

static gboolean
answers_rightly (const SnailSimulation *self)
{
  const SnailSpiral *spiral = &self->spec.spiral;

  for (gint64 step = 1; step <= snail_spiral_count_cells (spiral); step++)
    if (snail_simulation_read (self, snail_spiral_cell_of_step (spiral, step),
                               snail_simulation_count_steps (self)) !=
        snail_spiral_number_of_step (spiral, step))
      return FALSE;

  return get_crash (self) == SNAIL_CRASH_NONE;
}

/* Whether @state writes the right number in one cell alone, and then goes to the right next. */
static gboolean
goes_rightly (const SnailSimulation *self, const SnailStepState *state)
{
  const SnailSpiral *spiral = &self->spec.spiral;

  if (state->step > 0 &&
      (snail_mistake_get_traits (self->spec.mistake)->spoils_every_write ||
       state->before.number != snail_spiral_number_of_step (spiral, state->step)))
    return FALSE;

  return !state->move.is_last && snail_spiral_contains (spiral, state->move.next) &&
         snail_spiral_step_of_cell (spiral, state->move.next) == state->step + 1;
}

static SnailSimulation *
make (const SnailProgramSpec *spec)
{
  SnailSimulation *self = g_atomic_rc_box_new0 (SnailSimulation);
  SnailLoopShape shape = snail_program_spec_get_shape (spec);

  self->spec = *spec;
  self->spec.method = shape.method;
  self->last_cell = (SnailCell){ spec->spiral.rows - 1, spec->spiral.cols - 1 };
  self->fault_step = -1;
  snail_machine_init (&self->machine, &spec->spiral, &shape);
  if (spec->mistake == SNAIL_MISTAKE_NONE)
    return self;

  run (self);
  if (!answers_rightly (self))
    for (self->fault_step = 0; goes_rightly (self, peek_state (self, self->fault_step));)
      self->fault_step++;

  return self;
}

/* Where other languages crash, one with no error for it may do anything. */
static gboolean
is_undefined (const SnailSimulation *self)
{
  return self->spec.language != SNAIL_LANGUAGE_NONE &&
         snail_language_get_traits (self->spec.language)->index_error == NULL &&
         (get_crash (self) != SNAIL_CRASH_NONE ||
          snail_mistake_get_traits (self->spec.mistake)->reads_outside);
}

/* Whether the listing, which is written in one way only, prints what the spec's shape does. */
static gboolean
prints_as_shape (const SnailSimulation *self)
{
  SnailProgramSpec unlisted = self->spec;
  g_autoptr (SnailSimulation) other = NULL;

  unlisted.language = SNAIL_LANGUAGE_NONE;
  other = make (&unlisted);

  for (gint64 step = 1; step <= snail_spiral_count_cells (&unlisted.spiral); step++)
    {
      SnailCell cell = snail_spiral_cell_of_step (&unlisted.spiral, step);

      if (snail_simulation_read (self, cell, snail_simulation_count_steps (self)) !=
          snail_simulation_read (other, cell, snail_simulation_count_steps (other)))
        return FALSE;
    }

  return get_crash (self) == get_crash (other);
}

static char *
write_harmless_note (SnailProgramSpec spec)
{
  for (int side = 2; side <= SNAIL_MAX_JUDGE_SIDE; side++)
    {
      g_autoptr (SnailSimulation) other = NULL;

      spec.spiral.rows = spec.spiral.cols = side;
      other = make (&spec);
      if (other->fault_step >= 0)
        return g_strdup_printf (_ ("The mistake is harmless at this size, but not at N = %d."),
                                side);
    }

  return g_strdup (_ ("The mistake is harmless at this size."));
}

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID, message);
  return FALSE;
}

static gboolean
check_mistake (const SnailProgramSpec *spec, GError **error)
{
  const SnailMistakeTraits *mistake = snail_mistake_get_traits (spec->mistake);
  const SnailSpiral *spiral = &spec->spiral;

  if (MAX (spiral->rows, spiral->cols) > SNAIL_MAX_MISTAKE_SIDE)
    {
      g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
                   _ ("A mistake can be run only up to a side of %d"), SNAIL_MAX_MISTAKE_SIDE);
      return FALSE;
    }

  if (mistake->language != SNAIL_LANGUAGE_NONE && spec->language != SNAIL_LANGUAGE_NONE &&
      spec->language != mistake->language)
    return refuse (error, _ (mistake->elsewhere));
  if (spec->shape != NULL ? snail_loop_shape_can_run (spec->shape, spiral)
                          : snail_mistake_get_method (spec->mistake) == SNAIL_METHOD_NONE)
    return TRUE;
  if (spiral->outward)
    return refuse (error, _ ("This mistake occurs only in an inward spiral"));
  if (mistake->needs_first_one && spiral->first != 1)
    return refuse (error, _ ("This mistake occurs only where the first number should be 1"));

  return TRUE;
}

SnailSimulation *
snail_simulation_new (const SnailProgramSpec *spec, GError **error)
{
  g_autoptr (SnailSimulation) self = NULL;

  g_return_val_if_fail (!snail_mistake_spans_cases (spec->mistake), NULL);

  if (spec->mistake != SNAIL_MISTAKE_NONE && !check_mistake (spec, error))
    return NULL;

  self = make (spec);
  if (is_undefined (self))
    {
      refuse (error, _ ("This mistake goes outside an array, and what C does then is undefined: "
                        "it may crash or seem to work; choose Python or Java"));
      return NULL;
    }

  if (spec->language != SNAIL_LANGUAGE_NONE)
    {
      if (spec->shape != NULL && !prints_as_shape (self))
        {
          refuse (error, _ ("No listing in this language prints what the checked program did"));
          return NULL;
        }

      self->listing = snail_listing_new (spec, error);
      if (self->listing == NULL)
        return NULL;
    }

  if (spec->mistake != SNAIL_MISTAKE_NONE && self->fault_step < 0)
    self->harmless_note = write_harmless_note (*spec);

  return g_steal_pointer (&self);
}

char *
snail_simulation_write_for_judge (const SnailProgramSpec *spec, GError **error)
{
  gboolean has_halls = snail_problem_get_form (spec->problem) == SNAIL_JUDGE_FORM_SEAT;
  gboolean is_odd = snail_problem_get_form (spec->problem) == SNAIL_JUDGE_FORM_POSITION;
  SnailProgramSpec sized = *spec;
  g_autoptr (SnailSimulation) self = NULL;

  for (int rows = 1; rows <= SNAIL_MAX_JUDGE_SIDE; rows += is_odd ? 2 : 1)
    for (int cols = 1; cols <= SNAIL_MAX_JUDGE_SIDE; cols++)
      if (rows == cols || has_halls)
        {
          sized.spiral.rows = rows;
          sized.spiral.cols = cols;
          g_clear_pointer (&self, snail_simulation_unref);
          self = snail_simulation_new (&sized, error);
          if (self == NULL)
            return NULL;
        }

  return g_strdup (snail_listing_get_source (self->listing));
}

SnailSimulation *
snail_simulation_ref (SnailSimulation *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  SnailSimulation *self = data;

  g_clear_pointer (&self->listing, snail_listing_free);
  g_clear_pointer (&self->states, g_array_unref);
  g_free (self->last_writes);
  g_free (self->harmless_note);
}

void
snail_simulation_unref (SnailSimulation *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const SnailProgramSpec *
snail_simulation_get_spec (const SnailSimulation *self)
{
  return &self->spec;
}

const SnailListing *
snail_simulation_get_listing (const SnailSimulation *self)
{
  return self->listing;
}

SnailHeading
snail_simulation_get_direction (const SnailSimulation *self, int dir)
{
  return self->machine.table[dir];
}

SnailSide
snail_simulation_get_side (const SnailSimulation *self, int dir)
{
  return snail_machine_get_side (&self->machine, dir);
}

gint64
snail_simulation_count_moves (const SnailSimulation *self, gint64 segment)
{
  return snail_machine_count_moves (&self->machine, segment);
}

gint64
snail_simulation_count_steps (const SnailSimulation *self)
{
  return self->states != NULL ? self->states->len - 1
                              : snail_spiral_count_cells (&self->spec.spiral);
}

SnailStepState
snail_simulation_get_state (const SnailSimulation *self, gint64 step)
{
  g_return_val_if_fail (step >= 0 && step <= snail_simulation_count_steps (self),
                        (SnailStepState){ 0 });

  return self->states != NULL
             ? *peek_state (self, step)
             : snail_machine_compute_step (&self->spec.spiral, self->spec.method, step);
}

gint64
snail_simulation_find_write (const SnailSimulation *self, SnailCell cell, gint64 step)
{
  gint64 write;

  if (cell.row < 0 || cell.row > self->last_cell.row || cell.col < 0 ||
      cell.col > self->last_cell.col)
    return 0;

  if (self->states == NULL)
    {
      write = snail_spiral_step_of_cell (&self->spec.spiral, cell);
      return write <= step ? write : 0;
    }

  write = self->last_writes[snail_machine_locate (&self->machine, cell)];
  while (write > step)
    write = peek_state (self, write)->overwritten;

  return write;
}

gint64
snail_simulation_number_of_step (const SnailSimulation *self, gint64 step)
{
  gint64 first =
      self->states != NULL ? peek_state (self, 0)->before.number : self->spec.spiral.first;

  return first + step - 1;
}

gint64
snail_simulation_read (const SnailSimulation *self, SnailCell cell, gint64 step)
{
  gint64 write = snail_simulation_find_write (self, cell, step);

  return write > 0 ? snail_simulation_number_of_step (self, write) : self->machine.empty;
}

int
snail_simulation_get_number_width (const SnailSimulation *self)
{
  gint64 first = self->spec.spiral.first;
  gint64 least = self->states != NULL ? MIN (first, self->machine.empty) : first;
  gint64 last = snail_simulation_number_of_step (self, snail_simulation_count_steps (self));

  /* Only a faulty program may print the mark of an empty cell. */
  return MAX (snail_number_width (least), snail_number_width (last));
}

SnailCell
snail_simulation_get_last_cell (const SnailSimulation *self)
{
  return self->last_cell;
}

gint64
snail_simulation_get_fault_step (const SnailSimulation *self)
{
  return self->fault_step;
}

const char *
snail_simulation_get_harmless_note (const SnailSimulation *self)
{
  return self->harmless_note;
}

const char *
snail_simulation_get_error_name (const SnailSimulation *self)
{
  SnailLanguage language = self->spec.language;

  if (get_crash (self) == SNAIL_CRASH_NONE || get_crash (self) == SNAIL_CRASH_ENDLESS)
    return NULL;

  /* With no listing, it is that of the first language whose indices behave as the program's do. */
  while (language == SNAIL_LANGUAGE_NONE ||
         snail_language_get_traits (language)->wraps != self->machine.shape.wraps)
    language++;

  return snail_language_get_traits (language)->index_error;
}
