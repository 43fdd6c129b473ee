#include "snail-layout.h"

#include <math.h>

/* In slide units. */
#define MARGIN 48
#define TITLE_LINE 76
#define TITLE_COLUMN 34
#define TITLE_SPACING 28
#define LEGEND_HEIGHT 76
#define LEGEND_SPACING 32
#define LEGEND_MIN_WIDTH 640
#define LEGEND_MAX_WIDTH 1000
#define PANEL_SPACING 48
#define MAX_GAP 28
#define MAX_RADIUS 60
#define MAX_BADGE_RADIUS 28
#define SHORT_SIDE 400

/* In points of detail. */
#define MIN_THICKNESS 40
#define MIN_NUMBER_SIZE 7
#define READABLE_NUMBER_SIZE 12
#define MIN_ARROW_CELL 16
#define MIN_ROUNDED_CELL 20
#define MIN_WIDE_GAP_CELL 13
#define MIN_MARK_SIZE 26
#define ROOMY_CELL 40
#define GAP_FADE_START 8.0
#define GAP_FADE_END 3.5

/* As shares of a cell. */
#define GAP_SHARE 0.1
#define RADIUS_SHARE 0.23
#define NUMBER_SIZE_SHARE 0.46
#define BADGE_SHARE 0.14

#define MAX_TITLE_LINES 3
#define PANEL_SHARE 0.4

/* Cuts a strip off one side of @area, and returns it. */
static SnailBox
take_strip (SnailBox *area, SnailHeading side, double size, double spacing)
{
  SnailBox strip = *area;
  double sign = snail_heading_sign (side);

  strip.side[snail_heading_rotate (side, 2)] = area->side[side] - sign * size;
  area->side[side] -= sign * (size + spacing);
  return strip;
}

/* In slide units, roughly. The title is shrunk to fit its box if this errs. */
static double
estimate_title_width (const char *title)
{
  double columns = 0;

  for (const char *p = title; *p != '\0'; p = g_utf8_next_char (p))
    columns += g_unichar_iswide (g_utf8_get_char (p)) ? 1.7 : 1;

  return columns * TITLE_COLUMN;
}

static void
place_title (SnailLayout *self, const char *title)
{
  double lines = ceil (estimate_title_width (title) * self->unit / snail_box_width (self->stage));

  for (const char *p = title; *p != '\0'; p++)
    lines += *p == '\n';

  lines = fmin (lines, MAX_TITLE_LINES);
  self->title = take_strip (
      &self->stage, SNAIL_HEADING_UP,
      fmin (TITLE_LINE * self->unit * (0.3 + 0.7 * lines), snail_box_height (self->stage) / 3),
      TITLE_SPACING * self->unit);
}

/* Returns the side that the panel took. */
static SnailHeading
place_panel (SnailLayout *self)
{
  double width = snail_box_width (self->stage);
  double height = snail_box_height (self->stage);
  gboolean beside = width >= height;
  SnailHeading side = beside ? SNAIL_HEADING_RIGHT : SNAIL_HEADING_DOWN;
  double scale = fmin (width * (beside ? PANEL_SHARE : 1) / SNAIL_PANEL_WIDTH,
                       height * (beside ? 1 : PANEL_SHARE) / SNAIL_PANEL_HEIGHT);
  SnailBox strip =
      take_strip (&self->stage, side,
                  scale * (PANEL_SPACING + (beside ? SNAIL_PANEL_WIDTH : SNAIL_PANEL_HEIGHT)),
                  PANEL_SPACING * scale);

  self->panel = snail_box_around (snail_box_center (strip), SNAIL_PANEL_WIDTH * scale,
                                  SNAIL_PANEL_HEIGHT * scale);
  return side;
}

static double
fit_cell_size (const SnailLayout *self, const SnailSpiral *spiral)
{
  double size = fmin (fmax (snail_box_width (self->stage), 1) / (double) spiral->cols,
                      fmax (snail_box_height (self->stage), 1) / (double) spiral->rows);

  /* Whole pixels make all cells alike, which is worth a slightly smaller grid. */
  return floor (size) >= 0.94 * size ? floor (size) : size;
}

