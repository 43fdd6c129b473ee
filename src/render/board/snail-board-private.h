/* What the grid and its marks are made of. Each goes into the group that its caller has begun. */

#pragma once

#include "snail-scene-private.h"

/* The piece of ribbon that @step filled, without its number. */
SnailShape snail_ribbon_make_piece (const SnailScene *scene, SnailCell cell, gint64 step);

/* The box of a piece of ribbon, which reaches the pieces that it is joined to. */
SnailBox snail_ribbon_get_box (const SnailScene *scene, SnailCell cell);

/* One for each level of detail. */
void snail_draw_cells (const SnailScene *scene);
void snail_draw_lines (const SnailScene *scene);
void snail_draw_field (const SnailScene *scene);

/* The path, if it is asked for and fits. What crosses a ring comes apart, to be drawn over it. */
void snail_draw_arrows (const SnailScene *scene);
void snail_draw_arrows_across_rings (const SnailScene *scene);

void snail_draw_overwritten (const SnailScene *scene, SnailCell cell);
void snail_draw_dots (const SnailScene *scene);
void snail_draw_callouts (const SnailScene *scene);
void snail_draw_boundaries (const SnailScene *scene);
