/* A program's step in words: the method's own, changed where a listing or a mistake adds to them.
 */

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-program-private.h"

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
  SnailHeading heading = moment->move.arrival;

  if (mistake == SNAIL_MISTAKE_CORNER_TWICE && moment->move.turn != SNAIL_TURN_NONE)
    snail_narration_set_reason (narration, moment->after.dir == 0
                                               ? _ ("Only now do the boundaries move in.")
                                               : _ ("Its boundary stays where it is."));
  else if (mistake == SNAIL_MISTAKE_RANGE_SHORT &&
           (heading == SNAIL_HEADING_LEFT || heading == SNAIL_HEADING_UP))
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
      !snail_moment_ran (&moment, SNAIL_ROLE_FILLED_TEST) &&
      self->recipe.mistake != SNAIL_MISTAKE_NO_FILLED_TEST)
    {
      g_autofree char *reason =
          g_strdup_printf (_ ("%s is outside the grid, so the second test never runs."),
                           snail_name_cell (moment.move.ahead, index_base).text);

      snail_narration_set_reason (&narration, reason);
    }

  if (self->recipe.mistake != SNAIL_MISTAKE_NONE)
    narrate_mistake (&narration, self, &moment, index_base);

  return narration;
}
