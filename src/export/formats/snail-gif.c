/* An animated GIF. Each frame holds only the pixels that changed, with a palette of its own. */

#include <errno.h>
#include <gif_lib.h>
#include <string.h>

#include "snail-damage.h"
#include "snail-encoders-private.h"
#include "snail-quantize.h"

#define TRANSPARENT_INDEX 0
#define LAST_FRAME_REST 200 /* In hundredths of a second. */

/* A pixel that the frame leaves as it is. Any other has full alpha. */
#define UNTOUCHED 0
#define OPAQUE 0xff000000U

/* A larger canvas is painted in bands of this size, once to count the colors and once to write
 * them. No copy of the screen is kept then, so a frame holds all of the area that may have changed.
 */
#define BAND_PIXELS (32 * 1024 * 1024)
#define NO_BAND (-1)

/* Most pixels have not changed, so they are compared this many at a time. */
#define CHUNK 32

typedef struct
{
  const SnailJob *job;
  SnailView view;
  GifFileType *gif;
  gboolean is_transparent;
  guint32 *shown; /* What a viewer has on screen, if one band holds the canvas. */

  gint64 frame;
  SnailDamage damage; /* What may differ from the frame before. */
  /* For each row, the boxes that have to be read. */
  gboolean (*is_touched)[SNAIL_MAX_DAMAGE_BOXES];
  cairo_surface_t *band;
  int band_top;
} Encoder;

static int
write_cb (GifFileType *gif, const GifByteType *data, int size)
{
  return snail_sink_write (gif->UserData, data, size) ? size : 0;
}

static SnailDamage
find_damage (const Encoder *self, gint64 frame)
{
  SnailFigure figure = snail_job_peek_frame (self->job, frame);

  /* A frame cannot make a pixel transparent again, so each one must then start afresh. */
  if (frame == 0 || self->is_transparent)
    return (SnailDamage){ 1, { snail_box_make (0, 0, self->view.width, self->view.height) } };

  return snail_damage_find (&figure, &self->view, snail_job_peek_frame (self->job, frame - 1).step);
}

static cairo_rectangle_int_t
get_damaged_area (const Encoder *self, int index)
{
  SnailBox box = self->damage.boxes[index];

  return (cairo_rectangle_int_t){ (int) box.left, (int) box.top, (int) snail_box_width (box),
                                  (int) snail_box_height (box) };
}

static guint32 *
get_band_row (const Encoder *self, int y)
{
  return (guint32 *) (cairo_image_surface_get_data (self->band) +
                      (gsize) (y - self->band_top) * cairo_image_surface_get_stride (self->band));
}

static void
paint_area (const Encoder *self, cairo_rectangle_int_t area)
{
  g_autoptr (cairo_t) cr = cairo_create (self->band);

  cairo_translate (cr, 0, -self->band_top);
  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  cairo_clip (cr);
  if (self->is_transparent)
    {
      cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
      cairo_paint (cr);
      cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
    }

  snail_job_paint_frame (self->job, self->frame, &self->view, cr);
  cairo_surface_flush (self->band);
}

/* A GIF's pixel is either opaque or not there. */
static void
round_alpha (guint32 *row, int start, int end)
{
  for (int x = start; x < end; x++)
    row[x] = row[x] >> 31 ? snail_pixel_unpremultiply (row[x]) | OPAQUE : UNTOUCHED;
}

/* Returns FALSE, and leaves the row as it is, if nothing in it has changed. */
static gboolean
drop_unchanged (guint32 *row, guint32 *shown, int start, int end)
{
  if (memcmp (row + start, shown + start, (end - start) * sizeof *row) == 0)
    return FALSE;

  for (int chunk = start; chunk < end; chunk += CHUNK)
    {
      int length = MIN (CHUNK, end - chunk);

      if (memcmp (row + chunk, shown + chunk, length * sizeof *row) == 0)
        {
          memset (row + chunk, UNTOUCHED, length * sizeof *row);
          continue;
        }

      for (int x = chunk; x < chunk + length; x++)
        {
          guint32 pixel = row[x];

          row[x] = pixel == shown[x] ? UNTOUCHED : pixel;
          shown[x] = pixel;
        }
    }

  return TRUE;
}

