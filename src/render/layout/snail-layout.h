/* Where everything goes, in device pixels. It needs no fonts, and never depends on the step, so
 * that nothing moves between the frames of a series.
 */

#pragma once

#include "snail-drawing.h"
#include "snail-playback.h"

#define SNAIL_SLIDE_WIDTH 1920
#define SNAIL_SLIDE_HEIGHT 1080

/* In pixels to the inch. At the first, those pixels are a whole slide. At the second they are 3.75
 * inches tall, which fits under a slide's title. */
#define SNAIL_SLIDE_RESOLUTION 144
#define SNAIL_INSET_RESOLUTION 288

/* The headline of a slide, in its pixels. */
#define SNAIL_SLIDE_MARGIN 48
#define SNAIL_HEADLINE_HEIGHT 84
#define SNAIL_HEADLINE_SIZE 58

/* The panel is designed at this size, and scaled as a whole. */
#define SNAIL_PANEL_WIDTH 720.0
#define SNAIL_PANEL_HEIGHT 860.0

/* What is on a slide lies between these, and so clear of its title and of a template's footer. */
#define SNAIL_BODY_TOP 140
#define SNAIL_BODY_BOTTOM 990

/* Code is 18 points, and 16 where it has many lines. The pitch of its lines is in ems. */
#define SNAIL_CODE_SIZE 36
#define SNAIL_LONG_CODE_SIZE 32
#define SNAIL_MIN_CODE_PITCH 1.2
#define SNAIL_MAX_CODE_PITCH 1.45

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
  int x;                /* Where it stands, if it is a part of a larger picture. */
  int y;
  gboolean is_inset; /* It is made to be put on a slide, and not to be one. */
} SnailView;

#define SNAIL_VIEW_INIT(w, h) ((SnailView){ .width = (w), .height = (h), .density = 1 })

typedef struct
{
  double unit; /* One pixel of a slide, at this size. */
  double density;

  SnailBox title;
  SnailBox legend;
  SnailBox panel; /* The explanation, or the listing. */

  /* With a listing, the explanation goes above and below instead. */
  SnailBox headline;
  SnailBox narration;
  SnailBox variables;
  double code_size;

  SnailBox stage;    /* The room for the grid. */
  SnailBox surround; /* The room for it and its marks. */
  SnailBox fitted;   /* Where the grid is when it is not zoomed. */
  SnailBox board;    /* The whole grid, which can be far larger than the view. */
  SnailBox visible;  /* The part of it to draw. */

  gint64 rows; /* More than the spiral's where a mistake writes past the edge. */
  gint64 cols;
  double fitted_cell_size;
  double cell_size;  /* The smaller of the next two. */
  double cell_width; /* These differ only when a very thin grid is thickened to stay visible. */
  double cell_height;

  double gap;      /* Between the coils of the ribbon. */
  double hairline; /* Between its cells. */
  double radius;   /* Outside a turn. */
  double fillet;   /* Inside one. */
  double edge_width;

  double index_size;
  double index_offset;
  double number_size; /* 0 if the numbers would be too small to read. */
  gboolean arrows_fit;

  double label_size;         /* Of the words round the grid. */
  SnailPoint outside_label;  /* The least width and height of the cell outside the grid. */
  SnailPoint boundary_label; /* The width and height of a boundary's name and value. */
} SnailLayout;

typedef struct
{
  SnailCell first;
  gint64 rows;
  gint64 cols;
} SnailBlock;

/* Its cells are counted row by row. */
static inline SnailCell
snail_block_get_cell (SnailBlock self, gint64 index)
{
  return (SnailCell){ self.first.row + index / self.cols, self.first.col + index % self.cols };
}

static inline int
snail_view_get_resolution (const SnailView *self)
{
  return self->is_inset ? SNAIL_INSET_RESOLUTION : SNAIL_SLIDE_RESOLUTION;
}

/* Lets @self, however large, hold no more detail than a slide has pixels. */
void snail_view_limit_detail (SnailView *self);

/* Lets the box of a headline grow over the top margin, if @text needs a second line. */
SnailBox snail_layout_fit_headline (SnailBox box, const char *text, double unit);

SnailLayout snail_layout_compute (const SnailFigure *figure, const SnailView *view);

/* Fills the view with one block of cells, which may reach past the grid. */
SnailLayout
snail_layout_compute_block (const SnailFigure *figure, const SnailView *view, SnailBlock block);

/* The figure's own shape, in as many of a slide's pixels as it can fill. */
SnailView snail_layout_find_natural_view (const SnailFigure *figure);

/* The smallest camera cell size at which the numbers are comfortable to read. */
double snail_layout_find_readable_cell_size (const SnailFigure *figure);

/* Edges are whole pixels, as cells that meet on half a pixel let the paper through. */
SnailBox snail_layout_get_cell_box (const SnailLayout *self, SnailCell cell);

/* The cell without its share of the gap. */
SnailBox snail_layout_get_tile (const SnailLayout *self, SnailCell cell);

/* Whether no part of the grid is cut off. */
gboolean snail_layout_shows_all (const SnailLayout *self);

/* The cell under @point, which may be outside the grid. */
SnailCell snail_layout_find_cell (const SnailLayout *self, SnailPoint point);

typedef enum
{
  SNAIL_BLOCKER_NONE,
  SNAIL_BLOCKER_OUTSIDE,
  SNAIL_BLOCKER_INSIDE,
} SnailBlocker;

/* Where a step is marked: the current cell, the cell that turns it away, and the next move. */
typedef struct
{
  gboolean shown;
  gboolean enlarged; /* The cells are too small to see, so the marks float above them. */
  double size;       /* That of a cell, unless enlarged. */
  double ring_width;
  double inset; /* What a ring takes off each side of its tile. */

  SnailCell current;
  SnailBox current_box;

  SnailBlocker blocker;
  SnailCell blocker_cell;
  SnailBox blocker_box;

  gboolean has_arrow;
  SnailHeading heading;
} SnailMarks;

SnailMarks snail_marks_find (const SnailFigure *figure, const SnailLayout *layout);

/* Whether @cell has a ring round it. */
gboolean snail_marks_surround (const SnailMarks *self, SnailCell cell);

/* Encloses the marks, and what they do to the ribbon beside them. */
SnailBox snail_marks_get_reach (const SnailMarks *self);
