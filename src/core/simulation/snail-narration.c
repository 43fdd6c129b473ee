#include "snail-narration.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "snail-grouping.h"

SnailCellName
snail_name_cell (SnailCell cell, int index_base)
{
  SnailCellName name;

  g_snprintf (name.text, sizeof name.text, "(%" PRId64 ", %" PRId64 ")", cell.row + index_base,
              cell.col + index_base);
  return name;
}

char *
snail_name_variant (const SnailSpiral *spiral)
{
  return g_strjoin (", ", _ (snail_corners[spiral->corner].label),
                    spiral->counterclockwise ? _ ("Counterclockwise") : _ ("Clockwise"),
                    spiral->outward ? _ ("Outward") : _ ("Inward"), NULL);
}

void
snail_narration_set_sentence (SnailNarration *self, const char *reason, const char *action)
{
  char *sentence = g_strjoin (" ", reason, action, NULL);

  g_free (self->sentence);
  self->sentence = sentence;
  self->move_offset = strlen (reason) + 1;
}

static void
set_reason (SnailNarration *self, const char *reason)
{
  snail_narration_set_sentence (self, reason, self->sentence + self->move_offset);
}

/* Each heading has its own words, as languages inflect them. */
static char *
describe_move (const SnailMove *move, int index_base)
{
  SnailCellName next = snail_name_cell (move->next, index_base);
  SnailCell neighbor = snail_cell_move (move->cell, move->heading, 1);

  if (!snail_cells_equal (neighbor, move->next))
    return g_strdup_printf (_ ("The next number goes in %s."), next.text);

  switch (move->heading)
    {
    case SNAIL_HEADING_RIGHT:
      /* Translators: In these four sentences %s is a cell, such as (1, 2). */
      return g_strdup_printf (_ ("Go right to %s."), next.text);
    case SNAIL_HEADING_DOWN:
      return g_strdup_printf (_ ("Go down to %s."), next.text);
    case SNAIL_HEADING_LEFT:
      return g_strdup_printf (_ ("Go left to %s."), next.text);
    default:
      return g_strdup_printf (_ ("Go up to %s."), next.text);
    }
}

/* Each of these three sets the headline, and returns the reason for the move. */

static char *
explain_look_ahead (SnailNarration *self, const SnailMove *move, int index_base)
{
  SnailCellName ahead = snail_name_cell (move->ahead, index_base);

  switch (move->turn)
    {
    case SNAIL_TURN_EDGE:
      self->headline = _ ("At the edge, turn");
      return g_strdup_printf (_ ("Next would be %s, but it is outside the grid."), ahead.text);
    case SNAIL_TURN_FILLED:
      self->headline = _ ("At a filled cell, turn");
      return g_strdup_printf (_ ("Next would be %s, but it is already filled."), ahead.text);
    default:
      self->headline = _ ("Free, so go straight");
      return g_strdup (_ ("The cell ahead is inside the grid and still empty."));
    }
}

static char *
explain_run_lengths (SnailNarration *self, const SnailStepState *state)
{
  gint64 left = state->before.moves_left;
  gint64 next = state->after.moves;

  if (left > 0)
    {
      self->headline = _ ("Stay on this run");
      return g_strdup_printf (
          ngettext ("This run has %s move left.", "This run has %s moves left.", left),
          snail_group_digits (left).text);
    }

  self->headline = _ ("End of the run, so turn");
  return g_strdup_printf (ngettext ("No moves are left, and the next run has %s move.",
                                    "No moves are left, and the next run has %s moves.", next),
                          snail_group_digits (next).text);
}

static char *
explain_boundaries (SnailNarration *self, const SnailStepState *state, int index_base)
{
  static const char *const headlines[SNAIL_N_SIDES][2] = {
    [SNAIL_SIDE_TOP] = { N_ ("Fill the top row"), N_ ("The top row is done") },
    [SNAIL_SIDE_RIGHT] = { N_ ("Fill the right column"), N_ ("The right column is done") },
    [SNAIL_SIDE_BOTTOM] = { N_ ("Fill the bottom row"), N_ ("The bottom row is done") },
    [SNAIL_SIDE_LEFT] = { N_ ("Fill the left column"), N_ ("The left column is done") },
  };
  SnailSide side = state->before.side;
  SnailSide goal = snail_side_ahead (state->move.arrival);
  gboolean is_done = state->move.turn != SNAIL_TURN_NONE;

  self->headline = _ (headlines[side][is_done]);
  if (is_done)
    /* Translators: %s is a variable, such as top, and the number is its new value. */
    return g_strdup_printf (_ ("Its boundary moves in, so %s becomes %" PRId64 "."),
                            snail_side_names[side], state->after.bounds[side] + index_base);

  /* Translators: %s is a variable, such as right, and the number is its value. */
  return g_strdup_printf (_ ("This side runs as far as %s = %" PRId64 "."), snail_side_names[goal],
                          state->before.bounds[goal] + index_base);
}

static SnailNarration
narrate_method (const SnailStepState *state, gint64 n_steps, SnailMethod method, int index_base)
{
  SnailCellName cell = snail_name_cell (state->move.cell, index_base);
  g_autofree char *reason = NULL;
  g_autofree char *action = NULL;
  SnailNarration self = {
    .progress = g_strdup_printf (_ ("Step %s of %s"), snail_group_digits (state->step).text,
                                 snail_group_digits (n_steps).text),
  };

  if (state->step == 0)
    {
      self.headline = _ ("Ready to start");
      self.sentence =
          g_strdup_printf (_ ("The grid is empty. The first number goes in %s."), cell.text);
      return self;
    }

  if (state->move.is_last)
    {
      self.headline = _ ("Done");
      self.sentence =
          method == SNAIL_METHOD_BOUNDARIES
              ? g_strdup (_ ("Every cell is filled, and the boundaries cross."))
              : g_strdup_printf (_ ("Every cell is filled. The last number is in %s."), cell.text);
      return self;
    }

  if (method == SNAIL_METHOD_BOUNDARIES)
    reason = explain_boundaries (&self, state, index_base);
  else if (method == SNAIL_METHOD_RUN_LENGTHS)
    reason = explain_run_lengths (&self, state);
  else
    reason = explain_look_ahead (&self, &state->move, index_base);

  action = describe_move (&state->move, index_base);
  snail_narration_set_sentence (&self, reason, action);
  return self;
}

