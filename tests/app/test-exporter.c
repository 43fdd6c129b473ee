/* Copying and exporting from the window. */

#include "helpers.h"
#include "snail-slides-dialog.h"
#include "window-driver.h"

static void
save (SnailWindow *window, SnailJobKind kind, const char *path)
{
  const SnailFigure *figure = snail_document_get_figure (window->document);
  SnailPace pace = { SNAIL_UNIT_SEGMENT, SNAIL_DEFAULT_FPS };

  if (kind == SNAIL_JOB_SERIES)
    save_as (window->exporter, snail_series_job_new (snail_formats, figure, pace), kind, path);
  else
    save_as (window->exporter, snail_still_job_new (snail_formats, figure),
             SNAIL_JOB_PICTURE | SNAIL_JOB_TABLE, path);
}

static void
test_copy (SnailWindow *window)
{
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
}

static void
test_export (SnailWindow *window)
{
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
}

static void
texture_read_cb (GObject *clipboard, GAsyncResult *result, gpointer texture)
{
  *(GdkTexture **) texture =
      gdk_clipboard_read_texture_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static gboolean
shows_toast (SnailWindow *window)
{
  return gtk_revealer_get_reveal_child (find (window->toast, GTK_TYPE_REVEALER, NULL));
}

static void
copy_at_size (SnailWindow *window, gint64 size)
{
  snail_document_set_size (window->document, size, size);
  fire (window, "copy");
  wait_until (!snail_exporter_is_busy (window->exporter));
  wait_for_label (window->toast, "Copied the picture");
}

static void
test_copy_larger (SnailWindow *window)
{
  g_autoptr (GdkTexture) picture = NULL;

  copy_at_size (window, 50);
  wait_for_label (window->toast, "The numbers are too small");
  click (window->toast, "Copy _Larger (2160×2160)");
  wait_until (!snail_exporter_is_busy (window->exporter));
  wait_for_label (window->toast, "Copied the picture");
  g_assert_null (find (window->toast, GTK_TYPE_LABEL, "too small"));
  g_assert_null (find (window->toast, GTK_TYPE_BUTTON, "Larger"));
  g_assert_cmpint (get_figure (window)->canvas.width, ==, 0);

  gdk_clipboard_read_texture_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL,
                                    texture_read_cb, &picture);
  wait_until (picture != NULL);
  g_assert_cmpint (gdk_texture_get_width (picture), ==, 2160);

  /* This is more than other programs should be given to paste. */
  copy_at_size (window, 200);
  g_assert_nonnull (find (window->toast, GTK_TYPE_BUTTON, "Export _Larger PNG"));

  /* No picture holds these. */
  copy_at_size (window, 600);
  wait_for_label (window->toast, "The numbers are too small");
  g_assert_null (find (window->toast, GTK_TYPE_BUTTON, "Larger"));
}

/* An SVG holds less detail than a PNG of its size. */
static void
test_export_larger (SnailWindow *window)
{
  snail_document_set_size (window->document, 100, 100);
  g_object_set (window->document, "canvas", "4000x4000", NULL);
  save (window, SNAIL_JOB_PICTURE, "a.svg");
  wait_for_label (window->toast, "Larger PNG (4000×4000)");

  snail_document_set_size (window->document, 50, 50);
  g_object_set (window->document, "canvas", "500x400", NULL);
  save (window, SNAIL_JOB_PICTURE, "a.png");
  wait_for_label (window->toast, "Larger PNG (2000×1600)");
}

static void
test_warning_ends (SnailWindow *window)
{
  copy_at_size (window, 50);
  fire (window, "step-back");
  g_assert_true (shows_toast (window));
  snail_document_set_size (window->document, 5, 5);
  g_assert_false (shows_toast (window));
}

