/* The filled cells as one ribbon, with an even gap between its coils. */

#include <math.h>

#include "snail-scene-private.h"

/* In points of detail. */
#define HAIRLINE_FADE_START 24.0
#define HAIRLINE_FADE_END 11.0

/* A cell where the ribbon turns or ends. */
typedef struct
{
  SnailCell cell;
  gint64 step;
  SnailHeading back; /* The sides on which it joins the cells before and after it. */
  SnailHeading forth;
  gboolean is_turn;
} Bend;

static double
get_hairline_width (const SnailScene *scene)
{
  return fmax (round (fmin (0.012 * scene->layout.cell_size, 3 * scene->layout.unit)), 1);
}

static double
get_hairline_strength (const SnailScene *scene)
{
  double points = scene->layout.cell_size / scene->layout.density;

  return CLAMP ((points - HAIRLINE_FADE_END) / (HAIRLINE_FADE_START - HAIRLINE_FADE_END), 0, 1);
}

static void
set_hairline_color (const SnailScene *scene, SnailCell cell, gint64 step)
{
  gboolean is_like_paper = snail_color_choose_ink (snail_scene_get_color (scene, cell, step)) ==
                           snail_color_choose_ink (scene->theme->paper);

  snail_set_color_alpha (scene->cr, scene->theme->paper,
                         (is_like_paper ? 0.55 : 0.3) * get_hairline_strength (scene));
}

/* The ribbon across @cell, running along @heading. */
static SnailBox
get_band (const SnailScene *scene, SnailCell cell, SnailHeading heading)
{
  SnailBox box = snail_layout_get_cell_box (&scene->layout, cell);

  snail_scene_inset_side (scene, &box, snail_heading_rotate (heading, 1));
  snail_scene_inset_side (scene, &box, snail_heading_rotate (heading, -1));
  return box;
}

/* Neighbors of one color become one rectangle, which keeps large spirals quick and files small. */
static void
draw_straight (const SnailScene *scene, const SnailSpan *span, gint64 first, gint64 last)
{
  SnailHeading heading = span->run.heading;

  for (gint64 start = first, end; start <= last; start = end + 1)
    {
      SnailCell cell = snail_span_get_cell (span, start);
      SnailColor color = snail_scene_get_color (scene, cell, start);
      SnailBox box = get_band (scene, cell, heading);

      for (end = start; end < last; end++)
        if (snail_scene_get_color (scene, snail_span_get_cell (span, end + 1), end + 1) != color)
          break;
      box.side[heading] =
          snail_layout_get_cell_box (&scene->layout, snail_span_get_cell (span, end)).side[heading];

      /* Reaching under the next cell leaves no seam when a viewer scales an SVG or a PDF. */
      if (scene->layout.gap >= 1)
        box.side[heading] += snail_heading_sign (heading);

      snail_path_box (scene->cr, box);
      snail_set_color (scene->cr, color);
      cairo_fill (scene->cr);
    }
}

/* The point at these distances back and forth from the inner corner of a turn. */
static SnailPoint
from_inner_corner (const SnailScene *scene, const Bend *bend, double back, double forth)
{
  SnailBox box = snail_layout_get_cell_box (&scene->layout, bend->cell);
  double a = box.side[bend->back] + snail_heading_sign (bend->back) * back;
  double b = box.side[bend->forth] + snail_heading_sign (bend->forth) * forth;

  return snail_heading_is_horizontal (bend->back) ? (SnailPoint){ a, b } : (SnailPoint){ b, a };
}

/* Fills between the inner corner and the part of the fillet's arc nearest the next cell. */
static void
fill_fillet (const SnailScene *scene, const Bend *bend, double share, int step_offset)
{
  cairo_t *cr = scene->cr;
  double half_gap = scene->layout.gap / 2;
  double radius = scene->layout.radius + scene->layout.gap;
  SnailPoint center = from_inner_corner (scene, bend, radius - half_gap, radius - half_gap);
  SnailPoint corner = from_inner_corner (scene, bend, -half_gap - 1, -half_gap - 1);
  double start = (bend->back + 2) * G_PI_2;
  SnailCell neighbor = snail_cell_move (bend->cell, step_offset > 0 ? bend->forth : bend->back, 1);

  cairo_move_to (cr, corner.x, corner.y);
  if (bend->forth == snail_heading_rotate (bend->back, 1))
    cairo_arc (cr, center.x, center.y, radius, start, start + share * G_PI_2);
  else
    cairo_arc_negative (cr, center.x, center.y, radius, start, start - share * G_PI_2);

  snail_set_color (cr, snail_scene_get_color (scene, neighbor, bend->step + step_offset));
  cairo_fill (cr);
}

