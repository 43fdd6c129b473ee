/* Divides the view between the title, the panel, the legend and the grid. */

#include <math.h>
#include <string.h>

#include "snail-layout-private.h"

/* In slide units. */
#define TITLE_LINE 76
#define TITLE_COLUMN 34
#define TITLE_SPACING 28
#define LEGEND_HEIGHT 76
#define LEGEND_SPACING 32
#define LEGEND_MIN_WIDTH 640
#define LEGEND_MAX_WIDTH 1000
#define PANEL_SPACING 48
#define NARRATION_HEIGHT 118
#define LISTING_WIDTH 1072
#define LONG_LISTING_WIDTH 916
#define LISTING_SPACING 20
#define VARIABLES_HEIGHT 156
#define VARIABLES_LINE 52
#define SHORT_SIDE 400
#define LEGEND_CLEARANCE 4
#define UPRIGHT_WIDTH (LISTING_WIDTH + 2 * SNAIL_SLIDE_MARGIN)
#define UPRIGHT_HEIGHT 1900

/* How far into the margin a mark may reach, where it has no room of its own. */
#define MARK_MARGIN 44

#define MAX_TITLE_LINES 4
#define WIDE_COLUMNS 1.7
#define PANEL_SHARE 0.4

/* In slide units, roughly. The title is shrunk to fit its box if this errs. */
static double
estimate_title_width (const char *title)
{
  double columns = 0;

  for (const char *p = title; *p != '\0'; p = g_utf8_next_char (p))
    columns += g_unichar_iswide (g_utf8_get_char (p)) ? WIDE_COLUMNS : 1;

  return columns * TITLE_COLUMN;
}

static void
place_title (SnailLayout *self, const char *title)
{
  double lines = ceil (estimate_title_width (title) * self->unit / snail_box_width (self->stage));

  for (const char *p = title; *p != '\0'; p++)
    lines += *p == '\n';

  lines = fmin (lines, MAX_TITLE_LINES);
  self->title =
      snail_box_cut (&self->stage, SNAIL_HEADING_UP,
                     fmin (TITLE_LINE * self->unit * lines, snail_box_height (self->stage) / 3),
                     TITLE_SPACING * self->unit);

  /* The grid starts on a whole pixel, which in a tiny view may be nearer than the spacing. */
  self->title.bottom = floor (self->title.bottom);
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
      snail_box_cut (&self->stage, side,
                     scale * (PANEL_SPACING + (beside ? SNAIL_PANEL_WIDTH : SNAIL_PANEL_HEIGHT)),
                     PANEL_SPACING * scale);

  self->panel = snail_box_around (snail_box_center (strip), SNAIL_PANEL_WIDTH * scale,
                                  SNAIL_PANEL_HEIGHT * scale);
  return side;
}

/* A title takes the headline's place, and may grow over the margin to take a second line. */
static void
place_headline (SnailLayout *self, const char *title)
{
  self->headline =
      snail_box_cut (&self->stage, SNAIL_HEADING_UP, SNAIL_HEADLINE_HEIGHT * self->unit,
                     (SNAIL_BODY_TOP - SNAIL_SLIDE_MARGIN - SNAIL_HEADLINE_HEIGHT) * self->unit);
  if (title != NULL)
    self->title = snail_layout_fit_headline (self->headline, title, self->unit);
}

/* The grid's room is the same for every listing of a method, however long. Returns the side that
 * the listing took. */
static SnailHeading
place_listing (SnailLayout *self, const SnailSimulation *simulation, gboolean beside)
{
  gboolean is_long = snail_simulation_get_spec (simulation)->method == SNAIL_METHOD_BOUNDARIES;
  SnailHeading side = beside ? SNAIL_HEADING_RIGHT : SNAIL_HEADING_DOWN;
  double unit = self->unit;
  double ems = snail_listing_count_lines (snail_simulation_get_listing (simulation)) *
               (is_long ? SNAIL_LONG_CODE_SIZE : SNAIL_CODE_SIZE) * unit;
  double variables = (is_long ? VARIABLES_LINE : VARIABLES_HEIGHT) * unit;
  double right = self->stage.right;
  SnailBox column;

  self->code_size = (is_long ? SNAIL_LONG_CODE_SIZE : SNAIL_CODE_SIZE) * unit;
  snail_box_push (&self->stage, SNAIL_HEADING_DOWN,
                  -(SNAIL_SLIDE_HEIGHT - SNAIL_SLIDE_MARGIN - SNAIL_BODY_BOTTOM) * unit);
  column = snail_box_cut (&self->stage, side,
                          (!beside   ? SNAIL_BODY_BOTTOM - SNAIL_BODY_TOP
                           : is_long ? LONG_LISTING_WIDTH
                                     : LISTING_WIDTH) *
                              unit,
                          LISTING_SPACING * unit);
  self->narration = snail_box_cut (&self->stage, SNAIL_HEADING_DOWN, NARRATION_HEIGHT * unit, 0);

  /* The words run on under a listing that leaves them room. */
  if (beside &&
      SNAIL_MIN_CODE_PITCH * ems + variables + NARRATION_HEIGHT * unit <= snail_box_height (column))
    {
      self->narration.right = right;
      column.bottom = self->narration.top;
    }

  column =
      snail_box_around (snail_box_center (column), snail_box_width (column),
                        fmin (SNAIL_MAX_CODE_PITCH * ems + variables, snail_box_height (column)));
  self->variables = snail_box_cut (&column, SNAIL_HEADING_DOWN, variables, 0);
  self->panel = column;
  return side;
}

