#include <gif_lib.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "helpers.h"
#include "snail-export.h"
#include "snail-safe-file.h"
#include "snail-series.h"

static SnailFigure
make_figure (int size, int width, int height)
{
  SnailFigure figure = snail_figure_make (SNAIL_SPIRAL_INIT (size));

  figure.canvas = (SnailCanvasSize){ width, height };
  return figure;
}

static const SnailFormat *
get_format (const char *name)
{
  return snail_format_for_name (name, G_MAXUINT, NULL);
}

static SnailJob *
make_job (SnailJobKind kind, const char *format, int size, int width, int height)
{
  g_auto (SnailFigure) figure = make_figure (size, width, height);

  if (kind == SNAIL_JOB_SERIES)
    return snail_series_job_new (get_format (format), &figure, (SnailPace){ SNAIL_UNIT_RUN, 4 });
  return snail_still_job_new (get_format (format), &figure);
}

static cairo_surface_t *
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

/* The largest difference in any channel of any pixel. */
static int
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

/* A PNG is painted in bands, whose seams must not show. */
static void
test_png_pixels (void)
{
  static const int sizes[] = { 7, 30, 150, 1000 };

  enter_scratch_folder ();

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (sizes); i++)
    {
      g_auto (SnailFigure) figure = make_figure (sizes[i / 2], 1300, 900);
      g_autoptr (SnailJob) job = NULL;
      g_autoptr (cairo_surface_t) expected = NULL;
      g_autoptr (cairo_surface_t) decoded = NULL;

      figure.step -= 9;
      figure.style.background = i % 2 == 0 ? SNAIL_BACKGROUND_WHITE : SNAIL_BACKGROUND_TRANSPARENT;
      figure.style.arrows = figure.style.indices = figure.style.legend = TRUE;
      job = snail_still_job_new (get_format ("png"), &figure);
      g_assert_true (snail_export_to_path (job, "a.png", NULL, NULL));

      expected = paint_frame (job, 0);
      decoded = cairo_image_surface_create_from_png ("a.png");
      g_assert_cmpint (cairo_image_surface_get_width (decoded), ==, 1300);
      g_assert_cmpint (cairo_image_surface_get_height (decoded), ==, 900);

      /* cairo's antialiasing of a curve shifts slightly where a clip cuts it. */
      g_assert_cmpint (compare (expected, (const guint32 *) cairo_image_surface_get_data (decoded)),
                       <=, 24);
    }
}

static void
show_gif_frame (const GifFileType *gif, int frame, guint32 *screen)
{
  const GifImageDesc *area = &gif->SavedImages[frame].ImageDesc;

  for (int i = 0; i < area->Width * area->Height; i++)
    {
      int index = gif->SavedImages[frame].RasterBits[i];
      GifColorType color = area->ColorMap->Colors[index];

      if (index != 0)
        screen[(area->Top + i / area->Width) * gif->SWidth + area->Left + i % area->Width] =
            0xff000000U | color.Red << 16 | color.Green << 8 | color.Blue;
    }
}

static void
test_gif_frames (void)
{
  enter_scratch_folder ();

  for (SnailUnit per = SNAIL_UNIT_CELL; per <= SNAIL_UNIT_RING; per++)
    {
      g_auto (SnailFigure) figure = make_figure (5, 480, 270);
      g_autoptr (SnailJob) job = NULL;
      g_autofree guint32 *screen = g_new0 (guint32, (gsize) 480 * 270);
      GraphicsControlBlock first, last;
      GifFileType *gif;

      figure.style.explain = per == SNAIL_UNIT_RUN ? SNAIL_METHOD_LOOK_AHEAD : SNAIL_METHOD_NONE;
      job = snail_series_job_new (get_format ("gif"), &figure, (SnailPace){ per, 5 });
      g_assert_true (snail_export_to_path (job, "a.gif", NULL, NULL));

      gif = DGifOpenFileName ("a.gif", NULL);
      g_assert_cmpint (DGifSlurp (gif), ==, GIF_OK);
      g_assert_cmpint (gif->ImageCount, ==, ((const int[]){ 25, 9, 3 })[per]);
      g_assert_cmpmem (gif->SavedImages[0].ExtensionBlocks[0].Bytes, 11, "NETSCAPE2.0", 11);

      for (int frame = 0; frame < gif->ImageCount; frame++)
        {
          g_autoptr (cairo_surface_t) expected = paint_frame (job, frame);

          show_gif_frame (gif, frame, screen);
          g_assert_cmpint (compare (expected, screen), <=, 24);
        }

      DGifSavedExtensionToGCB (gif, 0, &first);
      DGifSavedExtensionToGCB (gif, gif->ImageCount - 1, &last);
      g_assert_cmpint (first.DelayTime, ==, 20);
      g_assert_cmpint (last.DelayTime, >=, 200);
      DGifCloseFile (gif, NULL);
    }
}

static void
test_vectors_stay_small (void)
{
  static const int sizes[] = { 45, 66, 82, 110, 350, 500, SNAIL_MAX_SIDE };
  g_autoptr (GString) highlights = g_string_new (NULL);

  for (int number = 1; number <= SNAIL_MAX_HIGHLIGHTS; number++)
    g_string_append_printf (highlights, "%d ", number);

  for (gsize i = 0; i < 4 * G_N_ELEMENTS (sizes); i++)
    {
      g_auto (SnailFigure) figure = make_figure (sizes[i / 4], SNAIL_MAX_CANVAS, SNAIL_MAX_CANVAS);
      g_autoptr (SnailJob) job = NULL;
      g_autoptr (GBytes) bytes = NULL;

      figure.style.arrows = TRUE;
      if (i % 4 < 2)
        figure.step = 1;
      snail_style_set_highlights (&figure.style, highlights->str, 1, G_MAXINT, NULL);

      job = snail_still_job_new (get_format (i % 2 == 0 ? "svg" : "pdf"), &figure);
      bytes = snail_export_to_bytes (job, NULL, NULL);
      g_assert_cmpuint (g_bytes_get_size (bytes), <, 5000000);
    }
}

