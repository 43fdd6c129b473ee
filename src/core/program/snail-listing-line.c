/* What a line of the excerpt shows at one step. */

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-listing-private.h"
#include "snail-narration.h"

#define set_value(line, ...) g_snprintf ((line)->value, sizeof (line)->value, __VA_ARGS__)

/* The side that @role is about, or the top if it is about none. */
static SnailSide
get_side (SnailRole role)
{
  return role >= SNAIL_ROLE_SIDE_LOOP ? (role - SNAIL_ROLE_SIDE_LOOP) % SNAIL_N_SIDES : 0;
}

static gboolean
is_test (SnailRole role)
{
  return role == SNAIL_ROLE_EDGE_TEST || role == SNAIL_ROLE_FILLED_TEST;
}

/* The role of the line that the program crashes on. */
static SnailRole
get_crash_role (const SnailMoment *moment)
{
  switch (moment->crash)
    {
    case SNAIL_CRASH_READ:
      return SNAIL_ROLE_FILLED_TEST;
    case SNAIL_CRASH_DIRECTION:
      return SNAIL_ROLE_MOVE;
    default:
      return SNAIL_ROLE_WRITE;
    }
}

static gboolean
crashes_on (const SnailListing *self, guint index, const SnailMoment *moment)
{
  SnailRole role = self->lines[index].role;

  /* A move may take two lines, and then the first one crashes. */
  return moment->crash != SNAIL_CRASH_NONE && role == get_crash_role (moment) &&
         self->lines[index - 1].role != role;
}

/* Whether a line that ran is one of those that settle where the next number goes, if anywhere. */
static gboolean
decides (SnailRole role, const SnailMoment *moment)
{
  gboolean turns = moment->move.turn != SNAIL_TURN_NONE;

  if (moment->step == 0 || moment->crash != SNAIL_CRASH_NONE)
    return FALSE;
  if (moment->move.is_last)
    return role == (snail_moment_ran (moment, SNAIL_ROLE_BREAK) ? SNAIL_ROLE_CROSSED_TEST
                                                                : SNAIL_ROLE_LOOP);

  switch (role - get_side (role))
    {
    case SNAIL_ROLE_EDGE_TEST:
    case SNAIL_ROLE_FILLED_TEST:
      return !turns || snail_moment_held (moment, role);
    case SNAIL_ROLE_TURN:
    case SNAIL_ROLE_SIDE_SHRINK:
      return TRUE;
    case SNAIL_ROLE_RUN_LENGTH:
      return turns;
    case SNAIL_ROLE_RUN_LOOP:
      return !turns;
    case SNAIL_ROLE_SIDE_LOOP:
      return snail_moment_held (moment, role);
    default:
      return FALSE;
    }
}

static void
set_truth (SnailCodeLine *line, SnailLanguage language, gboolean holds)
{
  if (language == SNAIL_LANGUAGE_PYTHON)
    set_value (line, "%s", holds ? "True" : "False");
  else
    set_value (line, "%s", holds ? "true" : "false");
}

/* A counting loop shows where it has got to, or that it is over. */
static void
describe_loop (SnailCodeLine *line, SnailRole role, SnailNames names, const SnailMoment *moment)
{
  const SnailVariables *after = &moment->after;

  if (!snail_moment_held (moment, role))
    /* Translators: This stands beside a loop that has just finished. Keep it short. */
    set_value (line, "%s", _ ("ends"));
  else if (role == SNAIL_ROLE_RUN_LOOP)
    /* Translators: This stands beside a loop, and counts its moves. Keep it short. */
    set_value (line, _ ("%" PRId64 " left"), after->moves_left + 1);
  else if (role == SNAIL_ROLE_LOOP)
    set_value (line, "run = %" PRId64, after->run);
  else if (snail_side_is_row (get_side (role)))
    set_value (line, "%s = %" PRId64, snail_names_get_col (names), after->cell.col);
  else
    set_value (line, "%s = %" PRId64, snail_names_get_row (names), after->cell.row);
}

static void
describe (SnailCodeLine *line, SnailRole role, const SnailRecipe *recipe, const SnailMoment *moment)
{
  SnailSide side = get_side (role);
  gboolean held = snail_moment_held (moment, role);

  switch (role - side)
    {
    case SNAIL_ROLE_FIRST_WRITE:
    case SNAIL_ROLE_WRITE:
    case SNAIL_ROLE_SIDE_WRITE:
      set_value (line, "%" PRId64, moment->before.number);
      line->value_is_number = TRUE;
      break;
    case SNAIL_ROLE_LOOK:
      set_value (line, "%s", snail_name_cell (moment->move.ahead, 0).text);
      break;
    case SNAIL_ROLE_MOVE:
      set_value (line, "%s", snail_name_cell (moment->move.next, 0).text);
      break;
    case SNAIL_ROLE_EDGE_TEST:
    case SNAIL_ROLE_FILLED_TEST:
    case SNAIL_ROLE_CROSSED_TEST:
      set_truth (line, recipe->language, held);
      break;
    case SNAIL_ROLE_TURN:
      set_value (line, "%d → %d", moment->before.dir, moment->after.dir);
      break;
    case SNAIL_ROLE_SIDE_SHRINK:
      set_value (line, "%" PRId64 " → %" PRId64, moment->before.bounds[side],
                 moment->after.bounds[side]);
      break;
    case SNAIL_ROLE_RUN_LENGTH:
      set_value (line, "%" PRId64, moment->after.moves);
      break;
    case SNAIL_ROLE_LOOP:
      if (recipe->method == SNAIL_METHOD_BOUNDARIES)
        set_truth (line, recipe->language, held);
      else if (recipe->method == SNAIL_METHOD_RUN_LENGTHS || !held)
        describe_loop (line, role, recipe->names, moment);
      break;
    case SNAIL_ROLE_RUN_LOOP:
    case SNAIL_ROLE_SIDE_LOOP:
      describe_loop (line, role, recipe->names, moment);
      break;
    default:
      break;
    }
}

SnailCodeLine
snail_listing_get_line (const SnailListing *self, guint index, const SnailMoment *moment)
{
  const SnailExcerptLine *source = &self->lines[index];
  SnailCodeLine line = { .text = source->text, .faulty = source->faulty };

  line.is_second_test = is_test (source->role) && is_test (self->lines[index - 1].role);

  if (crashes_on (self, index, moment))
    {
      /* Java's name for it is too long for the margin, so the narration gives that. */
      line.state = SNAIL_CODE_CRASHED;
      set_value (&line, "%s",
                 self->recipe.language == SNAIL_LANGUAGE_PYTHON ? "IndexError" : "Exception");
    }
  else if (snail_moment_ran (moment, source->role))
    {
      line.state =
          source->has_value && decides (source->role, moment) ? SNAIL_CODE_LIT : SNAIL_CODE_RAN;
      if (source->has_value)
        describe (&line, source->role, &self->recipe, moment);
    }
  else if (is_test (source->role) && moment->step > 0 && moment->crash != SNAIL_CRASH_READ)
    {
      line.state = SNAIL_CODE_NEVER_READ;
      /* Translators: This stands beside the half of a test that is skipped. Keep it short. */
      set_value (&line, "%s", _ ("never read"));
    }
  else if (source->role > SNAIL_ROLE_SETUP)
    {
      line.state = SNAIL_CODE_NOT_REACHED;
    }

  return line;
}
