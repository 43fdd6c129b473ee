/* The path, as an arrow across each border that it crosses, clear of the numbers. */

#include "snail-board-private.h"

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

static SnailPath
make_outline (SnailPoint center, SnailHeading heading, double size, const Proportions *shape)
{
  double neck = shape->reach - shape->head_length;
  const SnailPoint half[] = { { -shape->reach, shape->shaft_width / 2 },
                              { neck, shape->shaft_width / 2 },
                              { neck, shape->head_width / 2 },
                              { shape->reach, 0 } };
  int tip = G_N_ELEMENTS (half) - 1;
  SnailPath path = { 0 };

  for (int i = -tip; i <= tip; i++)
    {
      SnailPoint own = half[tip - ABS (i)];

      snail_path_line (
          &path, snail_point_move (center, heading, own.x * size, (i < 0 ? -own.y : own.y) * size));
    }

  snail_path_close (&path);
  return path;
}

/* The arrow from @cell, which @step filled, to its neighbor. */
static void
draw_arrow (const SnailScene *scene, SnailCell cell, gint64 step, SnailHeading heading)
{
  SnailColor from = snail_scene_get_color (scene, cell, step);
  SnailColor to = snail_scene_get_color (scene, snail_cell_move (cell, heading, 1), step + 1);
  gboolean is_on_ribbon = snail_scene_is_joined (scene, cell, heading);
  SnailColor ink =
      snail_color_choose_ink (is_on_ribbon ? snail_color_mix (from, to, 0.5) : scene->theme.paper);
  SnailPen halo = { ink ^ SNAIL_WHITE, HALO_WIDTH * scene->layout.cell_size, .is_round = TRUE };
  SnailBox border = snail_layout_get_cell_box (&scene->layout, cell);
  SnailPath outline;

  border.side[snail_heading_rotate (heading, 2)] = border.side[heading];
  outline = make_outline (snail_box_center (border), heading, scene->layout.cell_size,
                          snail_scene_shows_numbers (scene) ? &between_numbers : &alone);

  /* No single ink shows on a dark cell and a light one, nor on a tile's frame and the paper. */
  if (!is_on_ribbon || MIN (snail_color_get_contrast (ink, from),
                            snail_color_get_contrast (ink, to)) < SNAIL_EDGE_CONTRAST)
    snail_drawing_add_shape (scene->drawing, &(SnailShape){ .line = outline, .pen = halo });

  snail_drawing_add_shape (scene->drawing, &(SnailShape){ outline, ink });
}

static gboolean
crosses_ring (const SnailScene *scene, SnailCell cell, SnailHeading heading)
{
  return snail_marks_surround (&scene->marks, cell) ||
         snail_marks_surround (&scene->marks, snail_cell_move (cell, heading, 1));
}

static void
draw_arrows (const SnailScene *scene, gboolean across_rings)
{
  SnailCell cell;

  if (!scene->style->arrows || !scene->layout.arrows_fit)
    return;

  for (cell.row = scene->top_left.row; cell.row <= scene->bottom_right.row; cell.row++)
    {
      for (cell.col = scene->top_left.col; cell.col <= scene->bottom_right.col; cell.col++)
        {
          gint64 step = snail_scene_find_write (scene, cell);

          for (int heading = 0; step > 0 && heading < SNAIL_N_HEADINGS; heading++)
            if (crosses_ring (scene, cell, heading) == across_rings &&
                snail_scene_find_write (scene, snail_cell_move (cell, heading, 1)) == step + 1)
              draw_arrow (scene, cell, step, heading);
        }
    }
}

void
snail_draw_arrows (const SnailScene *scene)
{
  draw_arrows (scene, FALSE);
}

void
snail_draw_arrows_across_rings (const SnailScene *scene)
{
  draw_arrows (scene, TRUE);
}
