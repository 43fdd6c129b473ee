#include "snail-mistake.h"

#include <glib/gi18n.h>

#define TRAITS &(const SnailMistakeTraits)

/* clang-format off */
const SnailChoice snail_mistakes[] = {
  [SNAIL_MISTAKE_NONE] = { "none", N_ ("None"), TRAITS { NULL } },
  [SNAIL_MISTAKE_FILLED_TEST_FIRST] = { "filled-test-first", N_ ("Cell Read Before Bounds"), TRAITS {
    N_ ("Mistake: reading the cell before testing the bounds"),
    N_ ("The next cell is read even when it is outside the grid."),
    N_ ("Test the bounds first."),
    { { SNAIL_METHOD_LOOK_AHEAD, SNAIL_VARY_ARRAY | SNAIL_VARY_LAST_LOOK } },
    .reads_outside = TRUE,
  } },
  [SNAIL_MISTAKE_NO_WRAP] = { "no-wrap", N_ ("Direction Not Wrapped"), TRAITS {
    /* xgettext:no-c-format */
    N_ ("Mistake: turning without % 4"),
    N_ ("The fourth turn makes the direction 4, but the table ends at 3."),
    /* xgettext:no-c-format */
    N_ ("Turn with (d + 1) % 4."),
    { { SNAIL_METHOD_LOOK_AHEAD, SNAIL_VARY_WRAPS | SNAIL_VARY_LAST_LOOK } },
    .reads_outside = TRUE,
  } },
  [SNAIL_MISTAKE_NO_FILLED_TEST] = { "no-filled-test", N_ ("No Test for Filled Cells"), TRAITS {
    N_ ("Mistake: not testing for filled cells"),
    N_ ("Only the edge makes the walk turn, so it circles the outer ring."),
    N_ ("Turn at a filled cell too."),
    { { SNAIL_METHOD_LOOK_AHEAD } },
    .has_one_test = TRUE,
  } },
  [SNAIL_MISTAKE_BOUND_TOO_LARGE] = { "bound-too-large", N_ ("Bound Too Large"), TRAITS {
    N_ ("Mistake: a bound that is too large"),
    N_ ("The bounds test lets the walk go past the last row or column."),
    N_ ("An index must be less than the size."),
    { { SNAIL_METHOD_LOOK_AHEAD, SNAIL_VARY_AXES | SNAIL_VARY_BOUND | SNAIL_VARY_ARRAY | SNAIL_VARY_WALK } },
    .needs_spare = TRUE,
  } },
  [SNAIL_MISTAKE_BOUND_TOO_SMALL] = { "bound-too-small", N_ ("Bound Too Small"), TRAITS {
    N_ ("Mistake: a bound that leaves out 0"),
    N_ ("The bounds test takes index 0 for outside, so the walk turns too soon."),
    N_ ("Let index 0 pass."),
    { { SNAIL_METHOD_LOOK_AHEAD, SNAIL_VARY_AXES | SNAIL_VARY_ARRAY | SNAIL_VARY_TURN } },
    /* On one axis alone, the walk goes right for long enough to show where it strays. */
    .listed_axes = SNAIL_AXES_COLS, .may_always_turn = TRUE,
  } },
  [SNAIL_MISTAKE_DIRECTION_ORDER] = { "direction-order", N_ ("Directions Out of Order"), TRAITS {
    N_ ("Mistake: directions in the wrong order"),
    N_ ("The direction table is not in the order of the spiral’s turns."),
    N_ ("List the directions as the walk takes them."),
    { { SNAIL_METHOD_LOOK_AHEAD, SNAIL_VARY_ORDER | SNAIL_VARY_ARRAY | SNAIL_VARY_TURN } },
  } },
  [SNAIL_MISTAKE_STOPS_EARLY] = { "stops-early", N_ ("Loop Stops Early"), TRAITS {
    N_ ("Mistake: stopping one number early"),
    N_ ("The loop ends before the last number is written."),
    N_ ("Let the loop include the last number."),
    { { SNAIL_METHOD_LOOK_AHEAD, SNAIL_VARY_LAST_LOOK } },
  } },
  [SNAIL_MISTAKE_STARTS_AT_ZERO] = { "starts-at-zero", N_ ("Counting From Zero"), TRAITS {
    N_ ("Mistake: counting from 0"),
    N_ ("The first cell gets 0, so it still looks empty."),
    N_ ("Count from 1, or mark empty cells another way."),
    { { SNAIL_METHOD_LOOK_AHEAD, SNAIL_VARY_ARRAY | SNAIL_VARY_TURN } },
    .needs_first_one = TRUE,
  } },
  [SNAIL_MISTAKE_SHARED_ROWS] = { "shared-rows", N_ ("Shared Rows"), TRAITS {
    N_ ("Mistake: every row is the same list"),
    N_ ("Multiplying a list repeats the same row, so a number shows in every row."),
    N_ ("Make each row anew, with a comprehension."),
    { { SNAIL_METHOD_LOOK_AHEAD, SNAIL_VARY_SPARE | SNAIL_VARY_TURN },
      { SNAIL_METHOD_RUN_LENGTHS } },
    .language = SNAIL_LANGUAGE_PYTHON, .spoils_every_write = TRUE,
    .elsewhere = N_ ("Rows are shared in this way only in Python"),
  } },
  [SNAIL_MISTAKE_MISSING_RUN] = { "missing-run", N_ ("A Run Too Few"), TRAITS {
    N_ ("Mistake: shortening the runs too soon"),
    N_ ("The third run is one move short, so the outer ring is never closed."),
    N_ ("Shorten the runs only after the first three."),
    { { SNAIL_METHOD_RUN_LENGTHS } },
  } },
  [SNAIL_MISTAKE_CENTER_SKIPPED] = { "center-skipped", N_ ("Last Ring Skipped"), TRAITS {
    N_ ("Mistake: skipping the last ring"),
    N_ ("The loop ends when two boundaries meet, though there are cells left on them."),
    N_ ("Compare the boundaries with <=, not <."),
    { { SNAIL_METHOD_BOUNDARIES } },
  } },
  [SNAIL_MISTAKE_CORNER_TWICE] = { "corner-twice", N_ ("Corners Written Twice"), TRAITS {
    N_ ("Mistake: writing each corner twice"),
    N_ ("The boundaries move only after the whole ring, so each side starts on a filled corner."),
    N_ ("Move each boundary as soon as its side is done."),
    { { SNAIL_METHOD_BOUNDARIES, SNAIL_VARY_LOOP_TEST } },
    .after_side = N_ ("Its boundary stays where it is."),
    .after_ring = N_ ("Only now do the boundaries move in."),
  } },
  [SNAIL_MISTAKE_RANGE_SHORT] = { "range-short", N_ ("Backward Loops Short"), TRAITS {
    N_ ("Mistake: backward loops that stop short"),
    N_ ("A loop that counts down stops one cell before its boundary."),
    N_ ("Let it include the boundary itself."),
    { { SNAIL_METHOD_BOUNDARIES, SNAIL_VARY_AXES | SNAIL_VARY_LOOP_TEST } },
    .shows_backward = TRUE,
  } },
  { NULL },
};

