#include "snail-machine.h"

#include <string.h>

#include "snail-segments.h"

static gboolean
has (const SnailMachine *self, SnailMistake mistake)
{
  return self->shape.mistake == mistake;
}

static gboolean
has_on_axis (const SnailMachine *self, SnailMistake mistake, SnailAxes axis)
{
  return has (self, mistake) && (self->shape.axes == SNAIL_AXES_BOTH || self->shape.axes == axis);
}

static gboolean
note_side (SnailMachine *self, SnailRole role, SnailSide side, gboolean holds)
{
  self->now.ran[side] |= 1U << role;
  self->now.held[side] = (self->now.held[side] & ~(1U << role)) | (guint32) holds << role;
  return holds;
}

static void
note (SnailMachine *self, SnailRole role)
{
  note_side (self, role, SNAIL_ROW_SIDE, FALSE);
  note_side (self, role, SNAIL_COL_SIDE, FALSE);
}

static gboolean
note_test (SnailMachine *self, SnailRole role, gboolean holds)
{
  return note_side (self, role, SNAIL_ANY_SIDE, holds);
}

/* Returns FALSE, as a step does when the program cannot go on. */
static gboolean
crash (SnailMachine *self, SnailCrash kind)
{
  self->now.crash = kind;
  return FALSE;
}

/* Turns @cell into the one that the language would index, and returns whether that exists. */
static gboolean
resolve (const SnailMachine *self, SnailCell *cell)
{
  if (self->shape.wraps)
    {
      cell->row += cell->row < 0 ? self->extent.row : 0;
      cell->col += cell->col < 0 ? self->extent.col : 0;
    }

  return cell->row >= 0 && cell->row < self->extent.row && cell->col >= 0 &&
         cell->col < self->extent.col;
}

/* Look ahead */

static gboolean
is_out_of_bounds (const SnailMachine *self, gint64 index, gint64 size, SnailAxes axis)
{
  if (has_on_axis (self, SNAIL_MISTAKE_BOUND_TOO_LARGE, axis))
    size = self->shape.fixed_bound > 0 ? self->shape.fixed_bound : size + 1;

  return index >= size || index < (has_on_axis (self, SNAIL_MISTAKE_BOUND_TOO_SMALL, axis) ? 1 : 0);
}

static gboolean
test_edge (SnailMachine *self, SnailCell ahead)
{
  return note_side (self, SNAIL_ROLE_EDGE_TEST, SNAIL_ROW_SIDE,
                    is_out_of_bounds (self, ahead.row, self->spiral.rows, SNAIL_AXES_ROWS)) ||
         note_side (self, SNAIL_ROLE_EDGE_TEST, SNAIL_COL_SIDE,
                    is_out_of_bounds (self, ahead.col, self->spiral.cols, SNAIL_AXES_COLS));
}

/* A crash counts as true, so that nothing more is tested. */
static gboolean
test_filled (SnailMachine *self, SnailCell ahead)
{
  gboolean filled = TRUE;

  if (!resolve (self, &ahead))
    crash (self, SNAIL_CRASH_READ);
  else if (self->cells != NULL)
    filled = self->cells[snail_machine_locate (self, ahead)] != self->empty;
  else
    filled = snail_spiral_step_of_cell (&self->spiral, ahead) <= self->now.step;

  return note_test (self, SNAIL_ROLE_FILLED_TEST, filled);
}

static SnailTurn
look (SnailMachine *self)
{
  SnailCell ahead = snail_cell_move (self->now.after.cell, self->table[self->now.after.dir], 1);
  gboolean reads_first = has (self, SNAIL_MISTAKE_FILLED_TEST_FIRST);

  note (self, SNAIL_ROLE_LOOK);
  if (reads_first && test_filled (self, ahead))
    return SNAIL_TURN_FILLED;
  if (test_edge (self, ahead))
    return SNAIL_TURN_EDGE;
  if (!reads_first && !has (self, SNAIL_MISTAKE_NO_FILLED_TEST) && test_filled (self, ahead))
    return SNAIL_TURN_FILLED;
  return SNAIL_TURN_NONE;
}

