#include "jobs.h"

#include <glib/gstdio.h>

#include "helpers.h"
#include "snail-option.h"

SnailFigure
make_figure (int size, int width, int height)
{
  SnailFigure figure = snail_figure_make (SNAIL_SPIRAL_INIT (size));

  figure.canvas = (SnailCanvasSize){ width, height };
  return figure;
}

const SnailFormat *
get_format (const char *name)
{
  return snail_format_for_name (name, G_MAXUINT, NULL);
}

SnailJob *
make_job (SnailJobKind kind, const char *format, int size, int width, int height)
{
  g_auto (SnailFigure) figure = make_figure (size, width, height);

  if (kind == SNAIL_JOB_SERIES)
    return snail_series_job_new (get_format (format), &figure,
                                 (SnailPace){ SNAIL_UNIT_SEGMENT, 4 });
  return snail_still_job_new (get_format (format), &figure);
}

cairo_surface_t *
paint_frame (const SnailJob *job, gint64 frame)
{
  SnailView view = snail_job_get_view (job);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, view.width, view.height);
  g_autoptr (cairo_t) cr = cairo_create (image);

  snail_job_paint_frame (job, frame, &view, cr);
  cairo_surface_flush (image);
  return image;
}

int
compare (cairo_surface_t *image, const guint32 *pixels)
{
  const guint32 *expected = (const guint32 *) cairo_image_surface_get_data (image);
  int worst = 0;

  for (int i = 0;
       i < cairo_image_surface_get_width (image) * cairo_image_surface_get_height (image); i++)
    for (int shift = 0; shift < 32; shift += 8)
      worst = MAX (worst,
                   ABS ((int) (expected[i] >> shift & 0xff) - (int) (pixels[i] >> shift & 0xff)));

  return worst;
}

void
for_each_job (void (*func) (const SnailJob *job))
{
  for (const SnailFormat *format = snail_formats; format->name != NULL; format++)
    for (SnailJobKind kind = SNAIL_JOB_PICTURE; kind <= SNAIL_JOB_TABLE; kind <<= 1)
      if ((format->kinds & kind) != 0)
        {
          g_autoptr (SnailJob) job = make_job (kind, format->name, 15, 320, 180);

          func (job);
        }
}

void
assert_left_alone (const char *old, const GError *error, const char *cause)
{
  g_assert_nonnull (error);
  assert_contains (error->message, cause);
  assert_file (old, "old");
  assert_folder (old);
  g_assert_no_errno (g_unlink (old));
}