static void
test_cancel (void)
{
  SnailWindow *window = start ();
  gpointer exporter = window->exporter;

  write_file ("a.pdf", "old");
  snail_document_set_size (window->document, 1200, 1200);
  save (window, SNAIL_JOB_SERIES, "a.pdf");
  g_assert_false (is_enabled (window, "copy"));
  click (window, "Cancel");
  wait_for_label (window, "Canceled");

  save (window, SNAIL_JOB_SERIES, "a.pdf");
  g_object_add_weak_pointer (G_OBJECT (window->exporter), &exporter);
  gtk_window_close (GTK_WINDOW (window));
  gtk_window_close (GTK_WINDOW (window));
  answer ("Cancel");
  g_assert_null (find_question ());

  gtk_window_close (GTK_WINDOW (window));
  answer ("Stop and Close");
  wait_until (exporter == NULL);
  assert_file ("a.pdf", "old");
  assert_folder ("a.pdf");
}

static void
test_replace_series (SnailWindow *window)
{
  write_file ("a-02.png", "old");
  write_file ("a-09.png", "old");
  snail_document_set_size (window->document, 2, 2);

  save (window, SNAIL_JOB_SERIES, "a.png");
  answer ("Cancel");
  wait_until (!snail_exporter_is_busy (window->exporter));
  assert_file ("a-02.png", "old");

  save (window, SNAIL_JOB_SERIES, "a.png");
  answer ("Replace");
  wait_for_label (window, "1 frame of an earlier series is still in the folder: “a-09.png”");
  assert_folder ("a-01.png a-02.png a-03.png a-09.png");
}

/* Once the file is saved, the question would be about nothing. */
static void
test_question_outlived (SnailWindow *window)
{
  save (window, SNAIL_JOB_SERIES, "a.pdf");
  gtk_window_close (GTK_WINDOW (window));
  g_assert_nonnull (find_question ());
  wait_for_label (window, "Saved “a.pdf”");
  g_assert_null (find_question ());
}

static GtkWindow *
open_dialog (SnailWindow *window, const char *action)
{
  GtkWindow *dialog;

  fire (window, action);
  dialog = find_shown_window (SNAIL_TYPE_SLIDES_DIALOG);
  g_assert_nonnull (dialog);
  return dialog;
}

static void
test_steps_method (SnailWindow *window)
{
  GtkWindow *dialog;

  for (int method = 0; snail_methods[method].name != NULL; method++)
    {
      g_autoptr (SnailJob) job = NULL;

      g_object_set (window->document, "explain", method, NULL);
      dialog = open_dialog (window, "export-steps");
      job = snail_slides_dialog_make_job (SNAIL_SLIDES_DIALOG (dialog), NULL);
      g_assert_cmpint (snail_job_peek_frame (job, 0).style.explain, ==, method);
      g_assert_cmpint (snail_job_peek_frame (job, 0).step, ==, 0);
      g_assert_true (gtk_widget_is_sensitive (get_control (dialog, "explain_row")));
      gtk_window_destroy (dialog);
    }

  /* Rows can be shared in every method. */
  g_object_set (window->document, "mistake", SNAIL_MISTAKE_SHARED_ROWS, NULL);
  dialog = open_dialog (window, "export-steps");
  g_assert_true (gtk_widget_is_sensitive (get_control (dialog, "explain_row")));
  gtk_window_destroy (dialog);

  g_object_set (window->document, "mistake", SNAIL_MISTAKE_NO_WRAP, NULL);
  dialog = open_dialog (window, "export-steps");
  g_assert_false (gtk_widget_is_sensitive (get_control (dialog, "explain_row")));
}