static void
turn (SnailMachine *self)
{
  SnailVariables *now = &self->now.after;

  note (self, SNAIL_ROLE_TURN);
  now->segment++;
  now->dir++;
  if (!has (self, SNAIL_MISTAKE_NO_WRAP))
    now->dir %= SNAIL_N_HEADINGS;
}

static void
move (SnailMachine *self)
{
  SnailVariables *now = &self->now.after;

  note (self, SNAIL_ROLE_MOVE);
  now->cell = snail_cell_move (now->cell, self->table[now->dir], 1);
  now->number++;
}

static gboolean
step_look_ahead (SnailMachine *self)
{
  SnailVariables *now = &self->now.after;

  if (self->shape.looks_first && now->number + 1 >= self->end)
    return note_test (self, SNAIL_ROLE_LOOP, FALSE);

  for (int n_turns = 0; n_turns == 0 || self->shape.turns_in_loop; n_turns++)
    {
      SnailTurn reason = look (self);

      if (self->now.crash != SNAIL_CRASH_NONE)
        return FALSE;
      if (reason == SNAIL_TURN_NONE)
        break;
      if (n_turns == SNAIL_N_HEADINGS)
        return crash (self, SNAIL_CRASH_ENDLESS);

      if (n_turns == 0)
        self->now.move.turn = reason;
      turn (self);
      if (now->dir == SNAIL_N_HEADINGS)
        return crash (self, SNAIL_CRASH_DIRECTION);
    }

  move (self);
  return note_test (self, SNAIL_ROLE_LOOP, now->number < self->end);
}

/* Run lengths */

gint64
snail_machine_count_moves (const SnailMachine *self, gint64 segment)
{
  SnailSegment right = snail_segments_get (&self->spiral, segment);

  /* Without the third segment of N − 1, each later segment along that axis is one short. */
  gboolean is_short = has (self, SNAIL_MISTAKE_MISSING_RUN) && segment > 0 && segment % 2 == 0;

  return right.end_step - right.start_step - is_short;
}

static gboolean
begin_run (SnailMachine *self)
{
  SnailVariables *now = &self->now.after;

  if (!note_test (self, SNAIL_ROLE_LOOP, now->segment < snail_segments_count (&self->spiral)))
    return FALSE;

  note (self, SNAIL_ROLE_RUN_LENGTH);
  now->moves = now->moves_left = snail_machine_count_moves (self, now->segment);
  return TRUE;
}

static gboolean
step_run_lengths (SnailMachine *self)
{
  SnailVariables *now = &self->now.after;

  if (self->now.step == 1)
    begin_run (self);

  while (!note_test (self, SNAIL_ROLE_RUN_LOOP, now->moves_left > 0))
    {
      turn (self);
      if (!begin_run (self))
        return FALSE;
      self->now.move.turn = SNAIL_TURN_SEGMENT;
    }

  now->moves_left--;
  move (self);
  return TRUE;
}

/* Boundaries */

SnailSide
snail_machine_get_side (const SnailMachine *self, int dir)
{
  /* A loop starts on the side that the loop before it ran into. */
  return snail_side_ahead (self->table[(dir + SNAIL_N_HEADINGS - 1) % SNAIL_N_HEADINGS]);
}

static void
move_bound_in (gint64 bounds[SNAIL_N_SIDES], SnailSide side)
{
  bounds[side] += side == SNAIL_SIDE_TOP || side == SNAIL_SIDE_LEFT ? 1 : -1;
}

static void
shrink (SnailMachine *self, SnailSide side)
{
  note_side (self, SNAIL_ROLE_SIDE_SHRINK, side, FALSE);
  move_bound_in (self->now.after.bounds, side);
}

