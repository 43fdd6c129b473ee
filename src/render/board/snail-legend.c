/* What the colors mean: a bar from first to last, or a swatch for each direction. */

#include <glib/gi18n.h>
#include <math.h>

#include "snail-scene-private.h"

/* The bar takes its colors from the cells themselves, so it shows any stretching of the ramp. */
#define MAX_BANDS 128
#define MAX_CYCLE_BANDS 20

/* In slide units. */
#define BAR_HEIGHT 26
#define SWATCH_SIZE 56
#define LABEL_SIZE 30

/* One of @n_columns equal parts of @box. */
static SnailBox
get_column (SnailBox box, int index, int n_columns)
{
  double pitch = snail_box_width (box) / n_columns;

  box.right = round (box.left + (index + 1) * pitch);
  box.left = round (box.left + index * pitch);
  return box;
}

static void
draw_label (const SnailScene *scene, const char *string, SnailBox box, SnailTextFlags flags)
{
  snail_drawing_add_text (
      scene->drawing,
      &(SnailText){ string, box, LABEL_SIZE * scene->layout.unit, scene->theme.ink, flags });
}

static SnailPen
get_pen (const SnailScene *scene, SnailColor color)
{
  return (SnailPen){ color, fmax (round (1.5 * scene->layout.unit), 1) };
}

static void
draw_swatches (const SnailScene *scene)
{
  double size = SWATCH_SIZE * scene->layout.unit;

  for (int heading = 0; heading < SNAIL_N_HEADINGS; heading++)
    {
      SnailBox column = get_column (scene->layout.legend, heading, SNAIL_N_HEADINGS);
      SnailPoint center = { column.left + size / 2, snail_box_center (column).y };
      SnailColor color = snail_coloring_get_shade (&scene->coloring, heading);
      SnailShape swatch = snail_shape_make_tile (
          snail_box_around (center, size, size), size / 4, color,
          get_pen (scene, snail_color_choose_edge (color, scene->theme.paper)));

      snail_drawing_add_shape (scene->drawing, &swatch);
      snail_draw_arrow (scene->drawing, center, heading, size / 2, snail_color_choose_ink (color));

      column.left += 1.25 * size;
      draw_label (scene, _ (snail_headings[heading].label), column, SNAIL_TEXT_LEFT);
    }
}

static void
draw_bar (const SnailScene *scene, SnailBox bar, gint64 n_shades)
{
  int n_bands = (int) MIN (n_shades, MAX_BANDS);

  for (int i = 0; i < n_bands; i++)
    {
      SnailBox band = get_column (bar, i, n_bands);

      /* Reaching under the next band leaves no seam when a viewer scales the picture. */
      band.right = get_column (bar, MIN (i + 1, n_bands - 1), n_bands).right;
      snail_draw_box (
          scene->drawing, band, 0,
          snail_coloring_get_shade (&scene->coloring, (n_shades - 1) * i / MAX (n_bands - 1, 1)));
    }

  snail_draw_border (scene->drawing, snail_box_grow (get_column (bar, 0, 1), 1), 0,
                     get_pen (scene, scene->theme.rule));
}

static void
draw_scale (const SnailScene *scene)
{
  const SnailColoring *coloring = &scene->coloring;
  gint64 n_shades =
      coloring->is_cycle ? MIN (coloring->n_shades, MAX_CYCLE_BANDS) : coloring->n_shades;
  SnailBox labels = scene->layout.legend;
  SnailBox bar =
      snail_box_cut (&labels, SNAIL_HEADING_UP, round (BAR_HEIGHT * scene->layout.unit), 0);
  SnailNumeral first = snail_numeral_make (1);
  SnailNumeral last = snail_numeral_make (n_shades);
  g_autofree char *end = NULL;

  if (coloring->by == SNAIL_COLOR_BY_ORDER)
    {
      first = snail_figure_write_number (scene->figure,
                                         snail_simulation_number_of_step (scene->simulation, 1));
      last = snail_figure_write_number (
          scene->figure, snail_simulation_number_of_step (scene->simulation, n_shades));
    }
  end = g_strconcat (last.text, n_shades < coloring->n_shades ? " …" : "", NULL);

  draw_bar (scene, bar, n_shades);
  draw_label (scene, first.text, get_column (labels, 0, 3), SNAIL_TEXT_LEFT);
  draw_label (scene, _ (snail_color_bys[coloring->by].label), get_column (labels, 1, 3), 0);
  draw_label (scene, end, get_column (labels, 2, 3), SNAIL_TEXT_RIGHT);
}

void
snail_draw_legend (const SnailScene *scene)
{
  snail_drawing_begin_group (scene->drawing, SNAIL_PART_LEGEND, NULL);

  if (scene->coloring.by == SNAIL_COLOR_BY_DIRECTION)
    draw_swatches (scene);
  else
    draw_scale (scene);

  snail_drawing_end_group (scene->drawing);
}
