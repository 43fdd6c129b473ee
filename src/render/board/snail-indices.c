/* Row and column indices, thinned to round numbers when the cells are small. */

#include <math.h>

#include "snail-digits.h"
#include "snail-scene-private.h"

/* The smallest of 1, 2, 5, 10, 20, … cells that is at least @room pixels long. */
static gint64
choose_stride (double cell_size, double room)
{
  static const int multiples[] = { 1, 2, 5 };

  for (gint64 power = 1;; power *= 10)
    for (gsize i = 0; i < G_N_ELEMENTS (multiples); i++)
      if ((double) (multiples[i] * power) * cell_size >= room)
        return multiples[i] * power;
}

static void
draw_axis (const SnailScene *scene, SnailDigits *digits, gboolean columns)
{
  const SnailLayout *layout = &scene->layout;
  SnailBox visible = layout->visible;
  SnailCell near = snail_layout_find_cell (layout, (SnailPoint){ visible.left, visible.top });
  SnailCell far = snail_layout_find_cell (layout, (SnailPoint){ visible.right, visible.bottom });
  int base = scene->style->index_base;
  gint64 first = MAX (columns ? near.col : near.row, 0) + base;
  gint64 last =
      (columns ? MIN (far.col, scene->spiral->cols - 1) : MIN (far.row, scene->spiral->rows - 1)) +
      base;
  double widest =
      (floor (log10 ((double) MAX (last, 1))) + 1) * SNAIL_DIGIT_WIDTH * layout->index_size;
  gint64 stride = columns ? choose_stride (layout->cell_width, 1.25 * widest)
                          : choose_stride (layout->cell_height, 1.1 * layout->index_size);

  /* Once labels are skipped anyway, they can have more air. */
  if (stride > 1)
    stride = choose_stride (columns ? layout->cell_width : layout->cell_height,
                            2 * fmax (columns ? widest : 0, layout->index_size));
  if (first == last)
    stride = 1;

  for (gint64 index = (first + stride - 1) / stride * stride; index <= last; index += stride)
    {
      SnailPoint center = snail_box_center (
          snail_layout_get_cell_box (layout, (SnailCell){ index - base, index - base }));

      if (columns && center.x >= visible.left && center.x <= visible.right)
        snail_digits_add (
            digits, index,
            (SnailPoint){ center.x, visible.top - layout->index_offset - layout->index_size / 2 },
            scene->theme->dim_ink);
      else if (!columns && center.y >= visible.top && center.y <= visible.bottom)
        snail_digits_add (digits, index,
                          (SnailPoint){ visible.left - layout->index_offset -
                                            snail_digits_measure (digits, index) / 2 -
                                            0.1 * layout->index_size,
                                        center.y },
                          scene->theme->dim_ink);
    }
}

void
snail_draw_indices (const SnailScene *scene)
{
  double size = scene->layout.index_size;
  g_autoptr (SnailDigits) digits =
      snail_digits_new (scene->cr, size, 0, 1, SNAIL_DIGIT_WIDTH * size);

  draw_axis (scene, digits, TRUE);
  draw_axis (scene, digits, FALSE);
}
