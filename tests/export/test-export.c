#include <glib/gstdio.h>

#include "helpers.h"
#include "jobs.h"
#include "snail-figure.h"
#include "snail-option.h"
#include "snail-safe-file.h"
#include "snail-series.h"

/* A PNG is painted in bands, whose seams must not show. */
static void
test_png_pixels (void)
{
  static const int sizes[] = { 7, 30, 150, 1000 };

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
test_vectors_stay_small (void)
{
  static const int sizes[] = { 45, 66, 82, 110, 350, 500, SNAIL_MAX_SIDE };
  g_autoptr (GString) highlights = g_string_new (NULL);

  for (int number = 1; number <= SNAIL_MAX_LIST_LENGTH; number++)
    g_string_append_printf (highlights, "%d ", number);

  for (gsize i = 0; i < 4 * G_N_ELEMENTS (sizes); i++)
    {
      g_auto (SnailFigure) figure = make_figure (sizes[i / 4], SNAIL_MAX_CANVAS, SNAIL_MAX_CANVAS);
      g_autoptr (SnailJob) job = NULL;
      g_autoptr (GBytes) bytes = NULL;

      figure.style.arrows = TRUE;
      if (i % 4 < 2)
        figure.step = 1;
      g_assert_true (snail_figure_set (&figure, "highlights", highlights->str, NULL));

      job = snail_still_job_new (get_format (i % 2 == 0 ? "svg" : "pdf"), &figure);
      bytes = snail_export_to_bytes (job, NULL, NULL);
      g_assert_cmpuint (g_bytes_get_size (bytes), <, 5000000);
    }
}

static void
cancel_halfway_cb (double fraction, gpointer user_data)
{
  if (fraction >= 0.5)
    g_cancellable_cancel (user_data);
}

static void
assert_cancels_cleanly (const SnailJob *job)
{
  g_autofree char *path = g_strconcat ("a", job->format->extension, NULL);
  const char *old = snail_series_has_many_files (job) ? "a-01.png" : path;
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  write_file (old, "old");
  snail_export_to_path (job, path, &(SnailProgress){ cancellable, cancel_halfway_cb, cancellable },
                        &error);
  assert_left_alone (old, error, "cancel");
}

static void
test_canceling (void)
{
  for_each_job (assert_cancels_cleanly);
}

static void
test_series (void)
{
  g_autoptr (SnailJob) longer = make_job (SNAIL_JOB_SERIES, "png", 3, 64, 64);
  g_autoptr (SnailJob) shorter = make_job (SNAIL_JOB_SERIES, "png", 2, 64, 64);
  g_autoptr (GError) error = NULL;
  g_autofree char *leftovers = NULL;

  g_assert_true (snail_export_to_path (longer, "a.png", NULL, NULL));
  assert_folder ("a-01.png a-02.png a-03.png a-04.png a-05.png");
  g_assert_null (snail_series_describe_leftovers (longer, "a.png"));

  /* No series of PNGs has such names. */
  write_file ("a-06.svg", "");
  write_file ("a-7.png", "");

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

static void
test_dotted_name (void)
{
  g_autoptr (SnailJob) job = make_job (SNAIL_JOB_SERIES, "png", 1, 64, 64);

  g_assert_true (snail_export_to_path (job, "Lecture 3.1", NULL, NULL));
  g_assert_true (snail_export_to_path (job, "Week 3.2.png", NULL, NULL));
  assert_folder ("Lecture 3.1-01.png Week 3.2-01.png");
}

static void
record_progress_cb (double fraction, gpointer user_data)
{
  g_assert_true (g_main_context_is_owner (g_main_context_default ()));
  g_array_append_val (user_data, fraction);
}

/* Frames are written by several threads, yet each is the picture of its step, byte for byte. */
static void
test_numbered_frames (void)
{
  g_auto (SnailFigure) figure = make_figure (6, 640, 360);
  g_autoptr (GArray) fractions = g_array_new (FALSE, FALSE, sizeof (double));
  G_GNUC_UNUSED g_autoptr (GMainContextPusher) owner =
      g_main_context_pusher_new (g_main_context_default ());
  SnailProgress progress = { NULL, record_progress_cb, fractions };
  g_autoptr (SnailJob) job = NULL;

  figure.style.explain = SNAIL_METHOD_LOOK_AHEAD;
  job = snail_series_job_new (get_format ("png"), &figure, (SnailPace){ SNAIL_UNIT_CELL, 4, TRUE });
  g_assert_true (snail_export_to_path (job, "a.png", &progress, NULL));

  g_assert_cmpuint (fractions->len, ==, 38);
  for (guint i = 0; i < fractions->len; i++)
    g_assert_cmpfloat_with_epsilon (g_array_index (fractions, double, i), i / 37.0, 1e-9);

  for (figure.step = 0; figure.step <= 36; figure.step++)
    {
      g_autoptr (SnailJob) still = snail_still_job_new (get_format ("png"), &figure);
      g_autoptr (GBytes) expected = snail_export_to_bytes (still, NULL, NULL);
      g_autoptr (GFile) file = NULL;
      g_autoptr (GBytes) found = NULL;
      g_autofree char *path = g_strdup_printf ("a-%02d.png", (int) figure.step + 1);

      file = g_file_new_for_path (path);
      found = g_file_load_bytes (file, NULL, NULL, NULL);
      g_assert_true (g_bytes_equal (found, expected));
    }
}

static void
test_drafts (void)
{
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_folder_test ("/export/png-pixels", test_png_pixels);
  g_test_add_func ("/export/vectors-stay-small", test_vectors_stay_small);
  add_folder_test ("/export/canceling", test_canceling);
  add_folder_test ("/export/series", test_series);
  add_folder_test ("/export/dotted-name", test_dotted_name);
  add_folder_test ("/export/numbered-frames", test_numbered_frames);
  add_folder_test ("/export/drafts", test_drafts);

  return g_test_run ();
}
