/* Highlighted and hidden numbers whose cells are too small to hold them: dots, and callouts. */

#include <math.h>
#include <string.h>

#include "snail-board-private.h"

/* Dots are enlarged only while there are too few to make a pattern. */
#define MAX_ENLARGED_DOTS 200

/* In points of detail. */
#define MIN_DOT 2
#define ENLARGED_DOT 8
#define MIN_CALLOUT_SIZE 12

typedef struct
{
  gint64 number;
  SnailBox box;
} Target;

/* The highlighted or hidden numbers whose cells are in view. */
static GArray *
list_targets (const SnailScene *scene)
{
  const SnailNumberList *highlights = scene->style->highlights;
  guint n_highlights = snail_number_list_count (highlights);
  GArray *targets = g_array_new (FALSE, FALSE, sizeof (Target));

  for (guint i = 0; i < n_highlights + snail_number_list_count (scene->style->blanks); i++)
    {
      Target target = { i < n_highlights
                            ? snail_number_list_get (highlights, i)
                            : snail_number_list_get (scene->style->blanks, i - n_highlights) };
      gint64 step = snail_spiral_step_of_number (scene->spiral, target.number);

      if (!snail_spiral_has_number (scene->spiral, target.number) ||
          (i >= n_highlights && snail_number_list_contains (highlights, target.number)))
        continue;

      target.box = snail_layout_get_cell_box (&scene->layout,
                                              snail_spiral_cell_of_step (scene->spiral, step));
      if (snail_boxes_overlap (snail_box_grow (target.box, 1), scene->layout.visible))
        g_array_append_val (targets, target);
    }

  return targets;
}

void
snail_draw_dots (const SnailScene *scene)
{
  g_autoptr (GArray) targets = list_targets (scene);
  guint n_all = snail_number_list_count (scene->style->highlights) +
                snail_number_list_count (scene->style->blanks);
  double dot = (n_all <= MAX_ENLARGED_DOTS ? ENLARGED_DOT : MIN_DOT) * scene->layout.density;

  for (guint i = 0; i < targets->len; i++)
    {
      SnailBox box = g_array_index (targets, Target, i).box;

      box = snail_box_union (box, snail_box_around (snail_box_center (box), dot, dot));
      if (snail_boxes_overlap (box, scene->exposed))
        snail_draw_box (scene->drawing, box, 0, scene->theme.highlight);
    }
}

/* Tries each side of @target in turn, for a place that is in view and not @taken. */
static gboolean
place_callout (const SnailScene *scene, SnailBox target, const GArray *taken, SnailBox *label)
{
  SnailBox room = snail_box_union (scene->layout.stage, scene->layout.visible);
  double width = snail_box_width (*label);
  double height = snail_box_height (*label);

  for (int i = 0; i < SNAIL_N_HEADINGS; i++)
    {
      SnailHeading side = snail_heading_rotate (SNAIL_HEADING_UP, i);
      double distance = (snail_heading_is_horizontal (side) ? snail_box_width (target) + width
                                                            : snail_box_height (target) + height) /
                            2 +
                        1;
      SnailPoint center = snail_point_move (snail_box_center (target), side, distance, 0);
      gboolean is_free = TRUE;

      center.x = fmax (fmin (center.x, room.right - width / 2), room.left + width / 2);
      center.y = fmax (fmin (center.y, room.bottom - height / 2), room.top + height / 2);
      *label = snail_box_around (center, width, height);

      for (guint j = 0; j < taken->len; j++)
        is_free = is_free && !snail_boxes_overlap (*label, g_array_index (taken, SnailBox, j));
      if (is_free)
        return TRUE;
    }

  return FALSE;
}

static void
draw_callout (const SnailScene *scene, gint64 number, SnailBox target, GArray *taken, double size)
{
  const SnailTheme *theme = &scene->theme;
  SnailNumeral numeral = snail_figure_write_number (scene->figure, number);
  double width = ((double) strlen (numeral.text) * SNAIL_DIGIT_WIDTH + 0.7) * size;
  SnailBox box = snail_box_make (0, 0, width, 1.5 * size);
  SnailShape shape;

  if (scene->detail != SNAIL_DETAIL_CELLS)
    {
      shape = snail_shape_make_tile (target, size, theme->paper,
                                     (SnailPen){ theme->highlight, size / 7 });
      snail_drawing_add_shape (scene->drawing, &shape);
    }

  if (snail_spiral_step_of_number (scene->spiral, number) > scene->state.step ||
      !place_callout (scene, target, taken, &box))
    return;

  shape = snail_shape_make_tile (box, 0.4 * size, theme->paper,
                                 (SnailPen){ theme->highlight, size / 10 });
  shape.label = (SnailText){ numeral.text, box, size, theme->ink, SNAIL_TEXT_NUMBER };
  snail_drawing_add_shape (scene->drawing, &shape);
  g_array_append_val (taken, box);
}

void
snail_draw_callouts (const SnailScene *scene)
{
  const SnailLayout *layout = &scene->layout;
  double size = fmax (26 * layout->unit, MIN_CALLOUT_SIZE * layout->density);
  double dot = fmax (layout->cell_size, size / 2);
  g_autoptr (GArray) targets = list_targets (scene);
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (SnailBox));

  if (targets->len > SNAIL_MAX_CALLOUTS)
    return;

  for (guint i = 0; i < targets->len; i++)
    {
      SnailBox box =
          snail_box_around (snail_box_center (g_array_index (targets, Target, i).box), dot, dot);

      g_array_append_val (taken, box);
    }

  for (guint i = 0; i < targets->len; i++)
    draw_callout (scene, g_array_index (targets, Target, i).number,
                  g_array_index (taken, SnailBox, i), taken, size);
}