/* Where a listing or a mistake adds to the method's own words */

static void
narrate_crash (SnailNarration *narration,
               const SnailSimulation *simulation,
               const SnailStepState *state)
{
  const SnailProgramSpec *spec = snail_simulation_get_spec (simulation);
  SnailCell cell = state->crash == SNAIL_CRASH_READ ? state->move.ahead : state->move.next;
  g_autofree char *element =
      state->crash == SNAIL_CRASH_DIRECTION
          ? g_strdup_printf ("d%s[%d]", snail_names_get_row (spec->names), state->after.dir)
          : g_strdup_printf ("a[%" PRId64 "][%" PRId64 "]", cell.row, cell.col);

  /* Translators: These are an element, such as a[0][4], and the name of an error. */
  g_autofree char *reason = g_strdup_printf (_ ("%s does not exist, so the program stops with %s."),
                                             element, snail_simulation_get_error_name (simulation));

  narration->headline = _ ("The program crashes");
  snail_narration_set_sentence (narration, reason, snail_mistake_get_fix (spec->mistake));
}

/* Says so where the tests come to another answer than the picture gives. */
static void
narrate_look (SnailNarration *narration,
              const SnailSimulation *simulation,
              const SnailStepState *state,
              int base)
{
  const SnailMove *move = &state->move;
  SnailCellName ahead = snail_name_cell (move->ahead, base);
  gboolean is_inside =
      snail_spiral_contains (&snail_simulation_get_spec (simulation)->spiral, move->ahead);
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
           snail_simulation_find_write (simulation, move->ahead, state->step) > 0)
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
    set_reason (narration, reason);
}

static void
narrate_side (SnailNarration *narration, SnailMistake mistake, const SnailStepState *state)
{
  const SnailMistakeTraits *traits = snail_mistake_get_traits (mistake);
  SnailHeading heading = state->move.arrival;

  if (traits->after_side != NULL && state->move.turn != SNAIL_TURN_NONE)
    set_reason (narration, _ (state->after.dir == 0 ? traits->after_ring : traits->after_side));
  else if (traits->shows_backward && (heading == SNAIL_HEADING_LEFT || heading == SNAIL_HEADING_UP))
    set_reason (narration, snail_mistake_get_cause (mistake));
}

static void
narrate_mistake (SnailNarration *narration,
                 const SnailSimulation *simulation,
                 const SnailStepState *state,
                 int index_base)
{
  const SnailProgramSpec *spec = snail_simulation_get_spec (simulation);
  const char *harmless_note = snail_simulation_get_harmless_note (simulation);
  const char *cause = snail_mistake_get_cause (spec->mistake);
  const char *fix = snail_mistake_get_fix (spec->mistake);

  if (state->crash == SNAIL_CRASH_ENDLESS)
    {
      narration->headline = _ ("The program never ends");
      snail_narration_set_sentence (narration, cause, fix);
    }
  else if (state->crash != SNAIL_CRASH_NONE)
    {
      narrate_crash (narration, simulation, state);
    }
  else if (state->move.is_last && harmless_note != NULL)
    {
      snail_narration_set_sentence (narration, harmless_note, fix);
    }
  else if (state->move.is_last || state->step == snail_simulation_get_fault_step (simulation))
    {
      narration->headline =
          state->move.is_last ? _ ("The answer is wrong") : _ ("Here it goes wrong");
      snail_narration_set_sentence (narration, cause, fix);
    }
  else if (state->step > 0)
    {
      if (spec->method == SNAIL_METHOD_LOOK_AHEAD)
        narrate_look (narration, simulation, state, index_base);
      else if (spec->method == SNAIL_METHOD_BOUNDARIES)
        narrate_side (narration, spec->mistake, state);

      if (state->overwritten > 0)
        narration->headline = _ ("A number is overwritten");
    }
}

SnailNarration
snail_simulation_narrate (const SnailSimulation *simulation, gint64 step, int index_base)
{
  const SnailProgramSpec *spec = snail_simulation_get_spec (simulation);
  SnailStepState state = snail_simulation_get_state (simulation, step);
  SnailNarration narration =
      narrate_method (&state, snail_simulation_count_steps (simulation), spec->method, index_base);

  /* Beside the code, the lesson of the edge is the test that does not run. */
  if (snail_simulation_get_listing (simulation) != NULL && !state.move.is_last &&
      state.move.turn == SNAIL_TURN_EDGE &&
      !snail_step_state_ran (&state, SNAIL_ROLE_FILLED_TEST, SNAIL_ANY_SIDE) &&
      !snail_mistake_get_traits (spec->mistake)->has_one_test)
    {
      g_autofree char *reason =
          g_strdup_printf (_ ("%s is outside the grid, so that cell is never read."),
                           snail_name_cell (state.move.ahead, index_base).text);

      set_reason (&narration, reason);
    }

  if (spec->mistake != SNAIL_MISTAKE_NONE)
    narrate_mistake (&narration, simulation, &state, index_base);

  return narration;
}

void
snail_narration_clear (SnailNarration *self)
{
  g_clear_pointer (&self->progress, g_free);
  g_clear_pointer (&self->sentence, g_free);
}
