/* Copying and exporting from the window. */

#include "helpers.h"
#include "window-driver.h"

static void
save (SnailWindow *window, SnailJobKind kind, const char *path)
{
  const SnailFigure *figure = snail_document_get_figure (window->document);
  SnailPace pace = { SNAIL_UNIT_RUN, SNAIL_DEFAULT_FPS };

  if (kind == SNAIL_JOB_SERIES)
    snail_exporter_save_to (window->exporter, snail_series_job_new (snail_formats, figure, pace),
                            kind, path);
  else
    snail_exporter_save_to (window->exporter, snail_still_job_new (snail_formats, figure),
                            SNAIL_JOB_PICTURE | SNAIL_JOB_TABLE, path);
}

static void
test_copy (void)
{
  SnailWindow *window = start ();
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));

  snail_number_entry_start_typing (window->rows_entry, "2");
  fire (window, "copy");
  wait_for_label (window, "Copied the picture and the table");
  g_assert_true (
      gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), "image/png"));
  assert_clipboard_text (window, "1\t2\n4\t3\n");

  g_object_set (window->document, "numbers", FALSE, NULL);
  fire (window, "copy");
  wait_until (
      !gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_STRING));

  snail_document_set_size (window->document, 1001, 1001);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.copy-as", "s", "markdown");
  wait_for_label (window, "the limit is 1,000,000");
  g_assert_true (
      gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), "image/png"));
  finish (window);
}

static void
test_export (void)
{
  SnailWindow *window = start ();
  g_autoptr (GdkTexture) picture = NULL;

  snail_document_set_size (window->document, 2, 3);
  fire (window, "step-back");
  save (window, SNAIL_JOB_PICTURE, "a&b.TXT");
  wait_for_label (window, "Saved “a&b.TXT”");
  assert_file ("a&b.TXT", "1 2 3\n. 5 4\n");

  g_object_set (window->document, "canvas", "320x200", NULL);
  save (window, SNAIL_JOB_PICTURE, "b");
  wait_for_label (window, "Saved “b.png”");
  picture = gdk_texture_new_from_filename ("b.png", NULL);
  g_assert_cmpint (gdk_texture_get_width (picture), ==, 320);

  save (window, SNAIL_JOB_PICTURE, "Lecture 3.1");
  wait_for_label (window, "Saved “Lecture 3.1.png”");
  save (window, SNAIL_JOB_PICTURE, "c.jpg");
  wait_for_label (window, "Saved “c.jpg.png”");
  save (window, SNAIL_JOB_PICTURE, "none/c.png");
  wait_for_label (window, "No such file");
  assert_folder ("Lecture 3.1.png a&b.TXT b.png c.jpg.png");
  finish (window);
}

static void
test_cancel (void)
{
  SnailWindow *window = start ();
  gpointer exporter = window->exporter;

  write_file ("a.pdf", "old");
  snail_document_set_size (window->document, 1200, 1200);
  save (window, SNAIL_JOB_SERIES, "a.pdf");
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "copy"));
  click (window, "Cancel");
  wait_for_label (window, "Canceled");

  save (window, SNAIL_JOB_SERIES, "a.pdf");
  g_object_add_weak_pointer (G_OBJECT (window->exporter), &exporter);
  gtk_window_close (GTK_WINDOW (window));
  click (find_question (), "Stop and Close");
  wait_until (exporter == NULL);
  assert_file ("a.pdf", "old");
  assert_folder ("a.pdf");
}

static void
test_replace_series (void)
{
  SnailWindow *window = start ();

  write_file ("a-02.png", "old");
  write_file ("a-09.png", "old");
  snail_document_set_size (window->document, 2, 2);

  save (window, SNAIL_JOB_SERIES, "a.png");
  click (find_question (), "Cancel");
  wait_until (!snail_exporter_is_busy (window->exporter));
  assert_file ("a-02.png", "old");

  save (window, SNAIL_JOB_SERIES, "a.png");
  click (find_question (), "Replace");
  wait_for_label (window, "1 frame of an earlier series is still in the folder: “a-09.png”");
  assert_folder ("a-01.png a-02.png a-03.png a-09.png");
  finish (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  set_up ();

  g_test_add_func ("/exporter/copy", test_copy);
  g_test_add_func ("/exporter/export", test_export);
  g_test_add_func ("/exporter/cancel", test_cancel);
  g_test_add_func ("/exporter/replace-series", test_replace_series);

  return g_test_run ();
}
