/* The path, as an arrow across each border that it crosses, clear of the numbers and the marks. */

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

/* A tile of its own has a frame or a ring that no arrow crosses, so only the head is drawn, inside
 * the end of the ribbon. */
static const Proportions beside_tile = { 0.045, 0.09, 0.15, 0 };
#define BESIDE_TILE_OFFSET 0.115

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

static void
draw_on (const SnailScene *scene, SnailPath outline, SnailColor from, SnailColor to)
{
  SnailColor ink = snail_color_choose_ink (snail_color_mix (from, to, 0.5));
  SnailPen halo = { ink ^ SNAIL_WHITE, HALO_WIDTH * scene->layout.cell_size, .is_round = TRUE };

  /* Between a dark cell and a light one, no single ink shows on both. */
  if (MIN (snail_color_get_contrast (ink, from), snail_color_get_contrast (ink, to)) <
      SNAIL_EDGE_CONTRAST)
    snail_drawing_add_shape (scene->drawing, &(SnailShape){ .line = outline, .pen = halo });

  snail_drawing_add_shape (scene->drawing, &(SnailShape){ outline, ink });
}

/* The arrow from @cell, which @step filled, to its neighbor. */
static void
draw_arrow (const SnailScene *scene, SnailCell cell, gint64 step, SnailHeading heading)
{
  SnailCell next = snail_cell_move (cell, heading, 1);
  SnailBox border = snail_layout_get_cell_box (&scene->layout, cell);
  SnailColor from = snail_scene_get_color (scene, cell, step);
  SnailColor to = snail_scene_get_color (scene, next, step + 1);
  gboolean leaves_tile = snail_scene_is_apart (scene, cell, step);
  gboolean enters_tile = snail_scene_is_apart (scene, next, step + 1);
  double size = scene->layout.cell_size;
  SnailPoint center;

  border.side[snail_heading_rotate (heading, 2)] = border.side[heading];
  center = snail_box_center (border);

  if (leaves_tile && enters_tile)
    return;

  if (snail_scene_is_joined (scene, cell, heading))
    {
      const Proportions *shape = snail_scene_shows_numbers (scene) ? &between_numbers : &alone;

      draw_on (scene, make_outline (center, heading, size, shape), from, to);
    }
  else
    {
      SnailColor ground = enters_tile ? from : to;

      center =
          snail_point_move (center, heading, (enters_tile ? -size : size) * BESIDE_TILE_OFFSET, 0);
      draw_on (scene, make_outline (center, heading, size, &beside_tile), ground, ground);
    }
}

void
snail_draw_arrows (const SnailScene *scene)
{
  SnailCell cell;

  for (cell.row = scene->top_left.row; cell.row <= scene->bottom_right.row; cell.row++)
    {
      for (cell.col = scene->top_left.col; cell.col <= scene->bottom_right.col; cell.col++)
        {
          gint64 step = snail_scene_find_write (scene, cell);

          for (int heading = 0; step > 0 && heading < SNAIL_N_HEADINGS; heading++)
            if (snail_scene_find_write (scene, snail_cell_move (cell, heading, 1)) == step + 1)
              draw_arrow (scene, cell, step, heading);
        }
    }
}