SnailBox
snail_layout_fit_headline (SnailBox box, const char *text, double unit)
{
  if (estimate_title_width (text) * unit > snail_box_width (box) || strchr (text, '\n') != NULL)
    snail_box_push (&box, SNAIL_HEADING_UP, (SNAIL_SLIDE_MARGIN - 2) * unit);

  return box;
}

static void
place_legend (SnailLayout *self, SnailBox strip)
{
  double width = CLAMP (snail_box_width (self->visible) - self->gap, LEGEND_MIN_WIDTH * self->unit,
                        LEGEND_MAX_WIDTH * self->unit);

  /* It follows the grid up, where that does not fill its room. */
  width = fmin (width, snail_box_width (self->stage));
  self->legend = snail_box_make (snail_box_center (self->stage).x - width / 2,
                                 round (strip.top - (self->stage.bottom - self->visible.bottom)),
                                 width, snail_box_height (strip));
  self->surround.bottom =
      fmin (self->surround.bottom, self->legend.top - LEGEND_CLEARANCE * self->unit);
}

static gboolean
has_legend (const SnailStyle *style)
{
  return style->legend && style->palette.n_stops > 0;
}

/* Keeps the grid's marks, and a zoomed grid, clear of what has just taken @side of the stage. */
static void
close_side (SnailLayout *self, SnailBox *bleed, SnailHeading side)
{
  bleed->side[side] = self->stage.side[side];
  self->surround.side[side] = self->stage.side[side];
}

static SnailLayout
lay_out (const SnailFigure *figure, const SnailView *view, const SnailBlock *block)
{
  g_autoptr (SnailSimulation) simulation = snail_figure_ref_simulation (figure);
  const SnailListing *listing = snail_simulation_get_listing (simulation);
  const SnailStyle *style = &figure->style;
  SnailBox bleed = snail_box_make (view->x, view->y, view->width, view->height);
  SnailLayout self = { .density = view->density };
  gboolean beside = view->width >= view->height;
  SnailBox legend = { 0 };

  self.unit = fmin (
      fmax ((double) view->width / SNAIL_SLIDE_WIDTH, (double) view->height / SNAIL_SLIDE_HEIGHT),
      (double) MIN (view->width, view->height) / SHORT_SIDE);
  if (listing != NULL)
    self.unit = fmin ((double) view->width / (beside ? SNAIL_SLIDE_WIDTH : UPRIGHT_WIDTH),
                      (double) view->height / (beside ? SNAIL_SLIDE_HEIGHT : UPRIGHT_HEIGHT));
  self.stage = snail_box_grow (bleed, -SNAIL_SLIDE_MARGIN * self.unit);
  self.surround =
      snail_box_grow (self.stage, snail_figure_has_panel (figure) ? 0 : MARK_MARGIN * self.unit);

  if (style->title != NULL && listing == NULL)
    {
      place_title (&self, style->title);
      close_side (&self, &bleed, SNAIL_HEADING_UP);
      self.surround.top = self.title.bottom;
    }
  if (listing != NULL)
    {
      place_headline (&self, style->title);
      close_side (&self, &bleed, place_listing (&self, simulation, beside));
      close_side (&self, &bleed, SNAIL_HEADING_UP);
      close_side (&self, &bleed, SNAIL_HEADING_DOWN);
    }
  else if (snail_figure_has_panel (figure))
    {
      close_side (&self, &bleed, place_panel (&self));
    }
  if (has_legend (style))
    {
      legend = snail_box_cut (&self.stage, SNAIL_HEADING_DOWN, LEGEND_HEIGHT * self.unit,
                              LEGEND_SPACING * self.unit);
      bleed.bottom = self.stage.bottom;
    }

  snail_layout_place_grid (&self, figure, view, block, bleed);

  if (has_legend (style))
    place_legend (&self, legend);

  return self;
}

void
snail_view_limit_detail (SnailView *self)
{
  self->density =
      fmax (sqrt ((double) self->width * self->height / SNAIL_SLIDE_WIDTH / SNAIL_SLIDE_HEIGHT), 1);
}

SnailLayout
snail_layout_compute (const SnailFigure *figure, const SnailView *view)
{
  return lay_out (figure, view, NULL);
}

SnailLayout
snail_layout_compute_block (const SnailFigure *figure, const SnailView *view, SnailBlock block)
{
  SnailLayout self = lay_out (figure, view, &block);

  /* The title is a caption here, so it stays with the grid. */
  self.title = snail_box_translate (self.title, 0, self.fitted.top - self.stage.top);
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

  if (snail_figure_has_panel (figure))
    return view;

  if (has_legend (style))
    min_width = LEGEND_MIN_WIDTH + 2 * SNAIL_SLIDE_MARGIN;
  if (style->title != NULL)
    min_width =
        CLAMP (estimate_title_width (style->title) + 2 * SNAIL_SLIDE_MARGIN, min_width, view.width);

  view.width = (int) ceil (fmax (view.width - (spare_width - shared_spare), min_width));
  view.height = (int) ceil (fmax (view.height - (spare_height - shared_spare), min_height));
  view.is_inset = TRUE;
  return view;
}