/* The lesser of the rows and the columns that lie between the boundaries. */
static gint64
measure_rest (const SnailVariables *now)
{
  return 1 + MIN (now->bounds[SNAIL_SIDE_BOTTOM] - now->bounds[SNAIL_SIDE_TOP],
                  now->bounds[SNAIL_SIDE_RIGHT] - now->bounds[SNAIL_SIDE_LEFT]);
}

static gboolean
test_ring (SnailMachine *self)
{
  const SnailVariables *now = &self->now.after;
  gint64 least = has (self, SNAIL_MISTAKE_CENTER_SKIPPED) ? 2 : 1;
  gboolean has_rest = measure_rest (now) >= least;

  if (!self->shape.tests_counter)
    return note_test (self, SNAIL_ROLE_LOOP, has_rest);

  /* Once the boundaries have crossed, nothing more is written, so the count never comes. */
  return note_test (self, SNAIL_ROLE_LOOP, now->number < self->end) &&
         (has_rest || crash (self, SNAIL_CRASH_ENDLESS));
}

static void
begin_side (SnailMachine *self)
{
  SnailVariables *now = &self->now.after;
  gint64 start = now->bounds[snail_side_ahead (snail_heading_rotate (self->table[now->dir], 2))];

  now->side = snail_machine_get_side (self, now->dir);
  now->cell = snail_side_is_row (now->side) ? (SnailCell){ now->bounds[now->side], start }
                                            : (SnailCell){ start, now->bounds[now->side] };
}

static gboolean
test_side (SnailMachine *self)
{
  const SnailVariables *now = &self->now.after;
  SnailSide goal = snail_side_ahead (self->table[now->dir]);
  gint64 beyond = snail_side_measure (goal, now->cell) - now->bounds[goal];
  gboolean is_backward = goal == SNAIL_SIDE_TOP || goal == SNAIL_SIDE_LEFT;
  gboolean is_short = has_on_axis (self, SNAIL_MISTAKE_RANGE_SHORT,
                                   snail_side_is_row (goal) ? SNAIL_AXES_ROWS : SNAIL_AXES_COLS);

  return note_side (self, SNAIL_ROLE_SIDE_LOOP, now->side,
                    is_backward ? beyond >= is_short : beyond <= 0);
}

/* Goes through the loops until one has a cell to write. */
static gboolean
seek_side (SnailMachine *self)
{
  SnailVariables *now = &self->now.after;
  gboolean shrinks_late = has (self, SNAIL_MISTAKE_CORNER_TWICE);

  while (!test_side (self))
    {
      if (!shrinks_late)
        shrink (self, now->side);

      now->segment++;
      now->dir = (now->dir + 1) % SNAIL_N_HEADINGS;

      /* Only in a rectangle can the way back pass over what the way out has filled. */
      if (now->dir == 2 && self->spiral.rows != self->spiral.cols &&
          note_test (self, SNAIL_ROLE_CROSSED_TEST, measure_rest (now) < 1))
        {
          note (self, SNAIL_ROLE_BREAK);
          return FALSE;
        }

      for (int side = 0; shrinks_late && now->dir == 0 && side < SNAIL_N_SIDES; side++)
        shrink (self, side);
      if (now->dir == 0 && !test_ring (self))
        return FALSE;

      begin_side (self);
    }

  return TRUE;
}

static gboolean
step_boundaries (SnailMachine *self)
{
  SnailVariables *now = &self->now.after;

  now->cell = snail_cell_move (now->cell, self->table[now->dir], 1);
  now->number++;
  if (!seek_side (self))
    return FALSE;

  self->now.move.turn =
      now->segment != self->now.before.segment ? SNAIL_TURN_SEGMENT : SNAIL_TURN_NONE;
  return TRUE;
}

/* Any method */

static void
open_state (SnailMachine *self)
{
  SnailStepState *now = &self->now;

  now->before = now->after;
  memset (now->ran, 0, sizeof now->ran);
  memset (now->held, 0, sizeof now->held);
  now->move.turn = SNAIL_TURN_NONE;
}

