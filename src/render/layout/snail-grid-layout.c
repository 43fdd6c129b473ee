/* Fits the grid into its stage, leaving room for the marks of any step, and places those marks. */

#include <math.h>

#include "snail-layout-private.h"
#include "snail-segments.h"

/* The marks */

/* In slide units. */
#define MAX_RING_WIDTH 10
#define MIN_MARK_SIZE 26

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
find_blocker (const SnailSimulation *simulation,
              const SnailStepState *state,
              SnailCell *cell,
              SnailHeading *side)
{
  gboolean writes = state->crash == SNAIL_CRASH_WRITE;

  *cell = writes ? state->move.next : state->move.ahead;
  *side = writes ? state->move.heading : state->move.arrival;

  return writes || state->crash == SNAIL_CRASH_READ ||
         (snail_simulation_get_spec (simulation)->method == SNAIL_METHOD_LOOK_AHEAD &&
          state->move.turn != SNAIL_TURN_NONE &&
          (!state->move.is_last || state->crash != SNAIL_CRASH_NONE));
}

static gboolean
is_outside (const SnailSimulation *simulation, SnailCell cell)
{
  SnailCell last = snail_simulation_get_last_cell (simulation);

  return cell.row < 0 || cell.row > last.row || cell.col < 0 || cell.col > last.col;
}

static void
note_outside_side (const SnailSimulation *simulation, gint64 step, gboolean sides[SNAIL_N_HEADINGS])
{
  SnailStepState state = snail_simulation_get_state (simulation, step);
  SnailHeading side;
  SnailCell cell;

  if (find_blocker (simulation, &state, &cell, &side) && is_outside (simulation, cell))
    sides[side] = TRUE;
}

