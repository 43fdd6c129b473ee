#include "snail-program.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-error.h"
#include "snail-machine.h"

struct _SnailProgram
{
  SnailRecipe recipe;
  SnailListing *listing;
  SnailMachine machine; /* Only its setup is of use once the program is made. */
  SnailCell last_cell;
  gint64 fault_step;
  char *harmless_note;

  /* With a mistake: every step from 0, and for each cell of the array the last that wrote it. */
  GArray *moments;
  gint64 *last_writes;
};

static const SnailMoment *
peek_moment (const SnailProgram *self, gint64 step)
{
  return &g_array_index (self->moments, SnailMoment, step);
}

static SnailCrash
get_crash (const SnailProgram *self)
{
  return self->moments != NULL ? peek_moment (self, self->moments->len - 1)->crash
                               : SNAIL_CRASH_NONE;
}

static void
run (SnailProgram *self)
{
  SnailMachine *machine = &self->machine;
  gsize size = (gsize) (machine->extent.row * machine->extent.col);

  self->moments = g_array_new (FALSE, FALSE, sizeof (SnailMoment));
  self->last_writes = g_new0 (gint64, size);
  machine->cells = g_new (gint64, size);

  snail_machine_clear_array (machine);
  snail_machine_start (machine);
  g_array_append_val (self->moments, machine->now);

  while (!machine->now.move.is_last)
    {
      SnailMoment *now = &machine->now;
      gint64 *last_write;

      snail_machine_step (machine);
      last_write = &self->last_writes[snail_machine_locate (machine, now->written)];
      now->overwritten = *last_write;
      *last_write = now->step;
      self->last_cell.row = MAX (self->last_cell.row, now->written.row);
      self->last_cell.col = MAX (self->last_cell.col, now->written.col);
      g_array_append_val (self->moments, *now);
    }

  g_clear_pointer (&machine->cells, g_free);
}

static gboolean
answers_rightly (const SnailProgram *self)
{
  const SnailSpiral *spiral = &self->recipe.spiral;

  for (gint64 step = 1; step <= snail_spiral_count_cells (spiral); step++)
    if (snail_program_read (self, snail_spiral_cell_of_step (spiral, step),
                            snail_program_count_steps (self)) !=
        snail_spiral_number_of_step (spiral, step))
      return FALSE;

  return get_crash (self) == SNAIL_CRASH_NONE;
}

/* Whether @moment writes the right number in one cell alone, and then goes to the right next. */
static gboolean
goes_rightly (const SnailProgram *self, const SnailMoment *moment)
{
  const SnailSpiral *spiral = &self->recipe.spiral;

  if (moment->step > 0 &&
      (snail_mistake_get_traits (self->recipe.mistake)->spoils_every_write ||
       moment->before.number != snail_spiral_number_of_step (spiral, moment->step)))
    return FALSE;

  return !moment->move.is_last && snail_spiral_contains (spiral, moment->move.next) &&
         snail_spiral_step_of_cell (spiral, moment->move.next) == moment->step + 1;
}

static SnailProgram *
make (const SnailRecipe *recipe)
{
  SnailProgram *self = g_atomic_rc_box_new0 (SnailProgram);
  SnailLoopShape shape = snail_recipe_get_shape (recipe);

  self->recipe = *recipe;
  self->recipe.method = shape.method;
  self->last_cell = (SnailCell){ recipe->spiral.rows - 1, recipe->spiral.cols - 1 };
  self->fault_step = -1;
  snail_machine_init (&self->machine, &recipe->spiral, &shape);
  if (recipe->mistake == SNAIL_MISTAKE_NONE)
    return self;

  run (self);
  if (!answers_rightly (self))
    for (self->fault_step = 0; goes_rightly (self, peek_moment (self, self->fault_step));)
      self->fault_step++;

  return self;
}

/* Where other languages crash, one with no error for it may do anything. */
static gboolean
is_undefined (const SnailProgram *self)
{
  return self->recipe.language != SNAIL_LANGUAGE_NONE &&
         snail_language_get_traits (self->recipe.language)->index_error == NULL &&
         (get_crash (self) != SNAIL_CRASH_NONE ||
          snail_mistake_get_traits (self->recipe.mistake)->reads_outside);
}

/* Whether the listing, which is written in one way only, prints what the recipe's shape does. */
static gboolean
prints_as_shape (const SnailProgram *self)
{
  SnailRecipe unlisted = self->recipe;
  g_autoptr (SnailProgram) other = NULL;

  unlisted.language = SNAIL_LANGUAGE_NONE;
  other = make (&unlisted);

  for (gint64 step = 1; step <= snail_spiral_count_cells (&unlisted.spiral); step++)
    {
      SnailCell cell = snail_spiral_cell_of_step (&unlisted.spiral, step);

      if (snail_program_read (self, cell, snail_program_count_steps (self)) !=
          snail_program_read (other, cell, snail_program_count_steps (other)))
        return FALSE;
    }

  return get_crash (self) == get_crash (other);
}

