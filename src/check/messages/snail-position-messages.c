#include "snail-position-messages.h"

#include <glib/gi18n.h>
#include <inttypes.h>

char *
snail_position_summarize (const SnailPosition *position)
{
  if (position->line == 0)
    return g_strdup (_ ("the grid is right, but the line with the position is missing"));
  if (!position->is_known)
    return g_strdup (_ ("the grid is right, but the position is not inside it"));

  return g_strdup_printf (
      _ ("the grid is right, but the position of %" PRId64 " is “%" PRId64 " %" PRId64 "”"),
      position->sought, position->expected.row, position->expected.col);
}

void
snail_position_explain (SnailSection *section, const SnailPosition *position)
{
  SnailCell found = position->found, expected = position->expected;
  gboolean can_compare = position->line > 0 && position->is_known;

  if (!position->is_wrong)
    {
      if (!position->is_known)
        snail_section_add (
            section, "%s",
            _ ("The position was not checked. Give the judge input to check it too."));
      return;
    }

  if (can_compare)
    snail_section_add (section, _ ("Line %" PRId64 " should be “%" PRId64 " %" PRId64 "”."),
                       position->line, expected.row, expected.col);

  if (can_compare && found.row == expected.row - 1 && found.col == expected.col - 1)
    snail_section_add (
        section, "%s",
        _ ("Your position counts from 0. The judge counts rows and columns from 1."));
  else if (can_compare && found.row == expected.col && found.col == expected.row)
    snail_section_add (section, "%s",
                       _ ("Your position has the column first. The judge wants the row first."));
  else
    snail_section_add (
        section, "%s",
        _ ("After the grid, print the row and the column of the number, counted from 1, on one line."));
}

char *
snail_seat_summarize (const SnailSeat *seat, SnailVerdict verdict)
{
  gboolean is_right = verdict == SNAIL_VERDICT_CORRECT;

  if (seat->n_expected == 1)
    return g_strdup_printf (is_right ? _ ("there is no seat for %" PRId64)
                                     : _ ("there is no seat for %" PRId64 ", so the answer is “0”"),
                            seat->sought);

  return g_strdup_printf (is_right
                              ? _ ("the seat of %" PRId64 " is “%" PRId64 " %" PRId64 "”")
                              : _ ("the seat of %" PRId64 " should be “%" PRId64 " %" PRId64 "”"),
                          seat->sought, seat->expected[0], seat->expected[1]);
}

void
snail_seat_explain (SnailSection *section, const SnailSeat *seat)
{
  const gint64 *found = seat->found, *expected = seat->expected;
  gboolean are_pairs = seat->n_found == 2 && seat->n_expected == 2;

  if (are_pairs && found[0] == expected[1] && found[1] == expected[0])
    snail_section_add (section, "%s",
                       _ ("Your answer has the same two numbers in the other order."));
  else if (are_pairs && found[0] == expected[0] - 1 && found[1] == expected[1] - 1)
    snail_section_add (section, "%s", _ ("Both of your numbers are one too small."));

  snail_section_add (
      section, "%s",
      _ ("The judge wants only the column and then the row from the bottom, counted from 1, or 0 if there is no seat."));
}
