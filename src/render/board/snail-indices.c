/* Row and column indices, thinned to round numbers when the cells are small. */

#include <math.h>

#include "snail-scene-private.h"

typedef struct
{
  gboolean is_columns;
  gint64 first; /* As they are shown, which is counted from the base. */
  gint64 last;
  double pitch;
  double widest;
} Axis;

/* The smallest of 1, 2, 5, 10, 20, … cells that is at least @room pixels long. */
static gint64
round_stride (double cell_size, double room)
{
  static const int multiples[] = { 1, 2, 5 };

  for (gint64 power = 1;; power *= 10)
    for (gsize i = 0; i < G_N_ELEMENTS (multiples); i++)
      if ((double) (multiples[i] * power) * cell_size >= room)
        return multiples[i] * power;
}

static Axis
find_axis (const SnailScene *scene, gboolean is_columns, int base)
{
  const SnailLayout *layout = &scene->layout;
  SnailBox visible = layout->visible;
  SnailCell near = snail_layout_find_cell (layout, (SnailPoint){ visible.left, visible.top });
  SnailCell far = snail_layout_find_cell (layout, (SnailPoint){ visible.right, visible.bottom });
  Axis self = { is_columns };

  /* Only a block can start before the grid. */
  self.first = (is_columns ? near.col : near.row) + base;
  self.last =
      (is_columns ? MIN (far.col, layout->cols - 1) : MIN (far.row, layout->rows - 1)) + base;
  self.pitch = is_columns ? layout->cell_width : layout->cell_height;
  self.widest = fmax (floor (log10 ((double) MAX (self.last, 1))) + 1, self.first < 0 ? 2 : 1) *
                SNAIL_DIGIT_WIDTH * layout->index_size;
  return self;
}

static gint64
choose_stride (const Axis *axis, double size)
{
  double length = axis->is_columns ? axis->widest : 0.8 * size;

  /* Once labels are skipped anyway, they can have more air. */
  if (axis->first == axis->last || axis->pitch >= length + 0.4 * size)
    return 1;
  return round_stride (axis->pitch, length + 1.2 * size);
}

static void
draw_index (const SnailScene *scene, const Axis *axis, gint64 index, int base)
{
  const SnailLayout *layout = &scene->layout;
  SnailBox visible = layout->visible;
  SnailPoint center = snail_box_center (
      snail_layout_get_cell_box (layout, (SnailCell){ index - base, index - base }));
  SnailNumeral numeral = snail_numeral_make (index);
  gboolean is_outside =
      scene->is_faulty &&
      index - base >= (axis->is_columns ? scene->spiral->cols : scene->spiral->rows);
  SnailText text = { numeral.text, .size = layout->index_size,
                     .color = is_outside ? scene->theme.alarm : scene->theme.dim_ink,
                     .flags = SNAIL_TEXT_NUMBER | (axis->is_columns ? 0 : SNAIL_TEXT_RIGHT) };

  if (axis->is_columns ? center.x < visible.left || center.x > visible.right
                       : center.y < visible.top || center.y > visible.bottom)
    return;

  if (axis->is_columns)
    center.y = visible.top - layout->index_offset - 0.4 * text.size;
  else
    center.x = visible.left - layout->index_offset - axis->widest / 2;
  text.box = snail_box_around (center, axis->widest, text.size);

  /* The cell outside the grid takes this place for a moment, and names its row and column. */
  if (!scene->marks.shown || scene->marks.blocker != SNAIL_BLOCKER_OUTSIDE ||
      !snail_boxes_overlap (text.box, scene->marks.blocker_box))
    snail_drawing_add_text (scene->drawing, &text);
}

static void
draw_axis (const SnailScene *scene, const Axis *axis, gint64 stride, int base)
{
  gint64 first = (axis->first + stride - 1) / stride * stride;

  /* A short axis may hold no round number. */
  if (first > axis->last)
    first = axis->first;

  for (gint64 index = first; index <= axis->last; index += stride)
    draw_index (scene, axis, index, base);
}

void
snail_draw_indices (const SnailScene *scene)
{
  int base = snail_figure_choose_index_base (scene->figure);
  Axis cols = find_axis (scene, TRUE, base);
  Axis rows = find_axis (scene, FALSE, base);
  gint64 col_stride = choose_stride (&cols, scene->layout.index_size);
  gint64 row_stride = choose_stride (&rows, scene->layout.index_size);

  /* Only a thin grid that was thickened has cells that are not square. */
  if (cols.pitch == rows.pitch)
    col_stride = row_stride = MAX (col_stride, row_stride);

  snail_drawing_begin_group (scene->drawing, SNAIL_PART_INDICES, NULL);
  draw_axis (scene, &cols, col_stride, base);
  draw_axis (scene, &rows, row_stride, base);
  snail_drawing_end_group (scene->drawing);
}
