/* The path, as an arrow across each border that it crosses, clear of the numbers. */

#include "snail-scene-private.h"

/* As shares of a cell. */
typedef struct
{
  double reach; /* To either side of the border. */
  double head_length;
  double head_width;
  double shaft_width;
} Proportions;

static const Proportions between_numbers = { 0.135, 0.135, 0.17, 0.05 };
static const Proportions alone = { 0.29, 0.24, 0.28, 0.07 };

typedef struct
{
  cairo_t *cr;
  SnailPoint border;
  SnailHeading heading;
  double cell_size;
} Arrow;

static void
add_point (const Arrow *arrow, double ahead, double aside)
{
  SnailPoint point = snail_point_move (arrow->border, arrow->heading, ahead * arrow->cell_size,
                                       aside * arrow->cell_size);

  cairo_line_to (arrow->cr, point.x, point.y);
}

static void
fill_arrow (const Arrow *arrow,
            const Proportions *shape,
            double tail,
            gboolean with_head,
            SnailColor ink)
{
  double neck = with_head ? shape->reach - shape->head_length : 0;

  add_point (arrow, tail, -shape->shaft_width / 2);
  add_point (arrow, neck, -shape->shaft_width / 2);
  if (with_head)
    {
      add_point (arrow, neck, -shape->head_width / 2);
      add_point (arrow, shape->reach, 0);
      add_point (arrow, neck, shape->head_width / 2);
    }
  add_point (arrow, neck, shape->shaft_width / 2);
  add_point (arrow, tail, shape->shaft_width / 2);

  snail_set_color (arrow->cr, ink);
  cairo_fill (arrow->cr);
}

static void
draw_arrow_into (const SnailScene *scene,
                 const SnailSpan *span,
                 gint64 step,
                 const Proportions *shape)
{
  SnailCell cell = snail_span_get_cell (span, step);
  SnailBox box = snail_layout_get_cell_box (&scene->layout, cell);
  SnailColor head_ink = snail_scene_get_ink (scene, cell, step);
  SnailColor tail_ink = snail_scene_get_ink (scene, snail_span_get_cell (span, step - 1), step - 1);
  Arrow arrow = { scene->cr, .heading = span->run.heading, .cell_size = scene->layout.cell_size };

  box.side[arrow.heading] = box.side[snail_heading_rotate (arrow.heading, 2)];
  arrow.border = snail_box_center (box);

  /* Each half takes the ink of the cell that it lies on. */
  if (tail_ink != head_ink)
    fill_arrow (&arrow, shape, -shape->reach, FALSE, tail_ink);
  fill_arrow (&arrow, shape, tail_ink != head_ink ? 0 : -shape->reach, TRUE, head_ink);
}

void
snail_draw_arrows (const SnailScene *scene)
{
  g_autoptr (GArray) spans = snail_scene_list_spans (scene, 2, scene->figure->step);
  gboolean has_numbers =
      scene->layout.number_size > 0 && (scene->style->numbers || scene->style->highlights != NULL);

  for (guint i = 0; i < spans->len; i++)
    {
      const SnailSpan *span = &g_array_index (spans, SnailSpan, i);

      for (gint64 step = span->first_step; step <= span->last_step; step++)
        draw_arrow_into (scene, span, step, has_numbers ? &between_numbers : &alone);
    }
}