static const SnailChoice spanning_mistakes[] = {
  { "array-kept", N_ ("Array Not Cleared"), TRAITS {
    N_ ("Mistake: not clearing the array between cases"),
    N_ ("The numbers of one case are still in the array when the next begins."),
    N_ ("Make or clear the array inside the loop over cases."),
    { { SNAIL_METHOD_LOOK_AHEAD, SNAIL_VARY_BOUND | SNAIL_VARY_WRAPS | SNAIL_VARY_TURN | SNAIL_VARY_ENTRY } },
    .missing_line = "$clear_array",
  } },
  { "counter-kept", N_ ("Counter Not Reset"), TRAITS {
    N_ ("Mistake: not resetting the number between cases"),
    N_ ("Each case goes on counting from where the one before it stopped."),
    N_ ("Set the first number inside the loop over cases."),
    { { SNAIL_METHOD_LOOK_AHEAD, SNAIL_VARY_LOOP_TEST | SNAIL_VARY_LAST_LOOK },
      { SNAIL_METHOD_BOUNDARIES, SNAIL_VARY_LOOP_TEST } },
    .missing_line = "num = $first",
  } },
  { "direction-kept", N_ ("Direction Not Reset"), TRAITS {
    N_ ("Mistake: not resetting the direction between cases"),
    N_ ("Each case sets out in the direction in which the one before it ended."),
    N_ ("Set the first direction inside the loop over cases."),
    { { SNAIL_METHOD_LOOK_AHEAD, SNAIL_VARY_ARRAY | SNAIL_VARY_WALK },
      { SNAIL_METHOD_RUN_LENGTHS, SNAIL_VARY_ARRAY } },
    .missing_line = "d = 0",
  } },
};
/* clang-format on */

G_STATIC_ASSERT (G_N_ELEMENTS (snail_mistakes) - 1 == SNAIL_MISTAKE_ARRAY_KEPT);
G_STATIC_ASSERT (G_N_ELEMENTS (spanning_mistakes) == SNAIL_N_MISTAKES - SNAIL_MISTAKE_ARRAY_KEPT);

const SnailChoice *
snail_mistake_get_choice (SnailMistake self)
{
  return snail_mistake_spans_cases (self) ? &spanning_mistakes[self - SNAIL_MISTAKE_ARRAY_KEPT]
                                          : &snail_mistakes[self];
}

SnailMethod
snail_mistake_get_method (SnailMistake self)
{
  const SnailMistakeTraits *traits = snail_mistake_get_traits (self);

  return traits->shapes[1].method == SNAIL_METHOD_NONE ? traits->shapes[0].method
                                                       : SNAIL_METHOD_NONE;
}

const char *
snail_mistake_get_title (SnailMistake self)
{
  return _ (snail_mistake_get_traits (self)->title);
}

const char *
snail_mistake_get_cause (SnailMistake self)
{
  return _ (snail_mistake_get_traits (self)->cause);
}

const char *
snail_mistake_get_fix (SnailMistake self)
{
  return _ (snail_mistake_get_traits (self)->fix);
}
