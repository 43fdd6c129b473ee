/* Cells too small to draw one by one: each pixel asks the closed form for its own color. */

#include <math.h>

#include "snail-board-private.h"

#define OPAQUE 0xff000000U

/* The index of the cell under the middle of a sample, along one axis. */
static gint64
sample_axis (double position, double pitch, double origin, double cell_size, gint64 n_cells)
{
  return CLAMP ((gint64) ((position + pitch / 2 - origin) / cell_size), 0, n_cells - 1);
}

static void
fill_row (const SnailScene *scene, gint64 row, const gint64 *cols, int width, guint32 *pixels)
{
  for (int x = 0; x < width; x++)
    {
      SnailCell cell = { row, cols[x] };
      gint64 step = snail_spiral_step_of_cell (scene->spiral, cell);

      pixels[x] = OPAQUE | (step <= scene->state.step
                                ? snail_coloring_get_cell (&scene->coloring, cell, step)
                                : scene->theme.empty_cell);
    }
}

void
snail_draw_field (const SnailScene *scene)
{
  const SnailLayout *layout = &scene->layout;
  SnailBox area = scene->exposed;
  double pitch = layout->density;
  int width = (int) ceil (snail_box_width (area) / pitch);
  int height = (int) ceil (snail_box_height (area) / pitch);
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  guchar *data = cairo_image_surface_get_data (image);
  gsize stride = cairo_image_surface_get_stride (image);
  g_autofree gint64 *cols = g_new0 (gint64, width);

  if (data == NULL)
    return;

  for (int x = 0; x < width; x++)
    cols[x] = sample_axis (area.left + x * pitch, pitch, layout->board.left, layout->cell_width,
                           scene->spiral->cols);

  for (int y = 0; y < height; y++)
    fill_row (scene,
              sample_axis (area.top + y * pitch, pitch, layout->board.top, layout->cell_height,
                           scene->spiral->rows),
              cols, width, (guint32 *) (data + y * stride));
  cairo_surface_mark_dirty (image);

  snail_drawing_add_image (scene->drawing, image,
                           snail_box_make (area.left, area.top, width * pitch, height * pitch));
}
