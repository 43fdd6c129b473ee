/* What a line of the excerpt shows at one step. */

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "snail-listing-private.h"
#include "snail-machine.h"

#define set_value(line, ...) g_snprintf ((line)->value, sizeof (line)->value, __VA_ARGS__)

static gboolean
is_test (SnailRole role)
{
  return role == SNAIL_ROLE_EDGE_TEST || role == SNAIL_ROLE_FILLED_TEST;
}

/* The role of the line that the program crashes on. */
static SnailRole
get_crash_role (const SnailStepState *state)
{
  switch (state->crash)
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
crashes_on (const SnailListing *self, guint index, const SnailStepState *state)
{
  SnailRole role = self->lines[index].role;

  /* A move may take two lines, and then the first one crashes. */
  return state->crash != SNAIL_CRASH_NONE && role == get_crash_role (state) &&
         self->lines[index - 1].role != role;
}

/* The line that wrote this step's number, or 0 on step 0. */
static guint
find_write (const SnailListing *self, const SnailStepState *state)
{
  for (guint i = 0; i < self->n_lines; i++)
    {
      const ExcerptLine *line = &self->lines[i];

      if ((line->role == SNAIL_ROLE_FIRST_WRITE || line->role == SNAIL_ROLE_WRITE ||
           line->role == SNAIL_ROLE_SIDE_WRITE) &&
          snail_step_state_ran (state, line->role, line->side))
        return i;
    }

  return 0;
}

/* The lines above a write ran before it. The state has only what ran after it, so this makes up
 * theirs: that of the step in which the loops came to this write. */
static SnailStepState
look_back (const SnailStepState *state)
{
  SnailStepState earlier = { state->step, state->before, state->before };
  guint32 roles = 1U << SNAIL_ROLE_LOOP | 1U << SNAIL_ROLE_RUN_LENGTH | 1U << SNAIL_ROLE_RUN_LOOP |
                  1U << SNAIL_ROLE_MOVE;

  earlier.before.cell = snail_cell_move (state->before.cell, state->move.arrival, -1);
  earlier.ran[SNAIL_ROW_SIDE] = earlier.ran[SNAIL_COL_SIDE] = roles;
  earlier.ran[state->before.side] |= 1U << SNAIL_ROLE_SIDE_LOOP;
  memcpy (earlier.held, earlier.ran, sizeof earlier.held);
  return earlier;
}

/* Whether a line that ran is one of those that settle where the next number goes, if anywhere. */
static gboolean
decides (const ExcerptLine *source, const SnailStepState *state, gboolean is_above)
{
  gboolean held = snail_step_state_held (state, source->role, source->side);
  gboolean turns = state->move.turn != SNAIL_TURN_NONE;

  if (state->step == 0 || state->crash != SNAIL_CRASH_NONE)
    return FALSE;

  switch (source->role)
    {
    case SNAIL_ROLE_FIRST_WRITE:
    case SNAIL_ROLE_WRITE:
    case SNAIL_ROLE_SIDE_WRITE:
      return state->move.is_last;
    case SNAIL_ROLE_EDGE_TEST:
    case SNAIL_ROLE_FILLED_TEST:
      return !state->move.is_last && (!turns || held);
    case SNAIL_ROLE_TURN:
    case SNAIL_ROLE_SIDE_SHRINK:
      return !state->move.is_last;
    case SNAIL_ROLE_RUN_LOOP:
      return !state->move.is_last && !turns;
    case SNAIL_ROLE_SIDE_LOOP:
      return !state->move.is_last && (is_above ? !turns : held);
    default:
      return FALSE;
    }
}

/* A counting loop shows where it has got to, or that it has nothing to do. */
static void
describe_loop (SnailCodeLine *line,
               const ExcerptLine *source,
               SnailNames names,
               const SnailStepState *state)
{
  const SnailVariables *after = &state->after;

  if (!snail_step_state_held (state, source->role, source->side))
    /* Translators: This stands beside a loop that runs no round. Keep it short. */
    set_value (line, "%s", _ ("skipped"));
  else if (source->role == SNAIL_ROLE_RUN_LOOP)
    set_value (line, "k = %" PRId64, after->moves - after->moves_left - 1);
  else if (source->role == SNAIL_ROLE_LOOP)
    set_value (line, "run = %" PRId64, after->segment);
  else if (snail_side_is_row (source->side))
    set_value (line, "%s = %" PRId64, snail_names_get_col (names), after->cell.col);
  else
    set_value (line, "%s = %" PRId64, snail_names_get_row (names), after->cell.row);
}

static void
describe_sum (SnailCodeLine *line, SnailSide side, SnailCell from, SnailCell to)
{
  gint64 start = snail_side_measure (side, from), end = snail_side_measure (side, to);

  set_value (line, "%" PRId64 " %s %" PRId64 " = %" PRId64, start, end < start ? "−" : "+",
             ABS (end - start), end);
}

static void
describe (SnailCodeLine *line,
          const ExcerptLine *source,
          const SnailProgramSpec *spec,
          const SnailStepState *state)
{
  const SnailVariables *before = &state->before;
  SnailSide side = source->side;
  gboolean held = snail_step_state_held (state, source->role, side);
  const char *truth = snail_language_get_traits (spec->language)->truths[held];

  switch (source->role)
    {
    case SNAIL_ROLE_FIRST_WRITE:
    case SNAIL_ROLE_WRITE:
    case SNAIL_ROLE_SIDE_WRITE:
      set_value (line, "a[%" PRId64 "][%" PRId64 "] = %" PRId64, before->cell.row, before->cell.col,
                 before->number);
      line->value_is_number = TRUE;
      break;
    case SNAIL_ROLE_LOOK:
      describe_sum (line, side, before->cell, state->move.ahead);
      break;
    case SNAIL_ROLE_MOVE:
      describe_sum (line, side, before->cell, state->after.cell);
      break;
    case SNAIL_ROLE_EDGE_TEST:
    case SNAIL_ROLE_FILLED_TEST:
    case SNAIL_ROLE_CROSSED_TEST:
      set_value (line, "%s", truth);
      break;
    case SNAIL_ROLE_TURN:
      set_value (line, "%d → %d", before->dir,
                 spec->method == SNAIL_METHOD_RUN_LENGTHS ? (before->dir + 1) % SNAIL_N_HEADINGS
                                                          : state->after.dir);
      break;
    case SNAIL_ROLE_SIDE_SHRINK:
      /* A faulty program may come by here twice in one step, and this is the first time. */
      set_value (line, "%" PRId64 " → %" PRId64, before->bounds[side],
                 before->bounds[side] +
                     (state->after.bounds[side] > before->bounds[side] ? 1 : -1));
      break;
    case SNAIL_ROLE_RUN_LENGTH:
      set_value (line, "%" PRId64, state->after.moves);
      break;
    case SNAIL_ROLE_LOOP:
      if (spec->method == SNAIL_METHOD_BOUNDARIES)
        set_value (line, "%s", truth);
      else if (spec->method == SNAIL_METHOD_RUN_LENGTHS || !held)
        describe_loop (line, source, spec->names, state);
      break;
    case SNAIL_ROLE_RUN_LOOP:
    case SNAIL_ROLE_SIDE_LOOP:
      describe_loop (line, source, spec->names, state);
      break;
    default:
      break;
    }
}

SnailCodeLine
snail_listing_get_line (const SnailListing *self, guint index, const SnailStepState *state)
{
  const ExcerptLine *source = &self->lines[index];
  SnailCodeLine line = { source->text, source->number, source->faulty };
  gboolean is_above = index < find_write (self, state);
  SnailStepState pass = is_above ? look_back (state) : *state;

  /* Where the outer loop has gone round and ended with no write in it, that round is the one to
   * show. */
  if (source->role == SNAIL_ROLE_LOOP &&
      (snail_step_state_ran (state, SNAIL_ROLE_RUN_LENGTH, SNAIL_ANY_SIDE) ||
       snail_step_state_ran (state, SNAIL_ROLE_SIDE_SHRINK, SNAIL_SIDE_TOP)))
    pass = look_back (state);

  if (crashes_on (self, index, state))
    {
      line.state = SNAIL_CODE_CRASHED;
      set_value (&line, "%s", snail_language_get_traits (self->spec.language)->short_index_error);
    }
  else if (snail_step_state_ran (&pass, source->role, source->side))
    {
      line.state =
          source->has_value && decides (source, state, is_above) ? SNAIL_CODE_LIT : SNAIL_CODE_RAN;
      if (source->has_value)
        describe (&line, source, &self->spec, &pass);
    }
  else if (is_test (source->role) && state->step > 0 && state->crash != SNAIL_CRASH_READ)
    {
      line.state = SNAIL_CODE_NEVER_READ;
      /* Translators: This stands beside the part of a test that is skipped. Keep it short. */
      set_value (&line, "%s", _ ("never read"));
    }
  else if (source->role != SNAIL_ROLE_TEXT && source->role != SNAIL_ROLE_SETUP &&
           source->role != SNAIL_ROLE_DIRECTIONS)
    {
      line.state = SNAIL_CODE_NOT_REACHED;
    }

  return line;
}