static void
close_state (SnailMachine *self, gboolean goes_on)
{
  SnailStepState *now = &self->now;
  SnailCell next = now->after.cell;

  if (goes_on && !resolve (self, &next))
    goes_on = crash (self, SNAIL_CRASH_WRITE);

  now->move.cell = now->before.cell;
  now->move.arrival = self->table[now->before.dir];
  now->move.ahead = snail_cell_move (now->move.cell, now->move.arrival, 1);
  now->move.heading = self->table[now->after.dir % SNAIL_N_HEADINGS];
  now->move.next = now->after.cell;
  now->move.is_last = !goes_on;
}

void
snail_machine_start (SnailMachine *self)
{
  gint64 number = self->now.after.number;
  gboolean goes_on = TRUE;

  self->end = (self->shape.tests_counter ? self->spiral.first : number) +
              snail_spiral_count_cells (&self->spiral) - has (self, SNAIL_MISTAKE_STOPS_EARLY);

  open_state (self);
  note (self, SNAIL_ROLE_SETUP);
  note (self, SNAIL_ROLE_DIRECTIONS);

  if (self->shape.method == SNAIL_METHOD_BOUNDARIES)
    {
      begin_side (self);
      goes_on = test_ring (self) && seek_side (self);
    }
  else if (self->shape.steps_in)
    {
      goes_on = !test_filled (self, self->now.after.cell) || crash (self, SNAIL_CRASH_ENDLESS);
    }
  else if (self->shape.method == SNAIL_METHOD_LOOK_AHEAD && !self->shape.looks_first)
    {
      goes_on = note_test (self, SNAIL_ROLE_LOOP, number < self->end);
    }

  close_state (self, goes_on);
}

void
snail_machine_step (SnailMachine *self)
{
  SnailStepState *now = &self->now;

  open_state (self);
  now->step++;
  now->written = now->before.cell;
  if (resolve (self, &now->written) && self->cells != NULL)
    self->cells[snail_machine_locate (self, now->written)] = now->before.number;

  switch (self->shape.method)
    {
    case SNAIL_METHOD_BOUNDARIES:
      note_side (self, SNAIL_ROLE_SIDE_WRITE, now->before.side, FALSE);
      close_state (self, step_boundaries (self));
      break;
    case SNAIL_METHOD_RUN_LENGTHS:
      note (self, now->step == 1 ? SNAIL_ROLE_FIRST_WRITE : SNAIL_ROLE_WRITE);
      close_state (self, step_run_lengths (self));
      break;
    default:
      note (self, SNAIL_ROLE_WRITE);
      close_state (self, step_look_ahead (self));
      break;
    }
}

/* What a program knows before its first step */

/* A program serves every size, so its table is that of a plain square of the same variant. */
static void
fill_table (SnailMachine *self, SnailHeading first)
{
  SnailSpiral square = self->spiral;
  SnailHeading start;

  square.rows = square.cols = 3;
  start = snail_segments_get_heading (&square, 0);

  /* A single line has no sense of its own, and its walk sets out along it without a turn. */
  if (!square.outward && self->shape.method != SNAIL_METHOD_BOUNDARIES && start != first)
    {
      square.counterclockwise = !square.counterclockwise;
      start = first;
    }

  for (int dir = 0; dir < SNAIL_N_HEADINGS; dir++)
    {
      int turns =
          self->shape.mistake == SNAIL_MISTAKE_DIRECTION_ORDER ? self->shape.order[dir] : dir;

      self->table[dir] = snail_heading_rotate (start, square.counterclockwise ? -turns : turns);
    }
}

