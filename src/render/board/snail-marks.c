#include "snail-marks.h"

#include <math.h>

#include "snail-runs.h"

/* In slide units. */
#define MAX_RING_WIDTH 10

static gboolean
is_same_cell (SnailCell a, SnailCell b)
{
  return a.row == b.row && a.col == b.col;
}

static SnailBox
get_ring_box (const SnailMarks *self, const SnailLayout *layout, SnailCell cell)
{
  SnailBox tile = snail_layout_get_tile (layout, cell);

  return self->enlarged ? snail_box_around (snail_box_center (tile), self->size, self->size) : tile;
}

/* A cell past @side of the grid, grown to hold its coordinates and cut to the room there is. */
static SnailBox
place_outside (const SnailMarks *self, const SnailLayout *layout, SnailHeading side)
{
  gboolean is_beside = snail_heading_is_horizontal (side);
  SnailPoint label = layout->outside_label;
  double start = self->current_box.side[side] + snail_heading_sign (side) * fmax (layout->gap, 3);
  double room = snail_heading_sign (side) * (layout->surround.side[side] - start);
  double tile = self->size - layout->gap;
  double depth = fmin (fmax (tile, is_beside ? label.x : label.y), room);
  double breadth = fmax (tile, is_beside && depth >= label.x ? label.y : label.x);
  SnailBox box = snail_box_around (snail_box_center (self->current_box), breadth, breadth);
  const SnailBox *limit = &layout->surround;

  box.side[snail_heading_rotate (side, 2)] = start;
  box.side[side] = start + snail_heading_sign (side) * depth;

  return snail_box_translate (
      box, fmax (limit->left - box.left, 0) + fmin (limit->right - box.right, 0),
      fmax (limit->top - box.top, 0) + fmin (limit->bottom - box.bottom, 0));
}

/* The cell at which the program turned or crashed. Only looking ahead turns at a cell. */
static gboolean
find_blocker (const SnailProgram *program,
              const SnailMoment *moment,
              SnailCell *cell,
              SnailHeading *side)
{
  gboolean writes = moment->crash == SNAIL_CRASH_WRITE;

  *cell = writes ? moment->move.next : moment->move.ahead;
  *side = writes ? moment->move.heading : moment->move.arrival;

  return writes || moment->crash == SNAIL_CRASH_READ ||
         (snail_program_get_recipe (program)->method == SNAIL_METHOD_LOOK_AHEAD &&
          moment->move.turn != SNAIL_TURN_NONE &&
          (!moment->move.is_last || moment->crash != SNAIL_CRASH_NONE));
}

static gboolean
is_outside (const SnailProgram *program, SnailCell cell)
{
  SnailCell last = snail_program_get_last_cell (program);

  return cell.row < 0 || cell.row > last.row || cell.col < 0 || cell.col > last.col;
}

static void
note_outside_side (const SnailProgram *program, gint64 step, gboolean sides[SNAIL_N_HEADINGS])
{
  SnailMoment moment = snail_program_get_moment (program, step);
  SnailHeading side;
  SnailCell cell;

  if (find_blocker (program, &moment, &cell, &side) && is_outside (program, cell))
    sides[side] = TRUE;
}

void
snail_marks_find_outside_sides (const SnailProgram *program, gboolean sides[SNAIL_N_HEADINGS])
{
  const SnailRecipe *recipe = snail_program_get_recipe (program);

  if (recipe->mistake != SNAIL_MISTAKE_NONE)
    {
      for (gint64 step = 1; step <= snail_program_count_steps (program); step++)
        note_outside_side (program, step, sides);
      return;
    }

  /* The right walk meets the edge only in its first ring. */
  for (gint64 run = 0; run < MIN (snail_runs_count (&recipe->spiral), SNAIL_N_HEADINGS); run++)
    note_outside_side (program, snail_runs_get (&recipe->spiral, run).end_step, sides);
}

static void
place_blocker (SnailMarks *self, const SnailLayout *layout, SnailHeading side, gboolean outside)
{
  if (outside)
    {
      self->blocker = SNAIL_BLOCKER_OUTSIDE;
      self->blocker_box = place_outside (self, layout, side);
      return;
    }

  self->blocker = SNAIL_BLOCKER_INSIDE;
  self->blocker_box = get_ring_box (self, layout, self->blocker_cell);

  /* A floating ring covers the cell that blocks, so a bar stands in its way instead. */
  if (self->enlarged)
    {
      SnailBox around = self->current_box;

      snail_box_push (&around, side, 0.3 * self->size);
      self->blocker_box = snail_box_cut (&around, side, 0.3 * self->size, 0);
    }
}

SnailMarks
snail_marks_find (const SnailFigure *figure, const SnailLayout *layout)
{
  g_autoptr (SnailProgram) program = snail_figure_ref_program (figure);
  SnailMoment moment = snail_figure_get_moment (figure);
  const SnailMove *move = &moment.move;
  SnailMarks self = { .size = snail_layout_get_mark_size (layout), .current = moment.written };
  SnailHeading side;

  /* A finished spiral is left unmarked, unless a panel speaks of its last cell. */
  if (moment.step == 0 || (snail_figure_is_finished (figure) && !snail_figure_has_panel (figure)))
    return self;

  self.enlarged = self.size > layout->cell_size;
  self.ring_width =
      round (fmax (fmin ((self.enlarged ? 0.13 : 0.05) * self.size, MAX_RING_WIDTH * layout->unit),
                   1.5 * layout->density));
  self.inset = self.ring_width + ceil (0.4 * self.ring_width);
  self.current_box = get_ring_box (&self, layout, self.current);
  self.shown = snail_boxes_overlap (
      snail_box_grow (snail_layout_get_cell_box (layout, self.current), 1), layout->visible);

  self.heading = move->heading;
  self.has_arrow =
      !move->is_last && is_same_cell (snail_cell_move (move->cell, move->heading, 1), move->next);

  if (find_blocker (program, &moment, &self.blocker_cell, &side))
    place_blocker (&self, layout, side, is_outside (program, self.blocker_cell));

  return self;
}

gboolean
snail_marks_surround (const SnailMarks *self, SnailCell cell)
{
  return self->shown && !self->enlarged &&
         (is_same_cell (cell, self->current) ||
          (self->blocker == SNAIL_BLOCKER_INSIDE && is_same_cell (cell, self->blocker_cell)));
}

SnailBox
snail_marks_get_reach (const SnailMarks *self)
{
  /* A ring makes ends of the cells beside it, which takes the fillet from the cells beside those.
   */
  SnailBox reach = snail_box_grow (self->current_box, 1.3 * self->size + 2);

  if (self->blocker == SNAIL_BLOCKER_NONE)
    return reach;

  return snail_box_union (
      reach, snail_box_grow (self->blocker_box,
                             (self->blocker == SNAIL_BLOCKER_INSIDE ? 1.3 * self->size : 0) + 2));
}
