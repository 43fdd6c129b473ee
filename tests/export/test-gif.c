#include <gif_lib.h>

#include "helpers.h"
#include "jobs.h"
#include "peak-memory.h"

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
test_frames (void)
{
  for (SnailUnit per = SNAIL_UNIT_CELL; per <= SNAIL_UNIT_RING; per++)
    {
      g_auto (SnailFigure) figure = make_figure (5, 480, 270);
      g_autoptr (SnailJob) job = NULL;
      g_autofree guint32 *screen = g_new0 (guint32, (gsize) 480 * 270);
      GraphicsControlBlock first, last;
      GifFileType *gif;

      figure.style.explain =
          per == SNAIL_UNIT_SEGMENT ? SNAIL_METHOD_LOOK_AHEAD : SNAIL_METHOD_NONE;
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

/* This runs first, as it reads the peak memory of the whole process. */
static void
test_huge_canvas (void)
{
  const int side = 8000;
  const long canvas_kib = (long) side * side * 4 / 1024;
  g_auto (SnailFigure) figure = make_figure (3, side, side);
  g_autoptr (SnailJob) job =
      snail_series_job_new (get_format ("gif"), &figure, (SnailPace){ SNAIL_UNIT_RING, 4 });
  g_autoptr (cairo_surface_t) expected = NULL;
  g_autofree guint32 *screen = NULL;
  gint64 before;
  GifFileType *gif;

  before = measure_peak_kib ();
  g_assert_true (snail_export_to_path (job, "a.gif", NULL, NULL));
  g_assert_cmpint (measure_peak_kib () - before, <, canvas_kib);

  gif = DGifOpenFileName ("a.gif", NULL);
  g_assert_cmpint (DGifSlurp (gif), ==, GIF_OK);
  screen = g_new0 (guint32, (gsize) side * side);
  show_gif_frame (gif, 0, screen);
  show_gif_frame (gif, 1, screen);
  DGifCloseFile (gif, NULL);

  expected = paint_frame (job, 1);
  g_assert_cmpint (compare (expected, screen), <=, 24);
}

static char *
list_warnings (const char *format, int rows, double fps, gboolean start_empty)
{
  g_auto (SnailFigure) figure = make_figure (10, 2000, 8000);
  g_autoptr (SnailJob) job = NULL;
  g_auto (GStrv) warnings = NULL;

  figure.spiral.rows = rows;
  job = snail_series_job_new (get_format (format), &figure,
                              (SnailPace){ SNAIL_UNIT_CELL, fps, start_empty });
  warnings = snail_job_list_warnings (job);
  return g_strjoinv ("\n", warnings);
}

static void
test_warnings (void)
{
  static const struct
  {
    const char *format;
    double fps;
    int rows;
    gboolean start_empty;
    const char *warning;
  } cases[] = {
    { "gif", 0.1, 2 },
    { "gif", 22, 2 }, /* It plays at 20, which is 9% less. */
    { "gif", 22.5, 2, FALSE, "plays at 25 frames per second, not 22.5" },
    { "gif", 40, 2, FALSE, "plays at 33.3 frames per second, not 40" },
    { "gif", 50, 2 },
    { "gif", 4, 100 },
    { "gif", 4, 100, TRUE, "has 1,001 frames" },
    { "pdf", 40, 100, TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *warnings =
          list_warnings (cases[i].format, cases[i].rows, cases[i].fps, cases[i].start_empty);

      if (cases[i].warning != NULL)
        assert_contains (warnings, cases[i].warning);
      else
        g_assert_cmpstr (warnings, ==, "");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_folder_test ("/gif/huge-canvas", test_huge_canvas);
  add_folder_test ("/gif/frames", test_frames);
  g_test_add_func ("/gif/warnings", test_warnings);

  return g_test_run ();
}