static void
test_link_and_mode (void)
{
  g_autoptr (SnailJob) job = make_job (SNAIL_JOB_TABLE, "plain", 2, 0, 0);
  GStatBuf status;

  enter_scratch_folder ();
  write_file ("real.txt", "old");
  g_assert_no_errno (g_chmod ("real.txt", 0640));
  g_assert_no_errno (symlink ("real.txt", "link.txt"));
  g_assert_no_errno (symlink ("new.txt", "dangling.txt"));
  umask (022);

  g_assert_true (snail_export_to_path (job, "link.txt", NULL, NULL));
  g_assert_true (snail_export_to_path (job, "dangling.txt", NULL, NULL));

  assert_folder ("dangling.txt link.txt new.txt real.txt");
  assert_file ("real.txt", "1 2\n4 3\n");
  g_assert_true (g_file_test ("link.txt", G_FILE_TEST_IS_SYMLINK));
  g_assert_true (g_stat ("real.txt", &status) == 0 && (status.st_mode & 0777) == 0640);
  g_assert_true (g_stat ("new.txt", &status) == 0 && (status.st_mode & 0777) == 0644);
}

static void
test_drafts (void)
{
  enter_scratch_folder ();

  for (int i = 0; i < 4; i++)
    {
      g_autoptr (SnailSafeFile) file = NULL;
      gboolean commits = i >= 2;

      write_file ("a", "old");
      file =
          snail_safe_file_open ("a", i % 2 == 0 ? SNAIL_DRAFT_UNNAMED : SNAIL_DRAFT_HIDDEN, NULL);
      g_assert_true (
          g_output_stream_write_all (G_OUTPUT_STREAM (file), "new", 3, NULL, NULL, NULL));
      g_assert_true (snail_safe_file_sync (file, NULL));
      g_assert_true (!commits || snail_safe_file_commit (&file, 1, NULL));
      g_clear_object (&file);

      assert_file ("a", commits ? "new" : "old");
      assert_folder ("a");
    }
}

static void
cancel_halfway_cb (double fraction, gpointer user_data)
{
  if (fraction >= 0.5)
    g_cancellable_cancel (user_data);
}

static void
assert_fails_cleanly (const SnailJob *job, gboolean by_cancel)
{
  g_autofree char *path = g_strconcat ("a", job->format->extension, NULL);
  const char *old = snail_series_has_many_files (job) ? "a-01.png" : path;
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  SnailMonitor monitor = { cancellable, by_cancel ? cancel_halfway_cb : NULL, cancellable };
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  write_file (old, "old");
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (
      RLIMIT_FSIZE, &(struct rlimit){ by_cancel ? usual.rlim_cur : 500, usual.rlim_max }));
  snail_export_to_path (job, path, &monitor, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  g_assert_nonnull (error);
  assert_contains (error->message, by_cancel ? "cancel" : "File too large");
  assert_file (old, "old");
  assert_folder (old);
  g_assert_no_errno (g_unlink (old));
}

static void
test_failures (void)
{
  enter_scratch_folder ();
  signal (SIGXFSZ, SIG_IGN);

  for (const SnailFormat *format = snail_formats; format->name != NULL; format++)
    {
      for (SnailJobKind kind = SNAIL_JOB_PICTURE; kind <= SNAIL_JOB_TABLE; kind <<= 1)
        {
          g_autoptr (SnailJob) job =
              (format->kinds & kind) != 0 ? make_job (kind, format->name, 15, 320, 180) : NULL;

          if (job != NULL)
            {
              assert_fails_cleanly (job, TRUE);
              assert_fails_cleanly (job, FALSE);
            }
        }
    }
}

static void
test_series (void)
{
  g_autoptr (SnailJob) longer = make_job (SNAIL_JOB_SERIES, "png", 3, 64, 64);
  g_autoptr (SnailJob) shorter = make_job (SNAIL_JOB_SERIES, "png", 2, 64, 64);
  g_autoptr (GError) error = NULL;
  g_autofree char *leftovers = NULL;

  enter_scratch_folder ();
  g_assert_true (snail_export_to_path (longer, "a.png", NULL, NULL));
  assert_folder ("a-01.png a-02.png a-03.png a-04.png a-05.png");
  g_assert_null (snail_series_describe_leftovers (longer, "a.png"));

  leftovers = snail_series_describe_leftovers (shorter, "a.png");
  assert_contains (leftovers,
                   "2 frames of an earlier series are still in the folder, from “a-04.png” on");
  g_assert_cmpint (snail_series_count_replaced (shorter, "a.png"), ==, 3);

  /* The last frame cannot be written, so the first must not be. */
  write_file ("b-01.png", "old");
  g_assert_no_errno (g_mkdir ("b-03.png", 0700));
  g_assert_false (snail_export_to_path (shorter, "b.png", NULL, &error));
  assert_contains (error->message, "b-03.png");
  assert_file ("b-01.png", "old");
  g_assert_false (g_file_test ("b-02.png", G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/export/png-pixels", test_png_pixels);
  g_test_add_func ("/export/gif-frames", test_gif_frames);
  g_test_add_func ("/export/vectors-stay-small", test_vectors_stay_small);
  g_test_add_func ("/export/link-and-mode", test_link_and_mode);
  g_test_add_func ("/export/drafts", test_drafts);
  g_test_add_func ("/export/failures", test_failures);
  g_test_add_func ("/export/series", test_series);

  return g_test_run ();
}