static char *
write_harmless_note (SnailRecipe recipe)
{
  for (int side = 2; side <= SNAIL_MAX_JUDGE_SIDE; side++)
    {
      g_autoptr (SnailProgram) other = NULL;

      recipe.spiral.rows = recipe.spiral.cols = side;
      other = make (&recipe);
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
check_mistake (const SnailRecipe *recipe, GError **error)
{
  const SnailMistakeTraits *mistake = snail_mistake_get_traits (recipe->mistake);
  const SnailSpiral *spiral = &recipe->spiral;

  if (MAX (spiral->rows, spiral->cols) > SNAIL_MAX_MISTAKE_SIDE)
    {
      g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
                   _ ("A mistake can be run only up to a side of %d"), SNAIL_MAX_MISTAKE_SIDE);
      return FALSE;
    }

  if (mistake->language != SNAIL_LANGUAGE_NONE && recipe->language != SNAIL_LANGUAGE_NONE &&
      recipe->language != mistake->language)
    return refuse (error, _ (mistake->elsewhere));
  if (recipe->shape != NULL ? snail_loop_shape_can_run (recipe->shape, spiral)
                            : snail_mistake_get_method (recipe->mistake) == SNAIL_METHOD_NONE)
    return TRUE;
  if (spiral->outward)
    return refuse (error, _ ("This mistake occurs only in an inward spiral"));
  if (mistake->needs_first_one && spiral->first != 1)
    return refuse (error, _ ("This mistake occurs only where the first number should be 1"));

  return TRUE;
}

SnailProgram *
snail_program_new (const SnailRecipe *recipe, GError **error)
{
  g_autoptr (SnailProgram) self = NULL;

  g_return_val_if_fail (!snail_mistake_spans_cases (recipe->mistake), NULL);

  if (recipe->mistake != SNAIL_MISTAKE_NONE && !check_mistake (recipe, error))
    return NULL;

  self = make (recipe);
  if (is_undefined (self))
    {
      refuse (error, _ ("This mistake goes outside an array, and what C does then is undefined: "
                        "it may crash or seem to work; choose Python or Java"));
      return NULL;
    }

  if (recipe->language != SNAIL_LANGUAGE_NONE)
    {
      if (recipe->shape != NULL && !prints_as_shape (self))
        {
          refuse (error, _ ("No listing in this language prints what the checked program did"));
          return NULL;
        }

      self->listing = snail_listing_new (recipe, error);
      if (self->listing == NULL)
        return NULL;
    }

  if (recipe->mistake != SNAIL_MISTAKE_NONE && self->fault_step < 0)
    self->harmless_note = write_harmless_note (*recipe);

  return g_steal_pointer (&self);
}

char *
snail_program_write_for_judge (const SnailRecipe *recipe, GError **error)
{
  gboolean has_halls = snail_problem_get_form (recipe->problem) == SNAIL_JUDGE_FORM_SEAT;
  gboolean is_odd = snail_problem_get_form (recipe->problem) == SNAIL_JUDGE_FORM_POSITION;
  SnailRecipe sized = *recipe;
  g_autoptr (SnailProgram) self = NULL;

  for (int rows = 1; rows <= SNAIL_MAX_JUDGE_SIDE; rows += is_odd ? 2 : 1)
    for (int cols = 1; cols <= SNAIL_MAX_JUDGE_SIDE; cols++)
      if (rows == cols || has_halls)
        {
          sized.spiral.rows = rows;
          sized.spiral.cols = cols;
          g_clear_pointer (&self, snail_program_unref);
          self = snail_program_new (&sized, error);
          if (self == NULL)
            return NULL;
        }

  return g_strdup (snail_listing_get_source (self->listing));
}

SnailProgram *
snail_program_ref (SnailProgram *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  SnailProgram *self = data;

  g_clear_pointer (&self->listing, snail_listing_free);
  g_clear_pointer (&self->moments, g_array_unref);
  g_free (self->last_writes);
  g_free (self->harmless_note);
}

void
snail_program_unref (SnailProgram *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const SnailRecipe *
snail_program_get_recipe (const SnailProgram *self)
{
  return &self->recipe;
}

const SnailListing *
snail_program_get_listing (const SnailProgram *self)
{
  return self->listing;
}

SnailHeading
snail_program_get_direction (const SnailProgram *self, int dir)
{
  return self->machine.table[dir];
}

SnailSide
snail_program_get_side (const SnailProgram *self, int dir)
{
  return snail_machine_get_side (&self->machine, dir);
}

gint64
snail_program_count_moves (const SnailProgram *self, gint64 run)
{
  return snail_machine_count_moves (&self->machine, run);
}

gint64
snail_program_count_steps (const SnailProgram *self)
{
  return self->moments != NULL ? self->moments->len - 1
                               : snail_spiral_count_cells (&self->recipe.spiral);
}

SnailMoment
snail_program_get_moment (const SnailProgram *self, gint64 step)
{
  g_return_val_if_fail (step >= 0 && step <= snail_program_count_steps (self), (SnailMoment){ 0 });

  return self->moments != NULL
             ? *peek_moment (self, step)
             : snail_machine_compute_step (&self->recipe.spiral, self->recipe.method, step);
}

gint64
snail_program_find_write (const SnailProgram *self, SnailCell cell, gint64 step)
{
  gint64 write;

  if (cell.row < 0 || cell.row > self->last_cell.row || cell.col < 0 ||
      cell.col > self->last_cell.col)
    return 0;

  if (self->moments == NULL)
    {
      write = snail_spiral_step_of_cell (&self->recipe.spiral, cell);
      return write <= step ? write : 0;
    }

  write = self->last_writes[snail_machine_locate (&self->machine, cell)];
  while (write > step)
    write = peek_moment (self, write)->overwritten;

  return write;
}

gint64
snail_program_number_of_step (const SnailProgram *self, gint64 step)
{
  gint64 first =
      self->moments != NULL ? peek_moment (self, 0)->before.number : self->recipe.spiral.first;

  return first + step - 1;
}

gint64
snail_program_read (const SnailProgram *self, SnailCell cell, gint64 step)
{
  gint64 write = snail_program_find_write (self, cell, step);

  return write > 0 ? snail_program_number_of_step (self, write) : self->machine.empty;
}

int
snail_program_get_number_width (const SnailProgram *self)
{
  SnailSpiral numbers = self->recipe.spiral;

  /* They run from the mark of an empty cell, or else the first number, to the last one written. */
  if (self->moments != NULL)
    {
      numbers.first = MIN (numbers.first, self->machine.empty);
      numbers.rows = 1;
      numbers.cols =
          snail_program_number_of_step (self, snail_program_count_steps (self)) - numbers.first + 1;
    }

  return snail_spiral_number_width (&numbers);
}

SnailCell
snail_program_get_last_cell (const SnailProgram *self)
{
  return self->last_cell;
}

gint64
snail_program_get_fault_step (const SnailProgram *self)
{
  return self->fault_step;
}

const char *
snail_program_get_harmless_note (const SnailProgram *self)
{
  return self->harmless_note;
}

const char *
snail_program_get_error_name (const SnailProgram *self)
{
  SnailLanguage language = self->recipe.language;

  if (get_crash (self) == SNAIL_CRASH_NONE)
    return NULL;

  /* With no listing, it is that of the first language whose indices behave as the program's do. */
  while (language == SNAIL_LANGUAGE_NONE ||
         snail_language_get_traits (language)->wraps != self->machine.shape.wraps)
    language++;

  return snail_language_get_traits (language)->index_error;
}

/* A step in words: the method's own, changed where a listing or a mistake adds to them */

static void
narrate_crash (SnailNarration *narration, const SnailProgram *self, const SnailMoment *moment)
{
  SnailCell cell = moment->crash == SNAIL_CRASH_READ ? moment->move.ahead : moment->move.next;
  g_autofree char *element =
      moment->crash == SNAIL_CRASH_DIRECTION
          ? g_strdup_printf ("d%s[%d]", snail_names_get_row (self->recipe.names), moment->after.dir)
          : g_strdup_printf ("a[%" PRId64 "][%" PRId64 "]", cell.row, cell.col);

  /* Translators: These are an element, such as a[0][4], and the name of an error. */
  g_autofree char *reason = g_strdup_printf (_ ("%s does not exist, so the program stops with %s."),
                                             element, snail_program_get_error_name (self));

  narration->headline = _ ("The program crashes");
  snail_narration_set_sentence (narration, reason, snail_mistake_get_mend (self->recipe.mistake));
}

/* Says so where the tests come to another answer than the picture gives. */
static void
narrate_look (SnailNarration *narration,
              const SnailProgram *self,
              const SnailMoment *moment,
              int base)
{
  const SnailMove *move = &moment->move;
  SnailCellName ahead = snail_name_cell (move->ahead, base);
  gboolean is_inside = snail_spiral_contains (&self->recipe.spiral, move->ahead);
  g_autofree char *reason = NULL;

  if (move->turn == SNAIL_TURN_EDGE && is_inside)
    {
      narration->headline = _ ("It turns too soon");
      reason = g_strdup_printf (_ ("%s is inside the grid, but the test refuses it."), ahead.text);
    }
  else if (move->turn == SNAIL_TURN_NONE && !is_inside)
    {
      narration->headline = _ ("It misses the edge");
      reason =
          g_strdup_printf (_ ("%s is outside the grid, but the test lets it pass."), ahead.text);
    }
  else if (move->turn == SNAIL_TURN_NONE &&
           snail_program_find_write (self, move->ahead, moment->step) > 0)
    {
      narration->headline = _ ("It misses a filled cell");
      reason = g_strdup_printf (_ ("%s is already filled, but the program does not see that."),
                                ahead.text);
    }
  else if (move->turn == SNAIL_TURN_FILLED && (move->ahead.row < 0 || move->ahead.col < 0))
    {
      reason = g_strdup (_ ("Python reads index −1 from the far end, and that cell is filled."));
    }

  if (reason != NULL)
    snail_narration_set_reason (narration, reason);
}

static void
narrate_side (SnailNarration *narration, SnailMistake mistake, const SnailMoment *moment)
{
  const SnailMistakeTraits *traits = snail_mistake_get_traits (mistake);
  SnailHeading heading = moment->move.arrival;

  if (traits->after_side != NULL && moment->move.turn != SNAIL_TURN_NONE)
    snail_narration_set_reason (
        narration, _ (moment->after.dir == 0 ? traits->after_ring : traits->after_side));
  else if (traits->shows_backward && (heading == SNAIL_HEADING_LEFT || heading == SNAIL_HEADING_UP))
    snail_narration_set_reason (narration, snail_mistake_get_cause (mistake));
}

static void
narrate_mistake (SnailNarration *narration,
                 const SnailProgram *self,
                 const SnailMoment *moment,
                 int index_base)
{
  SnailMistake mistake = self->recipe.mistake;

  if (moment->crash == SNAIL_CRASH_ENDLESS)
    {
      narration->headline = _ ("The program never ends");
      snail_narration_set_sentence (narration, snail_mistake_get_cause (mistake),
                                    snail_mistake_get_mend (mistake));
    }
  else if (moment->crash != SNAIL_CRASH_NONE)
    {
      narrate_crash (narration, self, moment);
    }
  else if (moment->move.is_last && self->harmless_note != NULL)
    {
      snail_narration_set_sentence (narration, self->harmless_note,
                                    snail_mistake_get_mend (mistake));
    }
  else if (moment->move.is_last || moment->step == self->fault_step)
    {
      narration->headline =
          moment->move.is_last ? _ ("The answer is wrong") : _ ("Here it goes wrong");
      snail_narration_set_sentence (narration, snail_mistake_get_cause (mistake),
                                    snail_mistake_get_mend (mistake));
    }
  else if (moment->step > 0)
    {
      if (self->recipe.method == SNAIL_METHOD_LOOK_AHEAD)
        narrate_look (narration, self, moment, index_base);
      else if (self->recipe.method == SNAIL_METHOD_BOUNDARIES)
        narrate_side (narration, mistake, moment);

      if (moment->overwritten > 0)
        narration->headline = _ ("A number is overwritten");
    }
}

SnailNarration
snail_program_narrate (const SnailProgram *self, gint64 step, int index_base)
{
  SnailMoment moment = snail_program_get_moment (self, step);
  SnailNarration narration = snail_narrate_moment (&moment, snail_program_count_steps (self),
                                                   self->recipe.method, index_base);

  /* Beside the code, the lesson of the edge is the test that does not run. */
  if (self->listing != NULL && !moment.move.is_last && moment.move.turn == SNAIL_TURN_EDGE &&
      !snail_moment_ran (&moment, SNAIL_ROLE_FILLED_TEST, SNAIL_ANY_SIDE) &&
      !snail_mistake_get_traits (self->recipe.mistake)->has_one_test)
    {
      g_autofree char *reason =
          g_strdup_printf (_ ("%s is outside the grid, so that cell is never read."),
                           snail_name_cell (moment.move.ahead, index_base).text);

      snail_narration_set_reason (&narration, reason);
    }

  if (self->recipe.mistake != SNAIL_MISTAKE_NONE)
    narrate_mistake (&narration, self, &moment, index_base);

  return narration;
}