/* Sets the sides of the grid past which any step of @program marks a cell. */
static void
find_outside_sides (const SnailSimulation *simulation, gboolean sides[SNAIL_N_HEADINGS])
{
  const SnailProgramSpec *spec = snail_simulation_get_spec (simulation);

  if (spec->mistake != SNAIL_MISTAKE_NONE)
    {
      for (gint64 step = 1; step <= snail_simulation_count_steps (simulation); step++)
        note_outside_side (simulation, step, sides);
      return;
    }

  /* The right walk meets the edge only in its first ring. */
  for (gint64 segment = 0; segment < MIN (snail_segments_count (&spec->spiral), SNAIL_N_HEADINGS);
       segment++)
    note_outside_side (simulation, snail_segments_get (&spec->spiral, segment).end_step, sides);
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

/* The cell's own, unless that is too small to see. */
static double
get_mark_size (const SnailLayout *self)
{
  if (self->number_size > 0)
    return self->cell_size;
  return fmax (self->cell_size, fmin (MIN_MARK_SIZE * fmax (self->unit, self->density),
                                      snail_box_width (self->stage) / 12));
}

SnailMarks
snail_marks_find (const SnailFigure *figure, const SnailLayout *layout)
{
  g_autoptr (SnailSimulation) simulation = snail_figure_ref_simulation (figure);
  SnailStepState state = snail_figure_get_state (figure);
  const SnailMove *move = &state.move;
  SnailMarks self = { .size = get_mark_size (layout), .current = state.written };
  SnailHeading side;

  /* A finished spiral is left unmarked, unless a panel speaks of its last cell. */
  if (state.step == 0 || (snail_figure_is_finished (figure) && !snail_figure_has_panel (figure)))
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
  self.has_arrow = !move->is_last &&
                   snail_cells_equal (snail_cell_move (move->cell, move->heading, 1), move->next);

  if (find_blocker (simulation, &state, &self.blocker_cell, &side))
    place_blocker (&self, layout, side, is_outside (simulation, self.blocker_cell));

  return self;
}

gboolean
snail_marks_surround (const SnailMarks *self, SnailCell cell)
{
  return self->shown && !self->enlarged &&
         (snail_cells_equal (cell, self->current) ||
          (self->blocker == SNAIL_BLOCKER_INSIDE && snail_cells_equal (cell, self->blocker_cell)));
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

/* The grid */

/* In slide units. */
#define MAX_GAP 26
#define MAX_RADIUS 38
#define MAX_HAIRLINE 2
#define MAX_EDGE_WIDTH 3
#define MIN_INDEX_SIZE 26
#define MAX_INDEX_SIZE 44
#define LABEL_SIZE 30
#define RIM_BESIDE_CODE 52

/* In points of detail. */
#define MIN_THICKNESS 40
#define MIN_NUMBER_SIZE 7
#define MIN_LABEL_SIZE 11
#define READABLE_NUMBER_SIZE 12
#define MIN_ARROW_CELL 16
#define MIN_ROUNDED_CELL 20
#define MIN_WIDE_GAP_CELL 13
#define ROOMY_CELL 40
#define GAP_FADE_START 8.0
#define GAP_FADE_END 3.5

/* As shares of a cell. */
#define GAP_SHARE 0.09
#define RADIUS_SHARE 0.13
#define HAIRLINE_SHARE 0.008
#define EDGE_SHARE 0.013
#define NUMBER_SIZE_SHARE 0.45
#define OUTSIDE_SHARE 0.8

/* The largest fillet, in gaps, that leaves the joints of a turning cell on the lines of the grid.
 */
#define FILLET_GAPS 1.65

static double
count_digits (gint64 number)
{
  return floor (log10 ((double) MAX (number, 1))) + 1;
}

/* The cell size that fills the stage with this many cells. */
static double
fit_cell_size (const SnailLayout *self, double rows, double cols)
{
  double size = fmin (fmax (snail_box_width (self->stage), 1) / cols,
                      fmax (snail_box_height (self->stage), 1) / rows);

  /* Whole pixels make all cells alike, which is worth a slightly smaller grid. */
  return floor (size) >= 0.94 * size ? floor (size) : size;
}

/* Fills @depths with what the indices take on each side. */
static void
measure_indices (SnailLayout *self, gint64 largest, double depths[SNAIL_N_HEADINGS])
{
  double cell_size = fit_cell_size (self, (double) self->rows + 1, (double) self->cols + 1);

  self->index_size = fmax (CLAMP (0.34 * cell_size, MIN_INDEX_SIZE * self->unit,
                                  (self->code_size > 0 ? LABEL_SIZE : MAX_INDEX_SIZE) * self->unit),
                           fmin (MIN_LABEL_SIZE * self->density, MAX_INDEX_SIZE * self->unit));
  self->index_offset = 0.35 * self->index_size;
  depths[SNAIL_HEADING_LEFT] =
      self->index_offset + count_digits (largest) * SNAIL_DIGIT_WIDTH * self->index_size;
  depths[SNAIL_HEADING_UP] = self->index_offset + 0.9 * self->index_size;
}

static void
size_labels (SnailLayout *self)
{
  double size =
      fmax (LABEL_SIZE * self->unit, fmin (MIN_LABEL_SIZE * self->density, 40 * self->unit));
  double digits = count_digits (self->rows) + count_digits (self->cols);

  /* One character more for a minus sign, and the rest for the punctuation or the name. */
  self->label_size = size;
  self->outside_label = (SnailPoint){ ((digits + 1) * SNAIL_DIGIT_WIDTH + 1.7) * size, 1.6 * size };
  self->boundary_label =
      (SnailPoint){ (count_digits (MAX (self->rows, self->cols)) * SNAIL_DIGIT_WIDTH + 5.4) * size,
                    1.5 * size };
}

/* Deepens @depths on every side where some step marks a cell outside the grid, or a boundary. */
static void
measure_marks (const SnailLayout *self, const SnailFigure *figure, double depths[SNAIL_N_HEADINGS])
{
  g_autoptr (SnailSimulation) simulation = snail_figure_ref_simulation (figure);
  gboolean used[SNAIL_N_HEADINGS] = { FALSE };
  double cell_size;

  find_outside_sides (simulation, used);
  cell_size = fit_cell_size (
      self,
      (double) self->rows + OUTSIDE_SHARE * (used[SNAIL_HEADING_UP] + used[SNAIL_HEADING_DOWN]),
      (double) self->cols + OUTSIDE_SHARE * (used[SNAIL_HEADING_LEFT] + used[SNAIL_HEADING_RIGHT]));

  for (int side = 0; side < SNAIL_N_HEADINGS; side++)
    {
      double label =
          snail_heading_is_horizontal (side) ? self->outside_label.x : self->outside_label.y;
      double floating =
          cell_size < MIN_MARK_SIZE * self->density ? MIN_MARK_SIZE * self->density / 2 : 0;

      /* Beside code, room is short, and the grid keeps its place whatever the program does. */
      if (self->code_size > 0)
        depths[side] = fmax (depths[side], RIM_BESIDE_CODE * self->unit);
      else if (used[side])
        depths[side] = fmax (depths[side], fmax (OUTSIDE_SHARE * cell_size,
                                                 label + floating + GAP_SHARE * cell_size + 3));
    }

  if (snail_simulation_get_spec (simulation)->method == SNAIL_METHOD_BOUNDARIES)
    {
      depths[SNAIL_HEADING_RIGHT] =
          fmax (depths[SNAIL_HEADING_RIGHT], self->boundary_label.x + 0.7 * self->label_size);
      depths[SNAIL_HEADING_DOWN] =
          fmax (depths[SNAIL_HEADING_DOWN], self->boundary_label.y + 0.7 * self->label_size);
    }
}

/* Sets the width and height of a cell, and returns the size of the grid. */
static SnailPoint
size_cells (SnailLayout *self, double size)
{
  double rows = (double) self->rows;
  double cols = (double) self->cols;
  double room = fmin (snail_box_width (self->stage), snail_box_height (self->stage));
  double thickness = size < MIN_ARROW_CELL * self->density
                         ? fmax (fmin (MIN_THICKNESS * self->density, room), 1)
                         : 0;

  self->cell_size = size;
  self->cell_width = rows > cols ? fmax (size, thickness / cols) : size;
  self->cell_height = cols > rows ? fmax (size, thickness / rows) : size;

  return (SnailPoint){ round (cols * self->cell_width), round (rows * self->cell_height) };
}

/* A zoomed grid must cover its fitted place, which any zoom about a point on it does. */
static double
place_axis (double start, double end, double length, double wanted)
{
  return round (length <= end - start ? (start + end - length) / 2
                                      : CLAMP (wanted, end - length, start));
}

static void
place_board (SnailLayout *self, const SnailCamera *camera)
{
  SnailPoint center = snail_box_center (self->stage);
  SnailPoint size;

  self->fitted_cell_size = fit_cell_size (self, (double) self->rows, (double) self->cols);
  size = size_cells (self, self->fitted_cell_size);
  self->fitted =
      snail_box_make (round (center.x - size.x / 2), round (center.y - size.y / 2), size.x, size.y);

  size = size_cells (self, fmax (camera->cell_size * self->density, self->fitted_cell_size));
  self->board = snail_box_make (place_axis (self->fitted.left, self->fitted.right, size.x,
                                            center.x - camera->col * self->cell_width),
                                place_axis (self->fitted.top, self->fitted.bottom, size.y,
                                            center.y - camera->row * self->cell_height),
                                size.x, size.y);
}

/* Puts the whole grid behind the block that has been placed. */
static void
reveal_block (SnailLayout *self, const SnailSpiral *spiral, SnailCell first)
{
  self->rows = MAX (spiral->rows, first.row + self->rows);
  self->cols = MAX (spiral->cols, first.col + self->cols);
  self->board = snail_box_make (self->board.left - round ((double) first.col * self->cell_width),
                                self->board.top - round ((double) first.row * self->cell_height),
                                round ((double) self->cols * self->cell_width),
                                round ((double) self->rows * self->cell_height));
}

static void
choose_ribbon (SnailLayout *self, gboolean is_scalable)
{
  double points = self->cell_size / self->density;
  double hairline =
      round (fmin (HAIRLINE_SHARE * self->cell_size, MAX_HAIRLINE * self->unit) - 0.4);

  /* A whole pixel of paper would cut small cells apart, so there it is a faint one. */
  self->hairline = fmax (hairline, fmin (points / 60, 0.5) * self->density);

  if (points >= MIN_ROUNDED_CELL)
    {
      /* An even gap is split evenly between two cells, so that a tile is centered on its cell. */
      self->gap =
          2 * fmax (ceil (fmin (GAP_SHARE * self->cell_size, MAX_GAP * self->unit) / 2 - 0.25), 1);
      self->radius =
          fmax (fmin (RADIUS_SHARE * self->cell_size, MAX_RADIUS * self->unit), self->gap);
      self->fillet = FILLET_GAPS * self->gap;
    }
  else if (points >= MIN_WIDE_GAP_CELL)
    {
      self->gap = 2 * round (self->density);
    }
  else if (points >= GAP_FADE_START || !is_scalable)
    {
      /* Less than a pixel is drawn as a fainter pixel, so the gap fades before it can shimmer.
       * PDF viewers round it to a whole pixel or none instead, so there it just ends. */
      self->gap = round (self->density) *
                  CLAMP ((points - GAP_FADE_END) / (GAP_FADE_START - GAP_FADE_END), 0, 1);
    }
}

/* How much of a cell's width its number may take. */
static double
get_number_share (const SnailStyle *style, double points)
{
  if (style->arrows)
    return 0.64;
  return points >= ROOMY_CELL ? 0.7 : 0.76;
}

static void
choose_details (SnailLayout *self, const SnailFigure *figure)
{
  double points = self->cell_size / self->density;
  double room = self->cell_size * get_number_share (&figure->style, points);
  double size = fmin (NUMBER_SIZE_SHARE * self->cell_size,
                      room / (SNAIL_DIGIT_WIDTH * snail_figure_get_number_width (figure)));

  self->number_size = size >= MIN_NUMBER_SIZE * self->density ? size : 0;
  self->arrows_fit = points >= MIN_ARROW_CELL;
  self->edge_width = fmax (round (fmin (EDGE_SHARE * self->cell_size, MAX_EDGE_WIDTH * self->unit)),
                           fmax (floor (self->density), 1));
}

void
snail_layout_place_grid (SnailLayout *self,
                         const SnailFigure *figure,
                         const SnailView *view,
                         const SnailBlock *block,
                         SnailBox bleed)
{
  g_autoptr (SnailSimulation) simulation = snail_figure_ref_simulation (figure);
  SnailCell last = snail_simulation_get_last_cell (simulation);
  double depths[SNAIL_N_HEADINGS] = { 0 };

  self->rows = block != NULL ? block->rows : last.row + 1;
  self->cols = block != NULL ? block->cols : last.col + 1;
  size_labels (self);

  if (figure->style.indices)
    measure_indices (self,
                     block == NULL          ? self->rows
                     : block->first.row < 0 ? 10
                                            : self->rows + block->first.row,
                     depths);

  /* Without a panel the grid keeps all its room, and the marks make do with the margin. */
  if (snail_figure_has_panel (figure))
    measure_marks (self, figure, depths);

  /* A zoomed grid runs to the edge of the view on every side that holds nothing else. */
  for (int side = 0; side < SNAIL_N_HEADINGS; side++)
    {
      double room = snail_heading_is_horizontal (side) ? snail_box_width (self->stage)
                                                       : snail_box_height (self->stage);

      snail_box_push (&self->stage, side, -fmin (depths[side], fmax (room, 0) / 3));
      if (depths[side] > 0)
        bleed.side[side] = self->stage.side[side];
    }

  place_board (self, &view->camera);
  self->visible = snail_box_intersect (self->board, snail_box_round_outward (bleed));
  self->surround = snail_box_union (self->surround, self->visible);

  if (block != NULL)
    reveal_block (self, &figure->spiral, block->first);
  if (figure->style.palette.n_stops > 0)
    choose_ribbon (self, view->is_scalable);
  choose_details (self, figure);
}

double
snail_layout_find_readable_cell_size (const SnailFigure *figure)
{
  double text_width =
      READABLE_NUMBER_SIZE * SNAIL_DIGIT_WIDTH * snail_figure_get_number_width (figure);

  return fmax (ceil (text_width / get_number_share (&figure->style, ROOMY_CELL)), ROOMY_CELL);
}

SnailBox
snail_layout_get_cell_box (const SnailLayout *self, SnailCell cell)
{
  return (SnailBox){
    .left = self->board.left + rint ((double) cell.col * self->cell_width),
    .top = self->board.top + rint ((double) cell.row * self->cell_height),
    .right = self->board.left + rint ((double) (cell.col + 1) * self->cell_width),
    .bottom = self->board.top + rint ((double) (cell.row + 1) * self->cell_height),
  };
}

SnailBox
snail_layout_get_tile (const SnailLayout *self, SnailCell cell)
{
  SnailBox box = snail_layout_get_cell_box (self, cell);

  for (int side = 0; side < SNAIL_N_HEADINGS; side++)
    snail_box_share_gap (&box, side, self->gap);

  return box;
}

gboolean
snail_layout_shows_all (const SnailLayout *self)
{
  return snail_box_width (self->visible) == snail_box_width (self->board) &&
         snail_box_height (self->visible) == snail_box_height (self->board);
}

SnailCell
snail_layout_find_cell (const SnailLayout *self, SnailPoint point)
{
  return (SnailCell){ (gint64) floor ((point.y - self->board.top) / self->cell_height),
                      (gint64) floor ((point.x - self->board.left) / self->cell_width) };
}