/* Carries the hairlines on both sides of a turning cell across its fillet. */
static void
draw_fillet_hairlines (const SnailScene *scene, const Bend *bend)
{
  double width = get_hairline_width (scene);
  double shift = fmod (width, 2) / 2;
  double half_gap = scene->layout.gap / 2;
  double apex = (1 - G_SQRT2 / 2) * (scene->layout.radius + scene->layout.gap) - half_gap;
  SnailPoint corner = from_inner_corner (scene, bend, 0, 0);
  const SnailPoint ends[] = { from_inner_corner (scene, bend, 0, -half_gap),
                              from_inner_corner (scene, bend, -half_gap, 0),
                              from_inner_corner (scene, bend, apex, apex) };

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      cairo_move_to (scene->cr, corner.x + shift, corner.y + shift);
      cairo_line_to (scene->cr, ends[i].x + (ends[i].x == corner.x ? shift : 0),
                     ends[i].y + (ends[i].y == corner.y ? shift : 0));
    }

  set_hairline_color (scene, bend->cell, bend->step);
  cairo_set_line_width (scene->cr, width);
  cairo_stroke (scene->cr);
}

/* Inside a hairpin the gap just ends; any other turn curves round the coil within it. */
static gboolean
is_hairpin (const SnailScene *scene, const Bend *bend)
{
  SnailCell inside = snail_cell_move (snail_cell_move (bend->cell, bend->back, 1), bend->forth, 1);

  return ABS (snail_spiral_step_of_cell (scene->spiral, inside) - bend->step) == 2;
}

static void
draw_bend (const SnailScene *scene, const SnailSpan *span, gint64 step)
{
  SnailMove move = snail_walk_get_move (scene->spiral, step);
  Bend bend = { move.cell, step, snail_heading_rotate (span->run.heading, 2), move.heading,
                step > 1 && step < scene->figure->step };
  gboolean has_fillet = bend.is_turn && scene->layout.radius > 0 && !is_hairpin (scene, &bend);
  SnailBox box = snail_layout_get_cell_box (&scene->layout, bend.cell);
  gboolean joined[SNAIL_N_HEADINGS] = { FALSE };
  double radii[SNAIL_N_HEADINGS] = { 0 };

  joined[bend.back] = step > 1;
  joined[bend.forth] = step < scene->figure->step;

  for (int side = 0; side < SNAIL_N_HEADINGS; side++)
    {
      gboolean next_joined = joined[snail_heading_rotate (side, 1)];

      if (!joined[side])
        snail_scene_inset_side (scene, &box, side);

      if (!joined[side] && !next_joined)
        radii[side] = scene->layout.radius;
      else if (joined[side] && next_joined && !has_fillet && scene->layout.radius > 0)
        radii[side] = -scene->layout.gap / 2;
    }

  if (has_fillet)
    {
      fill_fillet (scene, &bend, 1, -1);
      fill_fillet (scene, &bend, 0.5, 1);
    }

  snail_path_corners (scene->cr, box, radii);
  snail_set_color (scene->cr, snail_scene_get_color (scene, bend.cell, step));
  cairo_fill (scene->cr);

  if (has_fillet)
    draw_fillet_hairlines (scene, &bend);
}

static void
draw_span (const SnailScene *scene, const SnailSpan *span)
{
  gboolean bends_first = span->first_step == 1;
  gboolean bends_last =
      span->last_step > 1 && span->last_step == MIN (span->run.end_step, scene->figure->step);

  if (bends_first)
    draw_bend (scene, span, 1);
  draw_straight (scene, span, span->first_step + bends_first, span->last_step - bends_last);
  if (bends_last)
    draw_bend (scene, span, span->last_step);
}

static void
draw_hairlines (const SnailScene *scene, const SnailSpan *span)
{
  SnailHeading heading = span->run.heading;
  SnailHeading back = snail_heading_rotate (heading, 2);
  SnailHeading low_side = snail_heading_sign (heading) > 0 ? back : heading;
  double width = get_hairline_width (scene);

  for (gint64 step = MAX (span->first_step, 2); step <= span->last_step; step++)
    {
      SnailCell cell = snail_span_get_cell (span, step);
      SnailBox box = get_band (scene, cell, heading);

      box.side[low_side] = box.side[back] - floor (width / 2);
      box.side[snail_heading_rotate (low_side, 2)] = box.side[low_side] + width;
      snail_path_box (scene->cr, box);
    }

  /* The strength goes by the whole run, so that it does not change with the step or the view. */
  set_hairline_color (scene, snail_span_get_cell (span, span->run.end_step), span->run.end_step);
  cairo_fill (scene->cr);
}

void
snail_draw_ribbon (const SnailScene *scene)
{
  g_autoptr (GArray) spans = snail_scene_list_spans (scene, 1, scene->figure->step);

  for (guint i = 0; i < spans->len; i++)
    draw_span (scene, &g_array_index (spans, SnailSpan, i));

  if (get_hairline_strength (scene) > 0)
    for (guint i = 0; i < spans->len; i++)
      draw_hairlines (scene, &g_array_index (spans, SnailSpan, i));
}