/* Leaves in the band only the pixels that the frame must hold. */
static void
fill_band (const Encoder *self, int box)
{
  cairo_rectangle_int_t area = get_damaged_area (self, box);
  int bottom =
      MIN (area.y + area.height, self->band_top + cairo_image_surface_get_height (self->band));

  area.y = MAX (area.y, self->band_top);
  area.height = bottom - area.y;
  if (area.height <= 0)
    return;

  paint_area (self, area);

  for (int y = area.y; y < bottom; y++)
    {
      self->is_touched[y][box] = TRUE;
      if (self->is_transparent)
        round_alpha (get_band_row (self, y), area.x, area.x + area.width);
      else if (self->shown != NULL)
        self->is_touched[y][box] =
            drop_unchanged (get_band_row (self, y), self->shown + (gsize) y * self->view.width,
                            area.x, area.x + area.width);
    }

  cairo_surface_mark_dirty (self->band);
}

static const guint32 *
get_row (Encoder *self, int y)
{
  int top = y - y % cairo_image_surface_get_height (self->band);

  if (self->band_top != top)
    {
      self->band_top = top;
      for (int i = 0; i < self->damage.n_boxes; i++)
        fill_band (self, i);
    }

  return get_band_row (self, y);
}

static int
skip_untouched (const guint32 *row, int x, int end)
{
  static const guint32 untouched[CHUNK] = { UNTOUCHED };

  while (x + CHUNK <= end && row[x] == UNTOUCHED &&
         memcmp (row + x, untouched, sizeof untouched) == 0)
    x += CHUNK;
  while (x < end && row[x] == UNTOUCHED)
    x++;

  return x;
}

/* Pixels of one color in a row, none of them untouched. */
typedef struct
{
  int y;
  int box; /* Of the damage. */
  int x;
  int length;
  SnailColor color;
} Stretch;

/* Goes on to the next stretch of its row, if there is one. */
static gboolean
find_stretch (Encoder *self, Stretch *stretch)
{
  const guint32 *row = get_row (self, stretch->y);
  int x = stretch->x + stretch->length;

  for (; stretch->box < self->damage.n_boxes; stretch->box++)
    {
      const SnailBox *box = &self->damage.boxes[stretch->box];
      int end = (int) box->right;

      if (!self->is_touched[stretch->y][stretch->box])
        continue;

      x = skip_untouched (row, MAX (x, (int) box->left), end);
      if (x == end)
        continue;

      stretch->x = x;
      stretch->color = row[x] & ~OPAQUE;
      while (x < end && row[x] == row[stretch->x])
        x++;
      stretch->length = x - stretch->x;
      return TRUE;
    }

  return FALSE;
}

/* Counts the frame's colors, and returns the area that holds any. */
static cairo_rectangle_int_t
survey (Encoder *self, SnailQuantizer *quantizer)
{
  int left = G_MAXINT, top = G_MAXINT, right = 0, bottom = 0;

  for (int y = 0; y < self->view.height; y++)
    for (Stretch stretch = { y }; find_stretch (self, &stretch);)
      {
        snail_quantizer_add (quantizer, stretch.color, stretch.length);
        left = MIN (left, stretch.x);
        right = MAX (right, stretch.x + stretch.length);
        top = MIN (top, y);
        bottom = y + 1;
      }

  if (bottom == 0)
    return (cairo_rectangle_int_t){ 0, 0, 1, 1 };
  return (cairo_rectangle_int_t){ left, top, right - left, bottom - top };
}

static gboolean
write_timing (const Encoder *self, gboolean is_last)
{
  int delay = snail_series_job_get_delay (self->job);
  GraphicsControlBlock control = {
    .DisposalMode = self->is_transparent ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
    .DelayTime = is_last ? delay + LAST_FRAME_REST : delay,
    .TransparentColor = TRANSPARENT_INDEX,
  };
  GifByteType bytes[4];

  EGifGCBToExtension (&control, bytes);
  return EGifPutExtension (self->gif, GRAPHICS_EXT_FUNC_CODE, sizeof bytes, bytes) == GIF_OK;
}

