/* Opening a picture that Snail made, and failing to open any other file. */

#include "helpers.h"
#include "snail-export.h"
#include "snail-figure.h"
#include "snail-option.h"
#include "window-driver.h"

static void
export_picture (const char *path)
{
  g_auto (SnailFigure) figure = snail_figure_make (SNAIL_SPIRAL_INIT (7));
  g_autoptr (SnailJob) job = NULL;

  figure.step = 9;
  g_assert_true (snail_figure_set (&figure, "title", "Week <3>", NULL));
  job = snail_still_job_new (snail_format_for_path (path, SNAIL_JOB_PICTURE, NULL), &figure);
  g_assert_true (snail_export_to_path (job, path, NULL, NULL));
}

static void
export_edited_svg (const char *path, const char *from, const char *to)
{
  g_autofree char *svg = NULL;
  g_autoptr (GString) text = NULL;

  export_picture (path);
  svg = read_file (path);
  text = g_string_new (svg);
  g_assert_cmpuint (g_string_replace (text, from, to, 0), ==, 1);
  write_file (path, text->str);
}

static void
test_drop (SnailWindow *window)
{
  export_picture ("a&b.png");
  gtk_editable_set_text (get_option (window, "canvas"), "abc");
  fire (window, "play");
  drop_files (window, "a&b.png", NULL);
  wait_for_label (window, "Opened “a&b.png”");

  g_assert_false (snail_player_get_playing (window->player));
  g_assert_cmpint (get_figure (window)->spiral.rows, ==, 7);
  g_assert_cmpint (get_figure (window)->step, ==, 9);
  g_assert_cmpstr (gtk_editable_get_text (get_option (window, "title")), ==, "Week <3>");
  g_assert_cmpstr (gtk_editable_get_text (get_option (window, "canvas")), ==, "");

  fire (window, "undo");
  g_assert_cmpint (get_figure (window)->spiral.rows, ==, 5);
  g_assert_false (is_enabled (window, "undo"));
}

static void
test_notice (SnailWindow *window)
{
  export_edited_svg ("a.svg", "\nrows=7", "\nsparkles=true\nrows=7");
  drop_files (window, "a.svg", NULL);
  wait_for_label (window, "sparkles");
  g_assert_cmpint (get_figure (window)->spiral.rows, ==, 7);
}

static void
test_failures (SnailWindow *window)
{
  const char *const names[] = { "text.png", "huge.svg", "missing.png" };

  write_file ("text.png", "1 2\n4 3\n");
  export_edited_svg ("huge.svg", "\nrows=7", "\nrows=7000000");

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      drop_files (window, names[i], NULL);
      wait_for_label (window, names[i]);
      g_assert_cmpint (get_figure (window)->spiral.rows, ==, 5);
      g_assert_false (is_enabled (window, "undo"));
    }
}

static void
test_last_one_wins (SnailWindow *window)
{
  export_picture ("a.png");
  export_edited_svg ("b.svg", "\nrows=7", "\nrows=8");
  drop_files (window, "a.png", NULL);
  drop_files (window, "b.svg", NULL);
  wait_for_label (window, "Opened “b.svg”");
  fire (window, "undo");
  g_assert_cmpint (get_figure (window)->spiral.rows, ==, 5);

  /* Nor may an answer reach a window that has closed. */
  drop_files (window, "a.png", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_window_test ("/open/drop", test_drop);
  add_window_test ("/open/notice", test_notice);
  add_window_test ("/open/failures", test_failures);
  add_window_test ("/open/last-one-wins", test_last_one_wins);

  return run_window_tests ();
}
