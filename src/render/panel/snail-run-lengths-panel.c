/* The list of segments, each over a bar of its own color, and how far the current one has got. */

#include <glib/gi18n.h>
#include <math.h>

#include "snail-grouping.h"
#include "snail-panel-private.h"
#include "snail-segments.h"

#define LIST_TOP 450
#define LIST_HEIGHT 184
#define CHIP_SPACING 8
#define BAR_RADIUS 10
#define ARROW_SIZE 28
#define FLAT_TEXT_SIZE 32

/* Of the list's height. */
#define BAR_SHARE 0.16

/* A short list is spaced as if it had the usual count. Lengths of three digits need wider chips. */
#define USUAL_CHIPS 7
#define MAX_CHIPS 9
#define MAX_WIDE_CHIPS 5
#define MAX_NARROW_SIDE 100

#define POSITION_TOP 670
#define MOVES_TOP 732

/* The segment that the next move belongs to. After the last move, that is one past the last
 * segment. */
static gint64
find_coming_segment (const SnailScene *scene)
{
  const SnailVariables *before = &scene->state.before;

  return before->segment + (scene->state.step > 0 && before->moves_left == 0);
}

static void
draw_bar (const SnailScene *scene, const SnailSegment *segment, SnailBox box)
{
  SnailCell end =
      snail_cell_move (segment->start, segment->heading, segment->end_step - segment->start_step);
  SnailColor color = snail_scene_get_color (scene, end, segment->end_step);
  double scale = snail_panel_get_scale (scene);
  SnailShape bar = snail_shape_make_tile (
      box, BAR_RADIUS * scale, color,
      (SnailPen){ snail_color_choose_edge (color, scene->theme.paper), fmax (2 * scale, 1) });

  snail_drawing_add_shape (scene->drawing, &bar);
}

/* A chip holds a length and an arrow, over a bar. */
static void
draw_segment (const SnailScene *scene, gint64 index, SnailBox box, gboolean is_flat)
{
  SnailSegment segment = snail_segments_get (scene->spiral, index);
  gint64 coming = find_coming_segment (scene);
  double scale = snail_panel_get_scale (scene);
  SnailBox bar = snail_box_cut (&box, SNAIL_HEADING_DOWN, BAR_SHARE * snail_box_height (box),
                                CHIP_SPACING * scale);
  SnailChipState state = index < coming ? SNAIL_CHIP_PAST : SNAIL_CHIP_PLAIN;
  SnailColor ink = snail_panel_draw_chip (scene, box, index == coming ? SNAIL_CHIP_COMING : state);
  SnailBox length;

  box = snail_box_grow (box, -CHIP_SPACING * scale / 2);
  length = snail_box_cut (&box, is_flat ? SNAIL_HEADING_LEFT : SNAIL_HEADING_UP,
                          (is_flat ? snail_box_width (box) : snail_box_height (box)) / 2, 0);
  snail_panel_draw_text (
      scene, snail_numeral_make (snail_simulation_count_moves (scene->simulation, index)).text,
      length, is_flat ? FLAT_TEXT_SIZE : SNAIL_PANEL_TEXT_SIZE, ink,
      SNAIL_TEXT_MONO | (index == coming ? SNAIL_TEXT_BOLD : 0));
  snail_draw_arrow (scene->drawing, snail_box_center (box), segment.heading, ARROW_SIZE * scale,
                    ink);
  if (!scene->is_plain && !scene->is_faulty && segment.end_step > segment.start_step)
    draw_bar (scene, &segment, bar);
}

void
snail_draw_segment_list (const SnailScene *scene, SnailBox box, gboolean is_flat)
{
  const SnailSpiral *spiral = scene->spiral;
  gint64 n_segments = snail_segments_count (spiral);
  gint64 capacity =
      MAX (spiral->rows, spiral->cols) <= MAX_NARROW_SIDE ? MAX_CHIPS : MAX_WIDE_CHIPS;
  gint64 n_slots = MIN (n_segments, capacity);
  gint64 first = CLAMP (find_coming_segment (scene) - capacity / 2, 0, n_segments - n_slots);
  double spacing = CHIP_SPACING * snail_panel_get_scale (scene);
  double pitch =
      (snail_box_width (box) + spacing) / (double) CLAMP (USUAL_CHIPS, n_slots, capacity);

  for (gint64 slot = 0; slot < n_slots; slot++)
    {
      gboolean elided =
          (slot == 0 && first > 0) || (slot == n_slots - 1 && first + n_slots < n_segments);
      SnailBox chip = snail_box_cut (&box, SNAIL_HEADING_LEFT, pitch - spacing, spacing);

      if (elided)
        snail_panel_draw_text (scene, "…", chip, SNAIL_PANEL_TEXT_SIZE, scene->theme.dim_ink, 0);
      else
        draw_segment (scene, first + slot, chip, is_flat);
    }
}

static char *
describe_moves (const SnailScene *scene, gint64 index)
{
  SnailSegment segment = snail_segments_get (scene->spiral, index);
  gint64 length = segment.end_step - segment.start_step;
  gint64 made = MAX (scene->state.step - segment.start_step, 0);

  if (made == length)
    return g_strdup_printf (ngettext ("Its %s move is made", "All %s moves made", length),
                            snail_group_digits (length).text);

  /* Translators: The moves made so far in this segment, and its length. */
  return g_strdup_printf (ngettext ("%s of %s move made", "%s of %s moves made", length),
                          snail_group_digits (made).text, snail_group_digits (length).text);
}

void
snail_draw_run_lengths_panel (const SnailScene *scene)
{
  gboolean has_moves = snail_spiral_count_cells (scene->spiral) > 1;
  gint64 n_segments = snail_segments_count (scene->spiral);

  /* The words are about the dark chip, or in the end about the last. */
  gint64 segment = MIN (find_coming_segment (scene), n_segments - 1);
  g_autofree char *position = NULL;
  g_autofree char *moves = NULL;

  snail_panel_draw_line (scene,
                         has_moves ? _ ("Moves in each run, after the first cell")
                                   : _ ("A single cell needs no moves."),
                         SNAIL_PANEL_TOP - SNAIL_CHIP_PADDING, SNAIL_PANEL_SMALL_SIZE,
                         scene->theme.dim_ink, 0);
  if (!has_moves)
    return;

  position = g_strdup_printf (_ ("Run %s of %s"), snail_group_digits (segment + 1).text,
                              snail_group_digits (n_segments).text);
  moves = describe_moves (scene, segment);

  snail_draw_segment_list (
      scene, snail_panel_place (scene, 0, LIST_TOP, SNAIL_PANEL_WIDTH, LIST_HEIGHT), FALSE);
  snail_panel_draw_line (scene, position, POSITION_TOP, SNAIL_PANEL_TEXT_SIZE, scene->theme.ink, 0);
  snail_panel_draw_line (scene, moves, MOVES_TOP, SNAIL_PANEL_TEXT_SIZE, scene->theme.ink,
                         SNAIL_TEXT_BOLD);
}
