/* Highlighted numbers: a framed tile, or a dot with a callout where the cells are too small. */

#include <math.h>

#include "snail-digits.h"
#include "snail-scene-private.h"

/* Dots are enlarged only while there are too few to make a pattern. */
#define MAX_ENLARGED_DOTS 200

/* In points of detail. */
#define MIN_FRAMED_CELL 14
#define MIN_DOT 2
#define ENLARGED_DOT 8
#define MIN_CALLOUT_SIZE 12

static gboolean
find_highlight (const SnailScene *scene, guint index, gint64 *number, SnailCell *cell)
{
  *number = g_array_index (scene->style->highlights, gint64, index);
  if (!snail_spiral_has_number (scene->spiral, *number))
    return FALSE;

  *cell = snail_spiral_cell_of_step (scene->spiral,
                                     snail_spiral_step_of_number (scene->spiral, *number));
  return TRUE;
}

static void
draw_framed (const SnailScene *scene, SnailBox box, double radius, double width)
{
  snail_path_rounded (scene->cr, snail_box_grow (box, -width / 2), radius - width / 2);
  snail_set_color (scene->cr, scene->theme->paper);
  cairo_fill_preserve (scene->cr);
  snail_set_color (scene->cr, scene->theme->highlight);
  cairo_set_line_width (scene->cr, width);
  cairo_stroke (scene->cr);
}

void
snail_draw_highlights (const SnailScene *scene)
{
  const SnailLayout *layout = &scene->layout;
  double frame_width = fmax (round (fmin (0.06 * layout->cell_size, 12 * layout->unit)), 1);
  double dot = (scene->style->highlights->len <= MAX_ENLARGED_DOTS ? ENLARGED_DOT : MIN_DOT) *
               layout->density;

  for (guint i = 0; i < scene->style->highlights->len; i++)
    {
      gint64 number;
      SnailCell cell;
      SnailBox box;

      if (!find_highlight (scene, i, &number, &cell))
        continue;

      box = snail_layout_get_cell_box (layout, cell);
      if (layout->cell_size < dot)
        box = snail_box_union (box, snail_box_around (snail_box_center (box), dot, dot));
      if (snail_box_is_empty (snail_box_intersect (box, scene->exposed)))
        continue;

      if (layout->cell_size >= MIN_FRAMED_CELL * layout->density)
        {
          draw_framed (scene, snail_scene_get_tile (scene, cell), layout->radius, frame_width);
        }
      else
        {
          snail_path_box (scene->cr, box);
          snail_set_color (scene->cr, scene->theme->highlight);
          cairo_fill (scene->cr);
        }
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
        is_free = is_free && snail_box_is_empty (
                                 snail_box_intersect (*label, g_array_index (taken, SnailBox, j)));
      if (is_free)
        return TRUE;
    }

  return FALSE;
}

void
snail_draw_highlight_callouts (const SnailScene *scene)
{
  const SnailLayout *layout = &scene->layout;
  double size = fmax (26 * layout->unit, MIN_CALLOUT_SIZE * layout->density);
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (SnailBox));
  g_autoptr (SnailDigits) digits = NULL;
  gint64 numbers[SNAIL_MAX_CALLOUTS];
  guint n_targets = 0;

  for (guint i = 0; i < scene->style->highlights->len; i++)
    {
      gint64 number;
      SnailCell cell;
      SnailBox box;

      if (!find_highlight (scene, i, &number, &cell))
        continue;

      box = snail_layout_get_cell_box (layout, cell);
      if (snail_box_is_empty (snail_box_intersect (snail_box_grow (box, 1), layout->visible)))
        continue;
      if (n_targets == SNAIL_MAX_CALLOUTS)
        return;

      box = snail_box_around (snail_box_center (box), fmax (layout->cell_size, size / 2),
                              fmax (layout->cell_size, size / 2));
      numbers[n_targets++] = number;
      g_array_append_val (taken, box);
    }

  digits = snail_digits_new (scene->cr, size, SNAIL_LABEL_BOLD, 1, G_MAXDOUBLE);

  for (guint i = 0; i < n_targets; i++)
    {
      SnailBox target = g_array_index (taken, SnailBox, i);
      SnailBox label =
          snail_box_make (0, 0, snail_digits_measure (digits, numbers[i]) + 0.8 * size, 1.5 * size);

      if (layout->cell_size < MIN_FRAMED_CELL * layout->density)
        draw_framed (scene, target, size, size / 7);

      if (snail_spiral_step_of_number (scene->spiral, numbers[i]) <= scene->figure->step &&
          place_callout (scene, target, taken, &label))
        {
          draw_framed (scene, label, 0.4 * size, size / 10);
          snail_digits_add (digits, numbers[i], snail_box_center (label), scene->theme->ink);
          snail_digits_flush (digits);
          g_array_append_val (taken, label);
        }
    }
}