static gboolean
write_palette (const Encoder *self, cairo_rectangle_int_t area, SnailQuantizer *quantizer)
{
  SnailColor palette[SNAIL_MAX_QUANTIZED];
  GifColorType colors[SNAIL_MAX_QUANTIZED + 1] = { { 0xff, 0xff, 0xff } };
  guint size = snail_quantizer_choose (quantizer, palette);
  int n_bits = GifBitSize ((int) size + 1);
  ColorMapObject map = { .ColorCount = 1 << n_bits, .BitsPerPixel = n_bits, .Colors = colors };

  for (guint i = 0; i < size; i++)
    colors[i + 1] = (GifColorType){ (GifByteType) (palette[i] >> 16),
                                    (GifByteType) (palette[i] >> 8), (GifByteType) palette[i] };

  return EGifPutImageDesc (self->gif, area.x, area.y, area.width, area.height, false, &map) ==
         GIF_OK;
}

static gboolean
write_pixels (Encoder *self, cairo_rectangle_int_t area, const SnailQuantizer *quantizer)
{
  g_autofree GifPixelType *line = g_malloc (area.width);

  for (int y = area.y; y < area.y + area.height; y++)
    {
      memset (line, TRANSPARENT_INDEX, area.width);
      for (Stretch stretch = { y }; find_stretch (self, &stretch);)
        memset (line + stretch.x - area.x, snail_quantizer_get_index (quantizer, stretch.color) + 1,
                stretch.length);

      if (EGifPutLine (self->gif, line, area.width) != GIF_OK)
        return FALSE;
    }

  return TRUE;
}

static gboolean
write_frame (Encoder *self, gint64 frame, gboolean is_last)
{
  g_autoptr (SnailQuantizer) quantizer = snail_quantizer_new ();
  cairo_rectangle_int_t area;

  self->frame = frame;
  self->damage = find_damage (self, frame);
  self->band_top = NO_BAND;
  memset (self->is_touched, 0, self->view.height * sizeof *self->is_touched);
  area = survey (self, quantizer);

  return write_timing (self, is_last) && write_palette (self, area, quantizer) &&
         write_pixels (self, area, quantizer);
}

static gboolean
write_header (const Encoder *self)
{
  static const char application[] = "NETSCAPE2.0";
  static const GifByteType loop_forever[] = { 1, 0, 0 };

  EGifSetGifVersion (self->gif, true);

  return EGifPutScreenDesc (self->gif, self->view.width, self->view.height, 8, TRANSPARENT_INDEX,
                            NULL) == GIF_OK &&
         EGifPutExtensionLeader (self->gif, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
         EGifPutExtensionBlock (self->gif, sizeof application - 1, application) == GIF_OK &&
         EGifPutExtensionBlock (self->gif, sizeof loop_forever, loop_forever) == GIF_OK &&
         EGifPutExtensionTrailer (self->gif) == GIF_OK;
}

gboolean
snail_encode_gif (const SnailJob *job,
                  GOutputStream *stream,
                  const SnailProgress *progress,
                  GError **error)
{
  SnailView view = snail_job_get_view (job);
  int band_height = MIN (BAND_PIXELS / view.width, view.height);
  g_autoptr (cairo_surface_t) band =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, view.width, band_height);
  g_autofree guint32 *shown =
      band_height == view.height ? g_try_new0 (guint32, (gsize) view.width * view.height) : NULL;
  g_autofree gpointer is_touched = g_new (gboolean, (gsize) view.height * SNAIL_MAX_DAMAGE_BOXES);
  Encoder self = {
    .job = job,
    .view = view,
    .is_transparent =
        snail_job_peek_frame (job, 0).style.background == SNAIL_BACKGROUND_TRANSPARENT,
    .shown = shown,
    .is_touched = is_touched,
    .band = band,
  };
  gint64 n_frames = snail_job_count_frames (job);
  SnailSink sink = { stream };
  int code = 0;
  gboolean ok;

  if (cairo_surface_status (band) == CAIRO_STATUS_SUCCESS)
    self.gif = EGifOpen (&sink, write_cb, &code);
  if (self.gif == NULL)
    return snail_sink_finish (&sink, g_strerror (ENOMEM), error);

  ok = write_header (&self);
  for (gint64 frame = 0; ok && frame < n_frames; frame++)
    ok = snail_sink_go_on (&sink, progress, frame, n_frames) &&
         write_frame (&self, frame, frame == n_frames - 1);

  code = self.gif->Error;
  EGifCloseFile (self.gif, NULL);
  return snail_sink_finish (&sink, ok ? NULL : GifErrorString (code), error);
}
