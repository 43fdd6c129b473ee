/* PNG, painted a band at a time: memory stays small, and even a huge canvas can be cancelled. */

#include <errno.h>
#include <math.h>
#include <png.h>

#include "snail-encoders-private.h"
#include "snail-picture.h"

#define BAND_PIXELS (256 * 1024)
#define MIN_BAND_HEIGHT 64
#define COMPRESSION_LEVEL 3
#define METERS_PER_INCH 0.0254

typedef struct
{
  SnailSink sink;
  char failure[128];
  png_structp png;
  png_infop info;
  SnailView view;
  gboolean has_alpha;
  char *figure_text;
  cairo_surface_t *band;
  guchar *row;
} Encoder;

static void
error_cb (png_structp png, const char *message)
{
  Encoder *self = png_get_error_ptr (png);

  g_strlcpy (self->failure, message, sizeof self->failure);
  png_longjmp (png, 1);
}

static void
write_cb (png_structp png, png_bytep data, size_t size)
{
  snail_sink_write (png_get_io_ptr (png), data, size);
}

static void
flush_cb (png_structp png)
{
}

static void
write_header (Encoder *self)
{
  png_uint_32 per_meter = lround (snail_view_get_resolution (&self->view) / METERS_PER_INCH);

  png_set_write_fn (self->png, &self->sink, write_cb, flush_cb);
  png_set_IHDR (self->png, self->info, self->view.width, self->view.height, 8,
                self->has_alpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_sRGB (self->png, self->info, PNG_sRGB_INTENT_PERCEPTUAL);
  png_set_pHYs (self->png, self->info, per_meter, per_meter, PNG_RESOLUTION_METER);

  if (self->figure_text != NULL)
    png_set_text (
        self->png, self->info,
        &(png_text){ PNG_ITXT_COMPRESSION_NONE, (char *) SNAIL_PNG_KEYWORD, self->figure_text }, 1);

  /* Most rows repeat the one above, so trying the other filters only costs time. */
  png_set_filter (self->png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
  png_set_compression_level (self->png, COMPRESSION_LEVEL);
  png_write_info (self->png, self->info);
}

static void
write_row (Encoder *self, const guint32 *pixels)
{
  guchar *out = self->row;

  for (int x = 0; x < self->view.width; x++)
    {
      guint32 pixel = self->has_alpha ? snail_pixel_unpremultiply (pixels[x]) : pixels[x];

      *out++ = (guchar) (pixel >> 16);
      *out++ = (guchar) (pixel >> 8);
      *out++ = (guchar) pixel;
      if (self->has_alpha)
        *out++ = (guchar) (pixel >> 24);
    }

  png_write_row (self->png, self->row);
}

static cairo_status_t
paint_band (Encoder *self, const SnailJob *job, int top)
{
  g_autoptr (cairo_t) cr = cairo_create (self->band);

  if (self->has_alpha)
    {
      cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
      cairo_paint (cr);
      cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
    }

  cairo_translate (cr, 0, -top);
  snail_job_paint_frame (job, 0, &self->view, cr);
  cairo_surface_flush (self->band);
  return cairo_status (cr);
}

/* libpng reports errors with longjmp (), so nothing on this stack may need freeing. */
static void
write_image (Encoder *self, const SnailJob *job, const SnailProgress *progress, int band_height)
{
  write_header (self);

  for (int top = 0; top < self->view.height; top += band_height)
    {
      cairo_status_t status = paint_band (self, job, top);
      const guchar *data = cairo_image_surface_get_data (self->band);
      gsize stride = cairo_image_surface_get_stride (self->band);

      if (status != CAIRO_STATUS_SUCCESS)
        png_error (self->png, cairo_status_to_string (status));

      for (int y = 0; y < MIN (band_height, self->view.height - top); y++)
        write_row (self, (const guint32 *) (data + y * stride));

      if (!snail_sink_go_on (&self->sink, progress, top, self->view.height))
        return;
    }

  png_write_end (self->png, NULL);
}

static void
catch_errors (Encoder *self, const SnailJob *job, const SnailProgress *progress, int band_height)
{
  if (setjmp (png_jmpbuf (self->png)) == 0)
    write_image (self, job, progress, band_height);
}

gboolean
snail_encode_png (const SnailJob *job,
                  GOutputStream *stream,
                  const SnailProgress *progress,
                  GError **error)
{
  g_autofree char *figure_text = snail_picture_make_text (job);
  Encoder self = {
    .figure_text = figure_text,
    .sink.stream = stream,
    .view = snail_job_get_view (job),
    .has_alpha = snail_job_peek_frame (job, 0).style.background == SNAIL_BACKGROUND_TRANSPARENT,
  };
  int band_height = MIN (MAX (BAND_PIXELS / self.view.width, MIN_BAND_HEIGHT), self.view.height);
  g_autoptr (cairo_surface_t) band = cairo_image_surface_create (
      self.has_alpha ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, self.view.width, band_height);
  g_autofree guchar *row = g_malloc_n (self.view.width, sizeof (guint32));

  self.band = band;
  self.row = row;
  self.png = png_create_write_struct (PNG_LIBPNG_VER_STRING, &self, error_cb, NULL);
  self.info = png_create_info_struct (self.png);

  if (self.info != NULL)
    catch_errors (&self, job, progress, band_height);
  else
    g_strlcpy (self.failure, g_strerror (ENOMEM), sizeof self.failure);

  png_destroy_write_struct (&self.png, &self.info);
  return snail_sink_finish (&self.sink, self.failure[0] != '\0' ? self.failure : NULL, error);
}