static void
make_room_for_indices (SnailLayout *self, const SnailSpiral *spiral, gint64 largest_index)
{
  double cell_size = fit_cell_size (self, spiral);
  double digits = floor (log10 ((double) largest_index)) + 1;

  self->index_size = fmax (CLAMP (0.32 * cell_size, 21 * self->unit, 38 * self->unit),
                           fmin (11 * self->density, 38 * self->unit));
  self->index_offset =
      1.3 * snail_layout_get_badge_radius (self, fmax (cell_size, 2 * self->index_size));
  self->stage.left += self->index_offset + digits * SNAIL_DIGIT_WIDTH * self->index_size;
  self->stage.top += self->index_offset + self->index_size;
}

/* Sets the width and height of a cell, and returns the size of the grid. */
static SnailPoint
size_cells (SnailLayout *self, const SnailSpiral *spiral, double size)
{
  double rows = (double) spiral->rows;
  double cols = (double) spiral->cols;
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
place_board (SnailLayout *self, const SnailSpiral *spiral, const SnailCamera *camera)
{
  SnailPoint center = snail_box_center (self->stage);
  SnailPoint size;

  self->fitted_cell_size = fit_cell_size (self, spiral);
  size = size_cells (self, spiral, self->fitted_cell_size);
  self->fitted =
      snail_box_make (round (center.x - size.x / 2), round (center.y - size.y / 2), size.x, size.y);

  size =
      size_cells (self, spiral, fmax (camera->cell_size * self->density, self->fitted_cell_size));
  self->board = snail_box_make (place_axis (self->fitted.left, self->fitted.right, size.x,
                                            center.x - camera->col * self->cell_width),
                                place_axis (self->fitted.top, self->fitted.bottom, size.y,
                                            center.y - camera->row * self->cell_height),
                                size.x, size.y);
}

static void
place_legend (SnailLayout *self)
{
  double width = CLAMP (snail_box_width (self->visible) - self->gap, LEGEND_MIN_WIDTH * self->unit,
                        LEGEND_MAX_WIDTH * self->unit);

  width = fmin (width, snail_box_width (self->stage));
  self->legend = snail_box_make (snail_box_center (self->stage).x - width / 2,
                                 self->visible.bottom + LEGEND_SPACING * self->unit, width,
                                 LEGEND_HEIGHT * self->unit);
}

static void
choose_ribbon (SnailLayout *self, gboolean is_scalable)
{
  double points = self->cell_size / self->density;

  if (points >= MIN_ROUNDED_CELL)
    {
      /* An even gap is split evenly between two cells, so that bends can be concentric. */
      self->gap =
          2 * fmax (round (fmin (GAP_SHARE * self->cell_size, MAX_GAP * self->unit) / 2), 1);
      self->radius =
          fmax (fmin (RADIUS_SHARE * self->cell_size, MAX_RADIUS * self->unit), self->gap);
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

static double
get_number_share (const SnailStyle *style, double points)
{
  if (style->arrows)
    return 0.64;
  return points >= ROOMY_CELL ? 0.72 : 0.8;
}

static void
choose_labels (SnailLayout *self, const SnailFigure *figure)
{
  double points = self->cell_size / self->density;
  double size;

  self->arrows_fit = points >= MIN_ARROW_CELL;
  self->number_width = self->cell_size * get_number_share (&figure->style, points);
  size =
      fmin (NUMBER_SIZE_SHARE * self->cell_size,
            self->number_width / (SNAIL_DIGIT_WIDTH * snail_spiral_number_width (&figure->spiral)));
  self->number_size = size >= MIN_NUMBER_SIZE * self->density ? size : 0;
}

static gboolean
has_legend (const SnailStyle *style)
{
  return style->legend && style->palette.n_stops > 0;
}

static SnailLayout
lay_out (const SnailFigure *figure, const SnailView *view, gint64 largest_index)
{
  const SnailStyle *style = &figure->style;
  SnailBox bleed = snail_box_make (0, 0, view->width, view->height);
  SnailLayout self = { .density = view->density };

  self.unit = fmin (
      fmax ((double) view->width / SNAIL_SLIDE_WIDTH, (double) view->height / SNAIL_SLIDE_HEIGHT),
      (double) MIN (view->width, view->height) / SHORT_SIDE);
  self.stage = snail_box_grow (bleed, -MARGIN * self.unit);

  /* A zoomed grid runs to the edge of the view on every side that holds nothing else. */
  if (style->title != NULL)
    {
      place_title (&self, style->title);
      bleed.top = self.stage.top;
    }
  if (style->explain != SNAIL_METHOD_NONE)
    {
      SnailHeading side = place_panel (&self);

      bleed.side[side] = self.stage.side[side];
    }
  if (has_legend (style))
    {
      self.stage.bottom -= (LEGEND_HEIGHT + LEGEND_SPACING) * self.unit;
      bleed.bottom = self.stage.bottom;
    }
  if (style->indices)
    {
      make_room_for_indices (&self, &figure->spiral, largest_index);
      bleed.left = self.stage.left;
      bleed.top = self.stage.top;
    }

  place_board (&self, &figure->spiral, &view->camera);
  bleed = (SnailBox){ { ceil (bleed.right), ceil (bleed.bottom), floor (bleed.left),
                        floor (bleed.top) } };
  self.visible = snail_box_intersect (self.board, bleed);

  if (style->palette.n_stops > 0)
    choose_ribbon (&self, view->is_scalable);
  if (has_legend (style))
    place_legend (&self);
  choose_labels (&self, figure);

  return self;
}

SnailLayout
snail_layout_compute (const SnailFigure *figure, const SnailView *view)
{
  return lay_out (figure, view, figure->spiral.rows);
}

SnailLayout
snail_layout_compute_block (const SnailFigure *figure,
                            const SnailView *view,
                            SnailCell first,
                            gint64 rows,
                            gint64 cols)
{
  SnailFigure block = *figure;
  SnailLayout self;

  block.spiral.rows = rows;
  block.spiral.cols = cols;
  self = lay_out (&block, view, first.row + rows);

  /* The title is a caption here, so it stays with the grid. */
  self.title.top += self.board.top - self.stage.top;
  self.title.bottom += self.board.top - self.stage.top;

  self.board = snail_box_make (self.board.left - round ((double) first.col * self.cell_width),
                               self.board.top - round ((double) first.row * self.cell_height),
                               round ((double) figure->spiral.cols * self.cell_width),
                               round ((double) figure->spiral.rows * self.cell_height));
  self.visible = snail_box_intersect (self.visible, self.board);
  choose_labels (&self, figure);

  return self;
}

SnailView
snail_layout_find_natural_view (const SnailFigure *figure)
{
  const SnailStyle *style = &figure->style;
  SnailView view = SNAIL_VIEW_INIT (SNAIL_SLIDE_WIDTH, SNAIL_SLIDE_HEIGHT);
  SnailLayout layout = snail_layout_compute (figure, &view);
  double spare_width = snail_box_width (layout.stage) - snail_box_width (layout.board);
  double spare_height = snail_box_height (layout.stage) - snail_box_height (layout.board);
  double shared_spare = fmin (spare_width, spare_height);
  gboolean has_text = style->title != NULL || style->indices || has_legend (style);
  double min_width = has_text ? SHORT_SIDE : 0;
  double min_height = min_width;

  if (style->explain != SNAIL_METHOD_NONE)
    return view;

  if (has_legend (style))
    min_width = LEGEND_MIN_WIDTH + 2 * MARGIN;
  if (style->title != NULL)
    min_width = CLAMP (estimate_title_width (style->title) + 2 * MARGIN, min_width, view.width);

  view.width = (int) ceil (fmax (view.width - (spare_width - shared_spare), min_width));
  view.height = (int) ceil (fmax (view.height - (spare_height - shared_spare), min_height));
  return view;
}

double
snail_layout_find_readable_cell_size (const SnailFigure *figure)
{
  double text_width =
      READABLE_NUMBER_SIZE * SNAIL_DIGIT_WIDTH * snail_spiral_number_width (&figure->spiral);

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

SnailCell
snail_layout_find_cell (const SnailLayout *self, SnailPoint point)
{
  return (SnailCell){ (gint64) floor ((point.y - self->board.top) / self->cell_height),
                      (gint64) floor ((point.x - self->board.left) / self->cell_width) };
}

double
snail_layout_get_mark_size (const SnailLayout *self)
{
  if (self->number_size > 0)
    return self->cell_size;
  return fmax (self->cell_size, fmin (MIN_MARK_SIZE * fmax (self->unit, self->density),
                                      snail_box_width (self->stage) / 12));
}

double
snail_layout_get_badge_radius (const SnailLayout *self, double mark_size)
{
  return fmin (BADGE_SHARE * mark_size, MAX_BADGE_RADIUS * self->unit);
}
