/* Where everything goes, in device pixels. It needs no fonts, and never depends on the step, so
 * that nothing moves between the frames of a series.
 */

#pragma once

#include "snail-figure.h"
#include "snail-shapes.h"

#define SNAIL_SLIDE_WIDTH 1920
#define SNAIL_SLIDE_HEIGHT 1080

/* The panel is designed at this size, and scaled as a whole. */
#define SNAIL_PANEL_WIDTH 720.0
#define SNAIL_PANEL_HEIGHT 860.0

/* The width of a digit for planning, in ems. */
#define SNAIL_DIGIT_WIDTH 0.6

typedef struct
{
  double cell_size; /* In points of detail; 0 fits the whole grid. */
  double row;       /* The place at the center, in cells from the top left corner. */
  double col;
} SnailCamera;

typedef struct
{
  int width;
  int height;
  double density; /* Pixels to a point of detail: the window's scale, or more to save detail. */
  SnailCamera camera;
  gboolean is_scalable; /* A viewer will draw it at a size of its own. */
} SnailView;

#define SNAIL_VIEW_INIT(w, h) ((SnailView){ .width = (w), .height = (h), .density = 1 })

typedef struct
{
  double unit; /* One pixel of a slide, at this size. */
  double density;

  SnailBox title;
  SnailBox legend;
  SnailBox panel;
  SnailBox stage;   /* The room for the grid. */
  SnailBox fitted;  /* Where the grid is when it is not zoomed. */
  SnailBox board;   /* The whole grid, which can be far larger than the view. */
  SnailBox visible; /* The part of it to draw. */

  double fitted_cell_size;
  double cell_size;  /* The smaller of the next two. */
  double cell_width; /* These differ only when a very thin grid is thickened to stay visible. */
  double cell_height;

  double gap;    /* Between the coils of the ribbon. */
  double radius; /* Of its bends. */
  double index_size;
  double index_offset;
  double number_size;  /* 0 if the numbers would be too small to read. */
  double number_width; /* The room for the longest number. */
  gboolean arrows_fit;
} SnailLayout;

SnailLayout snail_layout_compute (const SnailFigure *figure, const SnailView *view);

/* Fills the view with one block of cells, which may reach past the grid. */
SnailLayout snail_layout_compute_block (const SnailFigure *figure,
                                        const SnailView *view,
                                        SnailCell first,
                                        gint64 rows,
                                        gint64 cols);

/* The figure's own shape, as large as fits on a slide. */
SnailView snail_layout_find_natural_view (const SnailFigure *figure);

/* The smallest camera cell size at which the numbers are comfortable to read. */
double snail_layout_find_readable_cell_size (const SnailFigure *figure);

/* Edges are whole pixels, as cells that meet on half a pixel let the paper through. */
SnailBox snail_layout_get_cell_box (const SnailLayout *self, SnailCell cell);

/* The cell under @point, which may be outside the grid. */
SnailCell snail_layout_find_cell (const SnailLayout *self, SnailPoint point);

/* The size for marks on a cell: the cell's own, unless that is too small to see. */
double snail_layout_get_mark_size (const SnailLayout *self);
double snail_layout_get_badge_radius (const SnailLayout *self, double mark_size);
