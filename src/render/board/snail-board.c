/* The grid itself: its cells in the look that suits their size, and what is written on them. */

#include <math.h>

#include "snail-digits.h"
#include "snail-scene-private.h"

/* In points of detail. */
#define MIN_TILED_CELL 12
#define FULL_RULE_CELL 24.0

static void
draw_empty_cells (const SnailScene *scene)
{
  g_autoptr (GArray) spans = snail_scene_list_spans (scene, scene->figure->step + 1,
                                                     snail_spiral_count_cells (scene->spiral));
  const SnailLayout *layout = &scene->layout;
  gboolean tiled =
      scene->look == SNAIL_LOOK_RIBBON && layout->cell_size >= MIN_TILED_CELL * layout->density;

  snail_set_color (scene->cr, scene->theme->empty_cell);

  for (guint i = 0; i < spans->len; i++)
    {
      const SnailSpan *span = &g_array_index (spans, SnailSpan, i);

      if (tiled)
        for (gint64 step = span->first_step; step <= span->last_step; step++)
          snail_path_rounded (scene->cr,
                              snail_scene_get_tile (scene, snail_span_get_cell (span, step)),
                              layout->radius);
      else
        snail_path_box (
            scene->cr,
            snail_box_union (
                snail_layout_get_cell_box (layout, snail_span_get_cell (span, span->first_step)),
                snail_layout_get_cell_box (layout, snail_span_get_cell (span, span->last_step))));
      cairo_fill (scene->cr);
    }
}

static void
draw_rules (const SnailScene *scene)
{
  const SnailLayout *layout = &scene->layout;
  SnailBox area = snail_box_union (snail_layout_get_cell_box (layout, scene->top_left),
                                   snail_layout_get_cell_box (layout, scene->bottom_right));
  double width = fmax (round (fmin (0.02 * layout->cell_size, 3 * layout->unit)), 1);
  double strength = fmin (layout->cell_size / layout->density / FULL_RULE_CELL, 1);

  /* The last line of each kind is moved inside the grid. */
  for (gint64 row = scene->top_left.row; row <= scene->bottom_right.row + 1; row++)
    cairo_rectangle (scene->cr, area.left,
                     fmin (snail_layout_get_cell_box (layout, (SnailCell){ row, 0 }).top,
                           layout->board.bottom - width),
                     snail_box_width (area), width);
  for (gint64 col = scene->top_left.col; col <= scene->bottom_right.col + 1; col++)
    cairo_rectangle (scene->cr,
                     fmin (snail_layout_get_cell_box (layout, (SnailCell){ 0, col }).left,
                           layout->board.right - width),
                     area.top, width, snail_box_height (area));

  snail_set_color_alpha (scene->cr, scene->theme->dim_ink, strength);
  cairo_fill (scene->cr);
}

static void
draw_cells (const SnailScene *scene)
{
  switch (scene->look)
    {
    case SNAIL_LOOK_RIBBON:
      draw_empty_cells (scene);
      snail_draw_ribbon (scene);
      break;
    case SNAIL_LOOK_RULED:
      /* A wholly empty table stays white, for students to fill in. */
      if (scene->figure->step > 0)
        draw_empty_cells (scene);
      draw_rules (scene);
      break;
    default:
      snail_draw_field (scene);
      break;
    }
}

static void
draw_numbers (const SnailScene *scene)
{
  const SnailLayout *layout = &scene->layout;
  g_autoptr (SnailDigits) digits =
      snail_digits_new (scene->cr, layout->number_size, SNAIL_LABEL_BOLD,
                        snail_spiral_number_width (scene->spiral), layout->number_width);
  SnailCell cell;

  for (cell.row = scene->top_left.row; cell.row <= scene->bottom_right.row; cell.row++)
    {
      for (cell.col = scene->top_left.col; cell.col <= scene->bottom_right.col; cell.col++)
        {
          gint64 step = snail_spiral_step_of_cell (scene->spiral, cell);
          gint64 number = snail_spiral_number_of_step (scene->spiral, step);

          if (step <= scene->figure->step &&
              (scene->style->numbers || snail_style_is_highlighted (scene->style, number)))
            snail_digits_add (digits, number, snail_box_center (snail_scene_get_tile (scene, cell)),
                              snail_color_choose_ink (snail_scene_get_ground (scene, cell, step)));
        }
    }
}

void
snail_draw_board (const SnailScene *scene)
{
  if (snail_box_is_empty (scene->exposed))
    return;

  cairo_save (scene->cr);
  snail_path_box (scene->cr, scene->layout.visible);
  cairo_clip (scene->cr);

  draw_cells (scene);
  if (scene->style->highlights != NULL)
    snail_draw_highlights (scene);
  if (scene->style->arrows && scene->layout.arrows_fit)
    snail_draw_arrows (scene);
  if (snail_scene_shows_numbers (scene))
    draw_numbers (scene);

  cairo_restore (scene->cr);
}
