/* The explanation beside the grid. Everything has a fixed place in the panel's own coordinates. */

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-grouping.h"
#include "snail-label.h"
#include "snail-narration.h"
#include "snail-scene-private.h"

#define WIDTH SNAIL_PANEL_WIDTH
#define TABLE_TOP 390
#define TABLE_ROW 74
#define TABLE_LABELS 110
#define LIST_TOP 450
#define LIST_HEIGHT 150
#define CODE_SIZE 42
#define SMALL_SIZE 36

typedef enum
{
  ENTRY_PLAIN,
  ENTRY_PAST,
  ENTRY_LIVE,
  ENTRY_NEXT,
} EntryState;

typedef struct
{
  const SnailScene *scene;
  const SnailTheme *theme;
  double scale;
  SnailMove move; /* Before the first step, this is the first step's. */
} Panel;

static SnailBox
place (const Panel *panel, double x, double y, double width, double height)
{
  SnailBox origin = panel->scene->layout.panel;

  return snail_box_make (origin.left + x * panel->scale, origin.top + y * panel->scale,
                         width * panel->scale, height * panel->scale);
}

static void
draw_text (const Panel *panel,
           const char *text,
           SnailBox box,
           double size,
           SnailColor color,
           SnailLabelFlags flags)
{
  snail_label_draw (panel->scene->cr, text, box, size * panel->scale, color, flags);
}

static void
draw_line (const Panel *panel,
           const char *text,
           double y,
           double size,
           SnailColor color,
           SnailLabelFlags flags)
{
  draw_text (panel, text, place (panel, 0, y, WIDTH, 1.5 * size), size, color,
             flags | SNAIL_LABEL_LEFT);
}

/* Draws the ground of one column of a table, and returns the color to write on it in. */
static SnailColor
draw_entry (const Panel *panel, SnailBox box, EntryState state)
{
  cairo_t *cr = panel->scene->cr;

  if (state == ENTRY_PLAIN)
    return panel->theme->ink;

  snail_path_rounded (cr, box, 20 * panel->scale);
  snail_set_color (cr, state == ENTRY_PAST ? panel->theme->empty_cell : panel->theme->ink);
  cairo_set_line_width (cr, 3 * panel->scale);
  if (state == ENTRY_NEXT)
    cairo_stroke (cr);
  else
    cairo_fill (cr);

  return state == ENTRY_LIVE ? panel->theme->paper : panel->theme->ink;
}

static const char *
format_delta (gint64 delta)
{
  static const char *const deltas[] = { "-1", "0", "+1" };

  return deltas[delta + 1];
}

static void
draw_direction (const Panel *panel, int dir, EntryState state)
{
  SnailHeading heading = snail_walk_get_direction (panel->scene->spiral, dir);
  SnailCell delta = snail_cell_move ((SnailCell){ 0, 0 }, heading, 1);
  double pitch = (WIDTH - TABLE_LABELS) / SNAIL_N_HEADINGS;
  double x = TABLE_LABELS + (dir + 0.16) * pitch;
  double width = 0.84 * pitch;
  SnailColor ink =
      draw_entry (panel, place (panel, x, TABLE_TOP - 10, width, 4 * TABLE_ROW + 20), state);
  SnailLabelFlags flags = SNAIL_LABEL_MONO | (state == ENTRY_LIVE ? SNAIL_LABEL_BOLD : 0);
  const char index[] = { (char) ('0' + dir), '\0' };

  draw_text (panel, index, place (panel, x, TABLE_TOP, width, TABLE_ROW), CODE_SIZE, ink, flags);
  snail_draw_arrow (panel->scene->cr,
                    snail_box_center (place (panel, x, TABLE_TOP + TABLE_ROW, width, TABLE_ROW)),
                    heading, 34 * panel->scale, ink);
  draw_text (panel, format_delta (delta.row),
             place (panel, x, TABLE_TOP + 2 * TABLE_ROW, width, TABLE_ROW), CODE_SIZE, ink, flags);
  draw_text (panel, format_delta (delta.col),
             place (panel, x, TABLE_TOP + 3 * TABLE_ROW, width, TABLE_ROW), CODE_SIZE, ink, flags);
}

static void
draw_look_ahead (const Panel *panel)
{
  static const char *const row_names[] = { "dir", "", "dr", "dc" };
  const SnailMove *move = &panel->move;
  gboolean turns = move->turn != SNAIL_TURN_NONE;
  int old_dir = (int) (move->run % SNAIL_N_HEADINGS);
  int dir = (old_dir + turns) % SNAIL_N_HEADINGS;
  g_autofree char *update = turns ? g_strdup_printf ("dir = (%d + 1) %% 4 = %d", old_dir, dir)
                                  : g_strdup_printf ("dir = %d", dir);

  for (int i = 0; i < SNAIL_N_HEADINGS; i++)
    {
      EntryState state = i == old_dir ? ENTRY_PAST : ENTRY_PLAIN;

      draw_text (panel, row_names[i],
                 place (panel, 0, TABLE_TOP + i * TABLE_ROW, TABLE_LABELS, TABLE_ROW), SMALL_SIZE,
                 panel->theme->dim_ink, SNAIL_LABEL_MONO | SNAIL_LABEL_LEFT);
      draw_direction (panel, i, i == dir ? ENTRY_LIVE : state);
    }

  draw_line (panel, update, 728, CODE_SIZE, panel->theme->ink,
             SNAIL_LABEL_MONO | (turns ? SNAIL_LABEL_BOLD : 0));

  if (panel->scene->figure->step > 0 && !move->is_last)
    {
      int base = panel->scene->style->index_base;
      g_autofree char *sum = g_strdup_printf (
          "%s + %s = %s", snail_name_cell (move->cell, base).text,
          snail_name_cell (snail_cell_move ((SnailCell){ 0, 0 }, move->heading, 1), 0).text,
          snail_name_cell (move->next, base).text);

      draw_line (panel, sum, 796, SMALL_SIZE, panel->theme->dim_ink, SNAIL_LABEL_MONO);
    }
}