static void
test_steps_animation (SnailWindow *window)
{
  /* A graphic control block: keep the frame, and show it for 3 hundredths of a second. */
  g_autoptr (GRegex) timing = g_regex_new ("\\x21\\xf9\\x04\\x05\\x03\\x00", G_REGEX_RAW, 0, NULL);
  g_autoptr (GMappedFile) gif = NULL;
  GtkWindow *dialog;

  snail_document_set_size (window->document, 2, 2);
  dialog = open_dialog (window, "export-steps");
  adw_combo_row_set_selected (get_control (dialog, "format_row"), 2);
  wait_for_label (dialog, "5 frames");
  gtk_switch_set_active (get_control (dialog, "start_empty"), FALSE);
  wait_for_label (dialog, "4 frames");
  gtk_adjustment_set_value (get_control (dialog, "fps"), 30);
  wait_for_label (dialog, "plays at 33.3 frames per second, not 30");

  save_as (window->exporter, snail_slides_dialog_make_job (SNAIL_SLIDES_DIALOG (dialog), NULL),
           SNAIL_JOB_SERIES, "a");
  gtk_window_destroy (dialog);
  wait_for_label (window, "Saved “a.gif”\nA GIF counts hundredths");
  gif = g_mapped_file_new ("a.gif", FALSE, NULL);
  g_assert_true (g_regex_match_full (timing, g_mapped_file_get_contents (gif),
                                     (gssize) g_mapped_file_get_length (gif), 0, 0, NULL, NULL));
}

static void
save_from (SnailWindow *window, GtkWindow *dialog, const char *path)
{
  SnailJob *job = snail_slides_dialog_make_job (SNAIL_SLIDES_DIALOG (dialog), NULL);

  save_as (window->exporter, job, snail_job_get_kind (job), path);
  gtk_window_destroy (dialog);
}

static void
test_lesson (SnailWindow *window)
{
  g_autoptr (SnailJob) job = NULL;
  g_autofree char *name = NULL;
  GtkWindow *dialog;

  snail_document_set_size (window->document, 3, 3);
  dialog = open_dialog (window, "export-lesson");
  g_object_set (get_control (dialog, "sections_row"), "names", "cover,mistakes", NULL);
  wait_for_label (dialog, "1 / 7");
  g_signal_emit_by_name (get_control (get_control (dialog, "preview"), "next_button"), "clicked");
  wait_for_label (dialog, "2 / 7");

  /* Java has no shared rows, and the other mistake is a question and its answer. */
  g_object_set (get_control (dialog, "mistakes_row"), "names", "no-wrap,shared-rows", NULL);
  adw_combo_row_set_selected (get_control (dialog, "code_row"), SNAIL_LANGUAGE_JAVA);
  wait_for_label (dialog, "2 / 3");
  save_from (window, dialog, "a");
  wait_for_label (window, "Saved “a.pptx”");

  dialog = open_dialog (window, "export-lesson");
  wait_for_label (dialog, "1 / 3");
  job = snail_slides_dialog_make_job (SNAIL_SLIDES_DIALOG (dialog), NULL);
  name = snail_job_suggest_name (job);
  assert_contains (name, "java.pptx");
  g_clear_pointer (&job, snail_job_free);
  gtk_window_destroy (dialog);

  dialog = open_dialog (window, "export-worksheet");
  adw_combo_row_set_selected (get_control (dialog, "paper_row"), SNAIL_PAPER_LETTER);
  job = snail_slides_dialog_make_job (SNAIL_SLIDES_DIALOG (dialog), NULL);
  g_assert_cmpint (snail_job_get_view (job).width, ==, 2L * 612);
  save_from (window, dialog, "b");
  wait_for_label (window, "Saved “b.pdf”");

  snail_document_set_size (window->document, 11, 11);
  dialog = open_dialog (window, "export-lesson");
  wait_for_label (dialog, "needs 3 to 10 rows and columns");
  g_assert_false (gtk_widget_is_sensitive (get_control (dialog, "export_button")));
  gtk_window_destroy (dialog);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_window_test ("/exporter/copy", test_copy);
  add_window_test ("/exporter/export", test_export);
  add_window_test ("/exporter/copy-larger", test_copy_larger);
  add_window_test ("/exporter/export-larger", test_export_larger);
  add_window_test ("/exporter/warning-ends", test_warning_ends);
  g_test_add_func ("/exporter/cancel", test_cancel);
  add_window_test ("/exporter/replace-series", test_replace_series);
  add_window_test ("/exporter/question-outlived", test_question_outlived);
  add_window_test ("/exporter/steps-method", test_steps_method);
  add_window_test ("/exporter/steps-animation", test_steps_animation);
  add_window_test ("/exporter/lesson", test_lesson);

  return run_window_tests ();
}
