/* What the parts of the painter share while one picture is drawn. */

#pragma once

#include "snail-coloring.h"
#include "snail-painter.h"
#include "snail-shapes.h"

/* More callouts than this would hide the pattern that the highlights make. */
#define SNAIL_MAX_CALLOUTS 24

typedef enum
{
  SNAIL_DETAIL_CELLS, /* Each cell is a shape. */
  SNAIL_DETAIL_LINES, /* Only the segments, or the rules of a plain table, can be told apart. */
  SNAIL_DETAIL_FIELD, /* Not even those. */
} SnailDetail;

typedef struct
{
  SnailDrawing *drawing;
  const SnailFigure *figure;
  const SnailSpiral *spiral;
  const SnailStyle *style;
  SnailTheme theme;
  SnailLayout layout;
  SnailDetail detail;
  gboolean is_plain;

  /* On a lesson's slide, the panel does without its headline, and may be told what to say, or
   * left out. */
  gboolean has_own_headline;
  gboolean has_own_panel;
  const char *sentence;

  SnailSimulation *simulation;
  const SnailProgramSpec *spec;
  gboolean is_faulty;
  SnailStepState state;
  SnailMarks marks;

  /* The pixels of the grid that need paint, and the cells in and around them. */
  SnailBox exposed;
  SnailCell top_left;
  SnailCell bottom_right;

  /* Cells that the caller draws itself, as tiles which the ribbon stops short of. */
  gboolean (*is_left_out) (gconstpointer data, SnailCell cell);
  gconstpointer data;

  SnailColoring coloring;
} SnailScene;

SnailScene snail_scene_make (SnailDrawing *drawing, const SnailFigure *figure, SnailLayout layout);

/* Goes on to @figure, which differs from the scene's only in its step. */
void snail_scene_set_step (SnailScene *self, const SnailFigure *figure);
void snail_scene_clear (SnailScene *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnailScene, snail_scene_clear)

/* The step whose number @cell holds, or 0. The cell may be outside the grid. */
static inline gint64
snail_scene_find_write (const SnailScene *self, SnailCell cell)
{
  return snail_simulation_find_write (self->simulation, cell, self->state.step);
}

/* The color of the cell that @step filled. */
SnailColor snail_scene_get_color (const SnailScene *self, SnailCell cell, gint64 step);

/* Whether any cell has something written on it. */
gboolean snail_scene_shows_numbers (const SnailScene *self);

/* Whether the cell that @step filled is a tile of its own rather than a piece of the ribbon. */
gboolean snail_scene_is_apart (const SnailScene *self, SnailCell cell, gint64 step);

/* Whether the ribbon goes on from @cell across @side. */
gboolean snail_scene_is_joined (const SnailScene *self, SnailCell cell, SnailHeading side);

/* All of a figure but its paper. */
void snail_draw_scene (const SnailScene *scene);

/* Says what @cell held before, in the group that the caller has begun. */
void snail_draw_old_number (const SnailScene *scene, SnailCell cell, const char *number);

/* The parts of a picture. Each is a group, or several. */
void snail_draw_title (const SnailScene *scene);
void snail_draw_indices (const SnailScene *scene);
void snail_draw_board (const SnailScene *scene);
void snail_draw_marks (const SnailScene *scene);
void snail_draw_legend (const SnailScene *scene);
void snail_draw_panel (const SnailScene *scene);
