#include "snail-narration.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "snail-grouping.h"
#include "snail-runs.h"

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

/* Follows @reason with the move. Each heading has its own words, as languages inflect them. */
static void
set_sentence (SnailNarration *self, const char *reason, const SnailMove *move, int index_base)
{
  SnailCellName next = snail_name_cell (move->next, index_base);
  g_autofree char *action = NULL;

  switch (move->heading)
    {
    case SNAIL_HEADING_RIGHT:
      /* Translators: In these four sentences %s is a cell, such as (1, 2). */
      action = g_strdup_printf (_ ("Go right to %s."), next.text);
      break;
    case SNAIL_HEADING_DOWN:
      action = g_strdup_printf (_ ("Go down to %s."), next.text);
      break;
    case SNAIL_HEADING_LEFT:
      action = g_strdup_printf (_ ("Go left to %s."), next.text);
      break;
    default:
      action = g_strdup_printf (_ ("Go up to %s."), next.text);
      break;
    }

  self->sentence = g_strjoin (" ", reason, action, NULL);
  self->move_offset = strlen (reason) + 1;
}

static void
narrate_look_ahead (SnailNarration *self,
                    const SnailSpiral *spiral,
                    const SnailMove *move,
                    int index_base)
{
  SnailCellName ahead = snail_name_cell (move->ahead, index_base);
  g_autofree char *reason = NULL;

  if (move->turn == SNAIL_TURN_EDGE)
    reason = g_strdup_printf (_ ("Next would be %s, but it is outside the grid."), ahead.text);
  else if (move->turn == SNAIL_TURN_FILLED)
    reason = g_strdup_printf (_ ("Next would be %s, but it already holds %" PRId64 "."), ahead.text,
                              snail_spiral_number_of_cell (spiral, move->ahead));
  else
    reason = g_strdup (_ ("The cell ahead is inside the grid and still empty."));

  self->headline =
      move->turn == SNAIL_TURN_NONE ? _ ("Free, so go straight") : _ ("Blocked, so turn");
  set_sentence (self, reason, move, index_base);
}

static void
narrate_run_lengths (SnailNarration *self,
                     const SnailSpiral *spiral,
                     const SnailMove *move,
                     int index_base)
{
  g_autofree char *reason = NULL;

  if (move->moves_left > 0)
    {
      self->headline = _ ("Stay on this run");
      reason = g_strdup_printf (
          ngettext ("This run has %s move left.", "This run has %s moves left.", move->moves_left),
          snail_group_digits (move->moves_left).text);
    }
  else
    {
      SnailRun next = snail_runs_get (spiral, move->run + 1);
      gint64 moves = next.end_step - next.start_step;

      self->headline = _ ("End of the run, so turn");
      reason =
          g_strdup_printf (ngettext ("No moves are left, and the next run has %s move.",
                                     "No moves are left, and the next run has %s moves.", moves),
                           snail_group_digits (moves).text);
    }

  set_sentence (self, reason, move, index_base);
}

SnailNarration
snail_narrate (const SnailSpiral *spiral, gint64 step, SnailMethod method, int index_base)
{
  SnailMove move = snail_walk_get_move (spiral, MAX (step, 1));
  SnailCellName cell = snail_name_cell (move.cell, index_base);
  SnailNarration self = {
    .progress = g_strdup_printf (_ ("Step %s of %s"), snail_group_digits (step).text,
                                 snail_group_digits (snail_spiral_count_cells (spiral)).text),
  };

  if (step == 0)
    {
      self.headline = _ ("Ready to start");
      self.sentence =
          g_strdup_printf (_ ("The grid is empty. The first number, %" PRId64 ", goes in %s."),
                           spiral->first, cell.text);
    }
  else if (move.is_last)
    {
      self.headline = _ ("Done");
      self.sentence =
          g_strdup_printf (_ ("Every cell is filled. The last number, %" PRId64 ", is in %s."),
                           snail_spiral_last_number (spiral), cell.text);
    }
  else if (snail_walk_choose_method (spiral, method) == SNAIL_METHOD_LOOK_AHEAD)
    {
      narrate_look_ahead (&self, spiral, &move, index_base);
    }
  else
    {
      narrate_run_lengths (&self, spiral, &move, index_base);
    }

  return self;
}

void
snail_narration_clear (SnailNarration *self)
{
  g_clear_pointer (&self->progress, g_free);
  g_clear_pointer (&self->sentence, g_free);
}