static void
draw_run (const Panel *panel, gint64 index, double x, double width)
{
  SnailRun run = snail_runs_get (panel->scene->spiral, index);
  g_autofree char *length = g_strdup_printf ("%" PRId64, run.end_step - run.start_step);
  EntryState state = ENTRY_PLAIN;
  SnailColor ink;

  if (index < panel->move.run)
    state = ENTRY_PAST;
  else if (index == panel->move.run)
    state = ENTRY_LIVE;
  else if (index == panel->move.run + 1 && panel->move.turn != SNAIL_TURN_NONE)
    state = ENTRY_NEXT;

  ink = draw_entry (panel, place (panel, x, LIST_TOP, width, LIST_HEIGHT), state);
  draw_text (panel, length, place (panel, x + 6, LIST_TOP + 8, width - 12, TABLE_ROW), CODE_SIZE,
             ink, SNAIL_LABEL_MONO | (state == ENTRY_LIVE ? SNAIL_LABEL_BOLD : 0));
  snail_draw_arrow (panel->scene->cr, snail_box_center (place (panel, x, LIST_TOP + 76, width, 60)),
                    run.heading, 30 * panel->scale, ink);
}

static void
draw_run_list (const Panel *panel)
{
  const SnailSpiral *spiral = panel->scene->spiral;
  gint64 n_runs = snail_runs_count (spiral);
  gint64 capacity = MAX (spiral->rows, spiral->cols) <= 100 ? 9 : 5;
  gint64 n_slots = MIN (n_runs, capacity);
  gint64 first = CLAMP (panel->move.run - capacity / 2, 0, n_runs - n_slots);
  double pitch = (WIDTH + 8) / (double) CLAMP (7, n_slots, capacity);

  for (gint64 slot = 0; slot < n_slots; slot++)
    {
      gboolean elided =
          (slot == 0 && first > 0) || (slot == n_slots - 1 && first + n_slots < n_runs);
      double x = (double) slot * pitch;

      if (elided)
        draw_text (panel, "…", place (panel, x, LIST_TOP + 8, pitch - 8, TABLE_ROW), CODE_SIZE,
                   panel->theme->dim_ink, 0);
      else
        draw_run (panel, first + slot, x, pitch - 8);
    }
}

static void
draw_run_lengths (const Panel *panel)
{
  const SnailSpiral *spiral = panel->scene->spiral;
  SnailRun run = snail_runs_get (spiral, panel->move.run);
  g_autofree char *position = NULL;
  g_autofree char *moves_left = NULL;

  if (snail_spiral_count_cells (spiral) == 1)
    {
      draw_line (panel, _ ("A single cell needs no moves."), TABLE_TOP - 10, SMALL_SIZE,
                 panel->theme->dim_ink, 0);
      return;
    }

  position = g_strdup_printf (_ ("Run %s of %s"), snail_group_digits (panel->move.run + 1).text,
                              snail_group_digits (snail_runs_count (spiral)).text);
  moves_left =
      g_strdup_printf (_ ("Moves left: %s of %s"), snail_group_digits (panel->move.moves_left).text,
                       snail_group_digits (run.end_step - run.start_step).text);

  draw_line (panel, _ ("Moves in each run"), TABLE_TOP - 10, SMALL_SIZE, panel->theme->dim_ink, 0);
  draw_run_list (panel);
  draw_line (panel, position, 630, CODE_SIZE, panel->theme->ink, 0);
  draw_line (panel, moves_left, 692, CODE_SIZE, panel->theme->ink, SNAIL_LABEL_BOLD);
  draw_line (panel, _ ("Counted in cells, the first run is one longer."), 796, 30,
             panel->theme->dim_ink, 0);
}

void
snail_draw_panel (const SnailScene *scene)
{
  SnailMethod method = snail_walk_choose_method (scene->spiral, scene->style->explain);
  g_auto (SnailNarration) narration =
      snail_narrate (scene->spiral, scene->figure->step, method, scene->style->index_base);
  Panel panel = {
    .scene = scene,
    .theme = scene->theme,
    .scale = snail_box_width (scene->layout.panel) / WIDTH,
    .move = snail_walk_get_move (scene->spiral, MAX (scene->figure->step, 1)),
  };

  /* The move gets a line of its own. */
  if (narration.move_offset > 0)
    narration.sentence[narration.move_offset - 1] = '\n';

  draw_line (&panel, narration.progress, 0, SMALL_SIZE, panel.theme->dim_ink, 0);
  draw_line (&panel, narration.headline, 52, 64, panel.theme->ink, SNAIL_LABEL_BOLD);
  draw_text (&panel, narration.sentence, place (&panel, 0, 162, WIDTH, 196), CODE_SIZE,
             panel.theme->ink, SNAIL_LABEL_LEFT | SNAIL_LABEL_TOP | SNAIL_LABEL_WRAP);

  if (method == SNAIL_METHOD_LOOK_AHEAD)
    draw_look_ahead (&panel);
  else
    draw_run_lengths (&panel);
}