static gint64
measure_array (const SnailLoopShape *shape, gint64 side)
{
  /* An array that outlives a case is made for the largest. */
  gint64 least = shape->mistake == SNAIL_MISTAKE_ARRAY_KEPT && shape->fixed_bound == 0
                     ? SNAIL_MAX_MISTAKE_SIDE
                     : shape->fixed_bound;

  return MAX (side, least) + shape->spare;
}

void
snail_machine_init (SnailMachine *self, const SnailSpiral *spiral, const SnailLoopShape *shape)
{
  SnailSegment first_segment = snail_segments_get (spiral, 0);
  SnailVariables *variables = &self->now.after;

  *self = (SnailMachine){
    .spiral = *spiral,
    .shape = *shape,
    .extent = { measure_array (shape, spiral->rows), measure_array (shape, spiral->cols) },
    .now.after = {
      .cell = first_segment.start,
      .number = spiral->first,
      .moves = first_segment.end_step - 1,
      .moves_left = first_segment.end_step - 1,
      .bounds = { [SNAIL_SIDE_RIGHT] = spiral->cols - 1, [SNAIL_SIDE_BOTTOM] = spiral->rows - 1 },
    },
  };

  fill_table (self, first_segment.heading);
  variables->side = snail_machine_get_side (self, 0);

  /* Which way an outward spiral sets out depends on its size. */
  while (spiral->outward && self->table[variables->dir] != first_segment.heading)
    variables->dir++;

  /* Looking ahead needs a mark for an empty cell that is none of the numbers. */
  if (shape->mistake == SNAIL_MISTAKE_STARTS_AT_ZERO)
    variables->number = 0;
  else if (shape->method == SNAIL_METHOD_LOOK_AHEAD)
    self->empty = MIN (spiral->first - 1, 0);
}

void
snail_machine_clear_array (SnailMachine *self)
{
  gint64 size = self->extent.row * self->extent.col;
  gint64 empty = self->empty;

  for (gint64 i = 0; i < size; i++)
    self->cells[i] = empty;
}

/* The boundaries are those of the cell's ring, with each side that is done moved in. */
static void
place_on_side (SnailMachine *machine)
{
  SnailVariables *now = &machine->now.after;
  gint64 ring = snail_spiral_ring_of_cell (&machine->spiral, now->cell);

  now->bounds[SNAIL_SIDE_TOP] = now->bounds[SNAIL_SIDE_LEFT] = ring;
  now->bounds[SNAIL_SIDE_BOTTOM] -= ring;
  now->bounds[SNAIL_SIDE_RIGHT] -= ring;

  while (snail_side_measure (now->side, now->cell) != now->bounds[now->side])
    {
      move_bound_in (now->bounds, now->side);
      now->side = snail_machine_get_side (machine, ++now->dir);
    }

  now->segment = SNAIL_N_SIDES * ring + now->dir;
}

static void
place_on_segment (SnailMachine *machine, gint64 step)
{
  SnailVariables *now = &machine->now.after;

  now->segment = snail_segments_find (&machine->spiral, now->cell);
  now->dir = (int) ((now->dir + now->segment) % SNAIL_N_HEADINGS);
  now->moves = snail_machine_count_moves (machine, now->segment);
  now->moves_left = snail_segments_get (&machine->spiral, now->segment).end_step - step;
}

SnailStepState
snail_machine_compute_step (const SnailSpiral *spiral, SnailMethod method, gint64 step)
{
  SnailLoopShape shape = { .method = snail_walk_choose_method (spiral, method) };
  SnailMachine machine;

  snail_machine_init (&machine, spiral, &shape);
  snail_machine_start (&machine);
  if (step == 0)
    return machine.now;

  machine.now.step = step - 1;
  machine.now.after.cell = snail_spiral_cell_of_step (spiral, step);
  machine.now.after.number = snail_spiral_number_of_step (spiral, step);
  if (shape.method == SNAIL_METHOD_BOUNDARIES)
    place_on_side (&machine);
  else
    place_on_segment (&machine, step);

  snail_machine_step (&machine);
  return machine.now;
}
