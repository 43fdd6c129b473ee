/* What the colors mean: a bar from first to last, or a swatch for each direction. */

#include <glib/gi18n.h>
#include <inttypes.h>
#include <math.h>

#include "snail-label.h"
#include "snail-scene-private.h"

#define MAX_BANDS 20

/* In slide units. */
#define BAR_HEIGHT 26
#define SWATCH_SIZE 56
#define LABEL_SIZE 30

/* One of @n_columns equal parts of @box. */
static SnailBox
get_column (SnailBox box, int index, int n_columns)
{
  double width = snail_box_width (box) / n_columns;

  return snail_box_make (box.left + index * width, box.top, width, snail_box_height (box));
}

static void
draw_label (const SnailScene *scene, const char *text, SnailBox box, SnailLabelFlags flags)
{
  snail_label_draw (scene->cr, text, box, LABEL_SIZE * scene->layout.unit, scene->theme->ink,
                    flags);
}

static void
draw_swatches (const SnailScene *scene)
{
  double size = SWATCH_SIZE * scene->layout.unit;

  for (int heading = 0; heading < SNAIL_N_HEADINGS; heading++)
    {
      SnailBox column = get_column (scene->layout.legend, heading, SNAIL_N_HEADINGS);
      SnailPoint center = { column.left + size / 2, snail_box_center (column).y };

      snail_path_rounded (scene->cr, snail_box_around (center, size, size), size / 4);
      snail_set_color (scene->cr, scene->ramp[heading]);
      cairo_fill (scene->cr);
      snail_draw_arrow (scene->cr, center, heading, size / 2,
                        snail_color_choose_ink (scene->ramp[heading]));

      column.left += 1.25 * size;
      draw_label (scene, _ (snail_headings[heading].label), column, SNAIL_LABEL_LEFT);
    }
}

static void
draw_bar (const SnailScene *scene)
{
  const SnailPalette *palette = &scene->style->palette;
  gint64 n_shades = scene->n_shades;
  gint64 first = scene->style->color_by == SNAIL_COLOR_BY_ORDER ? scene->spiral->first : 1;
  SnailBox bar = scene->layout.legend;
  SnailBox labels = scene->layout.legend;
  g_autoptr (cairo_pattern_t) gradient = cairo_pattern_create_linear (bar.left, 0, bar.right, 0);
  g_autofree char *first_label = g_strdup_printf ("%" PRId64, first);
  g_autofree char *last_label = g_strdup_printf ("%" PRId64, first + n_shades - 1);

  /* A few colors are shown as they are, in bands. */
  if (n_shades <= MAX_BANDS)
    for (int i = 0; i < 2 * n_shades; i++)
      snail_add_color_stop (gradient, ceil (i / 2.0) / (double) n_shades, scene->ramp[i / 2]);
  else
    for (guint i = 0; i < palette->n_stops; i++)
      snail_add_color_stop (gradient, (double) i / MAX (palette->n_stops - 1, 1),
                            palette->stops[i]);

  labels.top = bar.bottom = bar.top + BAR_HEIGHT * scene->layout.unit;
  snail_path_rounded (scene->cr, bar, snail_box_height (bar) / 3);
  cairo_set_source (scene->cr, gradient);
  cairo_fill (scene->cr);

  draw_label (scene, first_label, get_column (labels, 0, 3), SNAIL_LABEL_LEFT);
  draw_label (scene, _ (snail_color_bys[scene->style->color_by].label), get_column (labels, 1, 3),
              0);
  draw_label (scene, last_label, get_column (labels, 2, 3), SNAIL_LABEL_RIGHT);
}

void
snail_draw_legend (const SnailScene *scene)
{
  if (scene->style->color_by == SNAIL_COLOR_BY_DIRECTION)
    draw_swatches (scene);
  else
    draw_bar (scene);
}
