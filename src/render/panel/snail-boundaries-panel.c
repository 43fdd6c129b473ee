/* The four sides in the order that they are filled, each with its boundary's value. */

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-panel-private.h"

#define CHIP_SPACING 12

#define CAPTION_TOP 664
#define ROWS_TEST_TOP 724
#define COLS_TEST_TOP 786

static void
draw_side (const SnailScene *scene, int dir)
{
  const SnailStepState *state = &scene->state;
  SnailHeading heading = snail_simulation_get_direction (scene->simulation, dir);
  SnailSide side = snail_simulation_get_side (scene->simulation, dir);
  gint64 before = state->before.bounds[side] + scene->style->index_base;
  gint64 after = state->after.bounds[side] + scene->style->index_base;
  g_autofree char *value = before != after ? g_strdup_printf ("%" PRId64 "→%" PRId64, before, after)
                                           : g_strdup_printf ("%" PRId64, after);
  gboolean is_coming = side == state->after.side && (state->step == 0 || !state->move.is_last);
  SnailChipState look = before != after ? SNAIL_CHIP_PAST : SNAIL_CHIP_PLAIN;
  SnailTextFlags flags = SNAIL_TEXT_MONO | (is_coming ? SNAIL_TEXT_BOLD : 0);
  double pitch = (SNAIL_PANEL_WIDTH + CHIP_SPACING) / SNAIL_N_SIDES;
  SnailBox chip =
      snail_panel_place (scene, dir * pitch, SNAIL_PANEL_TOP - SNAIL_CHIP_PADDING,
                         pitch - CHIP_SPACING, 3 * SNAIL_PANEL_ROW_HEIGHT + 2 * SNAIL_CHIP_PADDING);
  SnailColor ink = snail_panel_draw_chip (scene, chip, is_coming ? SNAIL_CHIP_COMING : look);
  double scale = snail_panel_get_scale (scene);
  SnailBox rows = snail_box_grow (chip, -SNAIL_CHIP_PADDING * scale);

  snail_panel_draw_text (scene, snail_side_names[side],
                         snail_box_cut (&rows, SNAIL_HEADING_UP, SNAIL_PANEL_ROW_HEIGHT * scale, 0),
                         SNAIL_PANEL_SMALL_SIZE, ink, flags);
  snail_panel_draw_text (
      scene, value, snail_box_cut (&rows, SNAIL_HEADING_DOWN, SNAIL_PANEL_ROW_HEIGHT * scale, 0),
      SNAIL_PANEL_TEXT_SIZE, ink, flags);
  snail_draw_arrow (scene->drawing, snail_box_center (rows), heading,
                    SNAIL_PANEL_ARROW_SIZE * scale, ink);
}

static void
draw_test (const SnailScene *scene, SnailSide low, SnailSide high, double y)
{
  const gint64 *bounds = scene->state.after.bounds;
  gboolean holds = bounds[low] <= bounds[high];
  g_autofree char *test =
      g_strjoin (" ", snail_side_names[low], holds ? "≤" : ">", snail_side_names[high], NULL);

  snail_panel_draw_line (scene, test, y, SNAIL_PANEL_TEXT_SIZE, scene->theme.ink,
                         SNAIL_TEXT_MONO | (holds ? 0 : SNAIL_TEXT_BOLD));
}

void
snail_draw_boundaries_panel (const SnailScene *scene)
{
  for (int dir = 0; dir < SNAIL_N_SIDES; dir++)
    draw_side (scene, dir);

  snail_panel_draw_line (scene,
                         scene->state.step > 0 && scene->state.move.is_last
                             ? _ ("It stops, as a pair has crossed:")
                             : _ ("It goes on while:"),
                         CAPTION_TOP, SNAIL_PANEL_SMALL_SIZE, scene->theme.dim_ink, 0);
  draw_test (scene, SNAIL_SIDE_TOP, SNAIL_SIDE_BOTTOM, ROWS_TEST_TOP);
  draw_test (scene, SNAIL_SIDE_LEFT, SNAIL_SIDE_RIGHT, COLS_TEST_TOP);
}
