/* What the panels share. Everything has a fixed place in the panel's own coordinates. */

#pragma once

#include "snail-scene-private.h"

/* Where a method's own part begins, below the narration. */
#define SNAIL_PANEL_TOP 390

/* A table is made of rows, and a chip reaches this far beyond them. */
#define SNAIL_PANEL_ROW_HEIGHT 74
#define SNAIL_CHIP_PADDING 10

#define SNAIL_PANEL_ARROW_SIZE 34
#define SNAIL_PANEL_TEXT_SIZE 42
#define SNAIL_PANEL_SMALL_SIZE 36

typedef enum
{
  SNAIL_CHIP_PLAIN,
  SNAIL_CHIP_PAST,
  SNAIL_CHIP_COMING, /* The dark chip. In every panel it is the move that comes next. */
} SnailChipState;

SnailBox
snail_panel_place (const SnailScene *scene, double x, double y, double width, double height);
double snail_panel_get_scale (const SnailScene *scene);

void snail_panel_draw_text (const SnailScene *scene,
                            const char *string,
                            SnailBox box,
                            double size,
                            SnailColor color,
                            SnailTextFlags flags);

/* One line across the panel, from the left. */
void snail_panel_draw_line (const SnailScene *scene,
                            const char *string,
                            double y,
                            double size,
                            SnailColor color,
                            SnailTextFlags flags);

/* Draws the ground of one column of a table, and returns the color to write on it in. */
SnailColor snail_panel_draw_chip (const SnailScene *scene, SnailBox box, SnailChipState state);

/* Each goes into the group that its caller has begun. */
void snail_draw_look_ahead_panel (const SnailScene *scene);
void snail_draw_run_lengths_panel (const SnailScene *scene);
void snail_draw_boundaries_panel (const SnailScene *scene);

/* Each is a group. */
void snail_draw_listing (const SnailScene *scene);
void snail_draw_variables (const SnailScene *scene);

/* The faulty listing with its fix, in groups of its own. The direction table stands under it only
 * if that is what is wrong. */
void snail_draw_patch (const SnailScene *scene);

/* Parts of a method's panel that stand under a listing too. There, a segment's chip is flat. */
SnailChipState snail_panel_get_direction_state (const SnailScene *scene, int dir);
void snail_draw_segment_list (const SnailScene *scene, SnailBox box, gboolean is_flat);
