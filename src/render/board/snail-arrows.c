/* The path, as an arrow across each border that it crosses, clear of the numbers. */

#include "snail-scene-private.h"

#define MIN_CONTRAST 3

/* As shares of a cell. */
#define HALO_WIDTH 0.04

typedef struct
{
  double reach; /* To either side of the border. */
  double head_length;
  double head_width;
  double shaft_width;
} Proportions;

static const Proportions between_numbers = { 0.135, 0.135, 0.17, 0.05 };
static const Proportions alone = { 0.29, 0.24, 0.28, 0.07 };

static void
add_outline (cairo_t *cr,
             SnailPoint border,
             SnailHeading heading,
             double size,
             const Proportions *shape)
{
  double neck = shape->reach - shape->head_length;
  const SnailPoint half[] = { { -shape->reach, shape->shaft_width / 2 },
                              { neck, shape->shaft_width / 2 },
                              { neck, shape->head_width / 2 },
                              { shape->reach, 0 } };
  int tip = G_N_ELEMENTS (half) - 1;

  for (int i = -tip; i <= tip; i++)
    {
      SnailPoint own = half[tip - ABS (i)];
      SnailPoint point =
          snail_point_move (border, heading, own.x * size, (i < 0 ? -own.y : own.y) * size);

      cairo_line_to (cr, point.x, point.y);
    }

  cairo_close_path (cr);
}

static void
draw_arrow_into (const SnailScene *scene,
                 const SnailSpan *span,
                 gint64 step,
                 const Proportions *shape)
{
  SnailHeading heading = span->run.heading;
  SnailCell cell = snail_span_get_cell (span, step);
  SnailBox box = snail_layout_get_cell_box (&scene->layout, cell);
  SnailColor to = snail_scene_get_ground (scene, cell, step);
  SnailColor from = snail_scene_get_ground (scene, snail_span_get_cell (span, step - 1), step - 1);
  SnailColor ink = snail_color_choose_ink (snail_color_mix (from, to, 0.5));

  box.side[heading] = box.side[snail_heading_rotate (heading, 2)];
  add_outline (scene->cr, snail_box_center (box), heading, scene->layout.cell_size, shape);

  /* Between a dark cell and a light one, no single ink shows on both. */
  if (MIN (snail_color_get_contrast (ink, from), snail_color_get_contrast (ink, to)) < MIN_CONTRAST)
    {
      snail_set_color (scene->cr, ink ^ SNAIL_WHITE);
      cairo_set_line_width (scene->cr, HALO_WIDTH * scene->layout.cell_size);
      cairo_set_line_join (scene->cr, CAIRO_LINE_JOIN_ROUND);
      cairo_stroke_preserve (scene->cr);
    }

  snail_set_color (scene->cr, ink);
  cairo_fill (scene->cr);
}

void
snail_draw_arrows (const SnailScene *scene)
{
  g_autoptr (GArray) spans = snail_scene_list_spans (scene, 2, scene->figure->step);
  gboolean has_numbers = snail_scene_shows_numbers (scene);

  for (guint i = 0; i < spans->len; i++)
    {
      const SnailSpan *span = &g_array_index (spans, SnailSpan, i);

      for (gint64 step = span->first_step; step <= span->last_step; step++)
        draw_arrow_into (scene, span, step, has_numbers ? &between_numbers : &alone);
    }
}
