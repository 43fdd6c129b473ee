/* What the parts of the painter share while one picture is drawn. */

#pragma once

#include "snail-layout.h"
#include "snail-runs.h"

/* With 256 entries, large spirals show bands. */
#define SNAIL_RAMP_SIZE 4096

/* More callouts than this would hide the pattern that the highlights make. */
#define SNAIL_MAX_CALLOUTS 24

typedef enum
{
  SNAIL_LOOK_RIBBON,
  SNAIL_LOOK_RULED,
  SNAIL_LOOK_FIELD, /* Cells are too small to draw one by one. */
} SnailLook;

typedef struct
{
  cairo_t *cr;
  const SnailFigure *figure;
  const SnailSpiral *spiral;
  const SnailStyle *style;
  const SnailTheme *theme;
  SnailLayout layout;
  SnailLook look;

  /* The pixels of the grid that need paint, and the cells in and around them. */
  SnailBox exposed;
  SnailCell top_left;
  SnailCell bottom_right;

  gint64 n_shades; /* How many things the colors tell apart: cells, runs, rings or headings. */
  double ramp_scale;
  SnailColor ramp[SNAIL_RAMP_SIZE];
} SnailScene;

/* The cells of one run that are exposed. The run's start belongs to the run before it. */
typedef struct
{
  SnailRun run;
  gint64 first_step;
  gint64 last_step;
} SnailSpan;

void snail_scene_init (SnailScene *self,
                       cairo_t *cr,
                       const SnailFigure *figure,
                       const SnailLayout *layout);

/* Returns the exposed spans between two steps, in fill order. */
GArray *snail_scene_list_spans (const SnailScene *self, gint64 first_step, gint64 last_step);

static inline SnailCell
snail_span_get_cell (const SnailSpan *span, gint64 step)
{
  return snail_cell_move (span->run.start, span->run.heading, step - span->run.start_step);
}

/* Whether any cell has its number written on it. */
gboolean snail_scene_shows_numbers (const SnailScene *self);

/* The color of a filled cell. */
SnailColor snail_scene_get_color (const SnailScene *self, SnailCell cell, gint64 step);

/* What lies under the number of a filled cell: its color, or a highlight's paper. */
SnailColor snail_scene_get_ground (const SnailScene *self, SnailCell cell, gint64 step);

/* Takes half the gap off one side of @box, or off every side of a cell. */
void snail_scene_inset_side (const SnailScene *self, SnailBox *box, SnailHeading side);
SnailBox snail_scene_get_tile (const SnailScene *self, SnailCell cell);

/* The parts of a picture. */
void snail_draw_title (const SnailScene *scene);
void snail_draw_board (const SnailScene *scene);
void snail_draw_field (const SnailScene *scene);
void snail_draw_ribbon (const SnailScene *scene);
void snail_draw_arrows (const SnailScene *scene);
void snail_draw_highlights (const SnailScene *scene);
void snail_draw_highlight_callouts (const SnailScene *scene);
void snail_draw_marks (const SnailScene *scene);
void snail_draw_indices (const SnailScene *scene);
void snail_draw_legend (const SnailScene *scene);
void snail_draw_panel (const SnailScene *scene);
