/* The list of runs, each over a bar of its own color, and how far the current one has got. */

#include <glib/gi18n.h>
#include <math.h>

#include "snail-grouping.h"
#include "snail-panel-private.h"
#include "snail-runs.h"

#define LIST_TOP 450
#define CHIP_HEIGHT 146
#define CHIP_SPACING 8
#define BAR_HEIGHT 30
#define BAR_RADIUS 10

/* A chip holds a length, and under that an arrow. */
#define LENGTH_TOP (LIST_TOP + 8)
#define LENGTH_MARGIN 6
#define ARROW_TOP (LIST_TOP + 76)
#define ARROW_HEIGHT 60
#define ARROW_SIZE 30

/* A short list is spaced as if it had the usual count. Lengths of three digits need wider chips. */
#define USUAL_CHIPS 7
#define MAX_CHIPS 9
#define MAX_WIDE_CHIPS 5
#define MAX_NARROW_SIDE 100

#define POSITION_TOP 670
#define MOVES_TOP 732

/* The run that the next move belongs to. After the last move, that is one past the last run. */
static gint64
find_coming_run (const SnailScene *scene)
{
  const SnailMove *move = &scene->moment.move;

  return move->run + (scene->moment.step > 0 && move->moves_left == 0);
}

static void
draw_bar (const SnailScene *scene, const SnailRun *run, SnailBox box)
{
  SnailCell end = snail_cell_move (run->start, run->heading, run->end_step - run->start_step);
  SnailColor color = snail_scene_get_color (scene, end, run->end_step);
  double scale = snail_panel_get_scale (scene);
  SnailShape bar = snail_shape_make_tile (
      box, BAR_RADIUS * scale, color,
      (SnailPen){ snail_color_choose_edge (color, scene->theme.paper), fmax (2 * scale, 1) });

  snail_drawing_add_shape (scene->drawing, &bar);
}

static void
draw_run (const SnailScene *scene, gint64 index, double x, double width)
{
  SnailRun run = snail_runs_get (scene->spiral, index);
  SnailNumeral length = snail_numeral_make (run.end_step - run.start_step);
  gint64 coming = find_coming_run (scene);
  SnailChipState state = index < coming ? SNAIL_CHIP_PAST : SNAIL_CHIP_PLAIN;
  SnailColor ink =
      snail_panel_draw_chip (scene, snail_panel_place (scene, x, LIST_TOP, width, CHIP_HEIGHT),
                             index == coming ? SNAIL_CHIP_COMING : state);

  snail_panel_draw_text (scene, length.text,
                         snail_panel_place (scene, x + LENGTH_MARGIN, LENGTH_TOP,
                                            width - 2 * LENGTH_MARGIN, SNAIL_PANEL_ROW_HEIGHT),
                         SNAIL_PANEL_TEXT_SIZE, ink,
                         SNAIL_TEXT_MONO | (index == coming ? SNAIL_TEXT_BOLD : 0));
  snail_draw_arrow (scene->drawing,
                    snail_box_center (snail_panel_place (scene, x, ARROW_TOP, width, ARROW_HEIGHT)),
                    run.heading, ARROW_SIZE * snail_panel_get_scale (scene), ink);

  if (!scene->is_plain)
    draw_bar (
        scene, &run,
        snail_panel_place (scene, x, LIST_TOP + CHIP_HEIGHT + CHIP_SPACING, width, BAR_HEIGHT));
}

static void
draw_run_list (const SnailScene *scene)
{
  const SnailSpiral *spiral = scene->spiral;
  gint64 n_runs = snail_runs_count (spiral);
  gint64 capacity =
      MAX (spiral->rows, spiral->cols) <= MAX_NARROW_SIDE ? MAX_CHIPS : MAX_WIDE_CHIPS;
  gint64 n_slots = MIN (n_runs, capacity);
  gint64 first = CLAMP (find_coming_run (scene) - capacity / 2, 0, n_runs - n_slots);
  double pitch =
      (SNAIL_PANEL_WIDTH + CHIP_SPACING) / (double) CLAMP (USUAL_CHIPS, n_slots, capacity);

  for (gint64 slot = 0; slot < n_slots; slot++)
    {
      gboolean elided =
          (slot == 0 && first > 0) || (slot == n_slots - 1 && first + n_slots < n_runs);
      double x = (double) slot * pitch;

      if (elided)
        snail_panel_draw_text (
            scene, "…",
            snail_panel_place (scene, x, LENGTH_TOP, pitch - CHIP_SPACING, SNAIL_PANEL_ROW_HEIGHT),
            SNAIL_PANEL_TEXT_SIZE, scene->theme.dim_ink, 0);
      else
        draw_run (scene, first + slot, x, pitch - CHIP_SPACING);
    }
}

static char *
describe_moves (const SnailScene *scene)
{
  SnailRun run = snail_runs_get (scene->spiral, scene->moment.move.run);
  gint64 length = run.end_step - run.start_step;
  gint64 made = MAX (scene->moment.step - run.start_step, 0);

  if (made == length)
    return g_strdup_printf (ngettext ("Its %s move is made", "All %s moves made", length),
                            snail_group_digits (length).text);

  /* Translators: The moves made so far in this run, and its length. */
  return g_strdup_printf (ngettext ("%s of %s move made", "%s of %s moves made", length),
                          snail_group_digits (made).text, snail_group_digits (length).text);
}

void
snail_draw_run_lengths_panel (const SnailScene *scene)
{
  gboolean has_moves = snail_spiral_count_cells (scene->spiral) > 1;
  g_autofree char *position = NULL;
  g_autofree char *moves = NULL;

  snail_panel_draw_line (
      scene, has_moves ? _ ("Moves in each run") : _ ("A single cell needs no moves."),
      SNAIL_PANEL_TOP - SNAIL_CHIP_PADDING, SNAIL_PANEL_SMALL_SIZE, scene->theme.dim_ink, 0);
  if (!has_moves)
    return;

  position =
      g_strdup_printf (_ ("Run %s of %s"), snail_group_digits (scene->moment.move.run + 1).text,
                       snail_group_digits (snail_runs_count (scene->spiral)).text);
  moves = describe_moves (scene);

  draw_run_list (scene);
  snail_panel_draw_line (scene, position, POSITION_TOP, SNAIL_PANEL_TEXT_SIZE, scene->theme.ink, 0);
  snail_panel_draw_line (scene, moves, MOVES_TOP, SNAIL_PANEL_TEXT_SIZE, scene->theme.ink,
                         SNAIL_TEXT_BOLD);
}
