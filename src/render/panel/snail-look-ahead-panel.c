/* The table of directions, and the sums that give the next direction and the next cell. */

#include <glib/gi18n.h>

#include "snail-panel-private.h"

/* Left of the table stand a row's name and its meaning. */
#define LABELS_WIDTH 250
#define NAME_WIDTH 56
#define MEANING_LEFT 64
#define MEANING_WIDTH 190
#define MEANING_SIZE 28

/* Of a column's width. */
#define CHIP_SHARE 0.88
#define GAP_SHARE 0.12

#define TURN_SUM_TOP 728
#define MOVE_SUM_TOP 796

enum
{
  ROW_INDEX,
  ROW_ARROW,
  ROW_DR,
  ROW_DC,
  N_ROWS
};

static SnailBox
place_row (const SnailScene *scene, int row, double x, double width)
{
  return snail_panel_place (scene, x, SNAIL_PANEL_TOP + row * SNAIL_PANEL_ROW_HEIGHT, width,
                            SNAIL_PANEL_ROW_HEIGHT);
}

static void
draw_row_name (const SnailScene *scene, int row, const char *name, const char *meaning)
{
  snail_panel_draw_text (scene, name, place_row (scene, row, 0, NAME_WIDTH), SNAIL_PANEL_TEXT_SIZE,
                         scene->theme.ink, SNAIL_TEXT_MONO | SNAIL_TEXT_LEFT);
  snail_panel_draw_text (scene, meaning, place_row (scene, row, MEANING_LEFT, MEANING_WIDTH),
                         MEANING_SIZE, scene->theme.dim_ink, SNAIL_TEXT_LEFT);
}

SnailChipState
snail_panel_get_direction_state (const SnailScene *scene, int dir)
{
  const SnailStepState *state = &scene->state;

  if (dir == state->after.dir && (state->step == 0 || !state->move.is_last))
    return SNAIL_CHIP_COMING;

  return dir == state->before.dir ? SNAIL_CHIP_PAST : SNAIL_CHIP_PLAIN;
}

static void
draw_direction (const SnailScene *scene, int dir)
{
  static const char *const deltas[] = { "-1", "0", "+1" };
  SnailChipState state = snail_panel_get_direction_state (scene, dir);
  SnailHeading heading = snail_simulation_get_direction (scene->simulation, dir);
  SnailCell delta = snail_cell_move ((SnailCell){ 0, 0 }, heading, 1);
  SnailNumeral index = snail_numeral_make (dir);
  const char *const entries[N_ROWS] = { index.text, NULL, deltas[delta.row + 1],
                                        deltas[delta.col + 1] };
  double pitch = (SNAIL_PANEL_WIDTH - LABELS_WIDTH) / SNAIL_N_HEADINGS;
  double x = LABELS_WIDTH + (dir + GAP_SHARE) * pitch;
  double width = CHIP_SHARE * pitch;
  SnailColor ink = snail_panel_draw_chip (
      scene,
      snail_panel_place (scene, x, SNAIL_PANEL_TOP - SNAIL_CHIP_PADDING, width,
                         N_ROWS * SNAIL_PANEL_ROW_HEIGHT + 2 * SNAIL_CHIP_PADDING),
      state);

  for (int row = 0; row < N_ROWS; row++)
    if (row == ROW_ARROW)
      snail_draw_arrow (scene->drawing, snail_box_center (place_row (scene, row, x, width)),
                        heading, SNAIL_PANEL_ARROW_SIZE * snail_panel_get_scale (scene), ink);
    else
      snail_panel_draw_text (scene, entries[row], place_row (scene, row, x, width),
                             SNAIL_PANEL_TEXT_SIZE, ink,
                             SNAIL_TEXT_MONO | (state == SNAIL_CHIP_COMING ? SNAIL_TEXT_BOLD : 0));
}

static void
draw_sums (const SnailScene *scene, int old_dir, int dir)
{
  const SnailMove *move = &scene->state.move;
  int base = scene->style->index_base;
  g_autofree char *update = dir != old_dir
                                ? g_strdup_printf ("d = (%d + 1) %% 4 = %d", old_dir, dir)
                                : g_strdup_printf ("d = %d", dir);
  g_autofree char *sum = g_strdup_printf (
      "%s + %s = %s", snail_name_cell (move->cell, base).text,
      snail_name_cell (snail_cell_move ((SnailCell){ 0, 0 }, move->heading, 1), 0).text,
      snail_name_cell (move->next, base).text);

  snail_panel_draw_line (scene, update, TURN_SUM_TOP, SNAIL_PANEL_TEXT_SIZE, scene->theme.ink,
                         SNAIL_TEXT_MONO | (dir != old_dir ? SNAIL_TEXT_BOLD : 0));
  if (scene->state.step > 0)
    snail_panel_draw_line (scene, sum, MOVE_SUM_TOP, SNAIL_PANEL_SMALL_SIZE, scene->theme.dim_ink,
                           SNAIL_TEXT_MONO);
}

void
snail_draw_look_ahead_panel (const SnailScene *scene)
{
  g_autofree char *dr = g_strconcat ("d", snail_names_get_row (scene->style->names), NULL);
  g_autofree char *dc = g_strconcat ("d", snail_names_get_col (scene->style->names), NULL);

  draw_row_name (scene, ROW_INDEX, "d", _ ("direction"));
  /* Translators: What the entries of dr and dc are. There is room for 14 Latin letters. */
  draw_row_name (scene, ROW_DR, dr, _ ("row change"));
  draw_row_name (scene, ROW_DC, dc, _ ("column change"));

  for (int dir = 0; dir < SNAIL_N_HEADINGS; dir++)
    draw_direction (scene, dir);

  if (scene->state.step == 0 || !scene->state.move.is_last)
    draw_sums (scene, scene->state.before.dir, scene->state.after.dir);
}
