/* Presents real windows and fires their actions. GLib's test framework makes warnings fatal. */

#include <glib/gstdio.h>
#include <unistd.h>

#include "helpers.h"
#include "snail-text-source.h"
#include "window-driver.h"

static const SnailFigure *
get_figure (SnailWindow *window)
{
  return snail_document_get_figure (window->document);
}

static void
save (SnailWindow *window, SnailJobKind kind, const char *path)
{
  guint kinds = kind == SNAIL_JOB_SERIES ? kind : SNAIL_JOB_PICTURE | SNAIL_JOB_TABLE;

  snail_exporter_save_to (window->exporter,
                          snail_document_make_job (window->document, kind, snail_formats), kinds,
                          path);
}

static void
test_typing_n (void)
{
  SnailWindow *window = start ();

  g_assert_cmpint (get_figure (window)->step, ==, 25);

  snail_number_entry_start_typing (window->rows_entry, "3.7 <b>");
  snail_number_entry_commit_focused (GTK_WINDOW (window));
  wait_for_label (window, "“3.7 <b>” is not a whole number");
  g_assert_cmpint (get_figure (window)->spiral.rows, ==, 5);

  snail_number_entry_start_typing (window->rows_entry, "１,０００");
  snail_number_entry_commit_focused (GTK_WINDOW (window));
  wait_for_label (window, "too small");
  finish (window);

  window = present_window ();
  g_assert_cmpint (get_figure (window)->spiral.cols, ==, 1000);
  finish (window);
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

  save (window, SNAIL_JOB_PICTURE, "c.jpg");
  wait_for_label (window, "must end in one of");
  save (window, SNAIL_JOB_PICTURE, "none/c.png");
  wait_for_label (window, "No such file");
  assert_folder ("a&b.TXT b.png");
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

static void
test_transport (void)
{
  SnailWindow *window = start ();

  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "step-forward"));
  fire (window, "first-step");
  fire (window, "next-turn");
  wait_for_label (window, "Next would be (0, 5), but it is outside the grid");
  fire (window, "step-forward");
  wait_for_label (window, "6 / 25");
  fire (window, "previous-turn");
  g_assert_cmpint (get_figure (window)->step, ==, 5);

  gtk_range_set_value (find (window->transport, GTK_TYPE_SCALE, NULL), 20);
  g_assert_cmpint (get_figure (window)->step, ==, 20);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.speed", "d", 8.0);
  fire (window, "play");
  wait_until (!snail_player_get_playing (window->player));
  g_assert_cmpint (get_figure (window)->step, ==, 25);
  finish (window);
}

static void
test_presentation (void)
{
  SnailWindow *window = start ();

  fire (window, "present");
  wait_until (gtk_window_is_fullscreen (GTK_WINDOW (window)) &&
              find (window, GTK_TYPE_BUTTON, NULL) == NULL);
  fire (window, "step-forward");
  g_assert_cmpint (get_figure (window)->step, ==, 0);

  /* The transport bar is hidden, yet its clock must run. */
  fire (window, "play");
  wait_until (get_figure (window)->step > 0);

  fire (window, "present");
  wait_for_label (window, "Palette");
  finish (window);
}

static void
test_find_and_follow (void)
{
  SnailWindow *window = start ();
  GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (window->canvas));

  snail_document_set_size (window->document, SNAIL_MAX_SIDE, SNAIL_MAX_SIDE);
  fire (window, "find");
  wait_until (find (window, GTK_TYPE_SEARCH_ENTRY, NULL) != NULL);
  gtk_editable_set_text (find (window, GTK_TYPE_SEARCH_ENTRY, NULL), "1,000,000,000,000");
  wait_for_label (window, "Row 500000, column 499999");
  g_assert_cmpfloat_with_epsilon (gtk_adjustment_get_value (down) / gtk_adjustment_get_upper (down),
                                  0.5, 0.001);

  fire (window, "first-step");
  g_assert_cmpfloat (gtk_adjustment_get_value (down), ==, 0);
  fire (window, "zoom-fit");
  g_assert_false (snail_canvas_is_zoomed (window->canvas));
  finish (window);
}

/* The display has no touchpad, so the gesture's signals stand in for fingers. */
static void
test_pinch (void)
{
  SnailWindow *window = start ();
  GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (window->canvas));
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (window->canvas));
  g_autoptr (GObject) pinch = NULL;
  double hidden[2];

  for (guint i = 0; !GTK_IS_GESTURE_ZOOM (pinch); i++)
    {
      g_clear_object (&pinch);
      pinch = g_list_model_get_item (controllers, i);
      g_assert_nonnull (pinch);
    }

  snail_document_set_size (window->document, 100, 100);
  g_signal_emit_by_name (pinch, "begin", NULL);

  /* Each scale counts from the start: doubling hides one board's height, and tripling two. */
  for (int i = 0; i < 2; i++)
    {
      g_signal_emit_by_name (pinch, "scale-changed", 2.0 + i);
      hidden[i] = gtk_adjustment_get_upper (down) - gtk_adjustment_get_page_size (down);
    }
  g_assert_cmpfloat_with_epsilon (hidden[1] / hidden[0], 2, 0.1);
  finish (window);
}

static gpointer
get_control (SnailWindow *window, const char *id)
{
  return gtk_widget_get_template_child (GTK_WIDGET (window->sidebar), SNAIL_TYPE_SIDEBAR, id);
}

static void
test_sidebar (void)
{
  SnailWindow *window = start ();

  gtk_switch_set_active (get_control (window, "square"), FALSE);
  snail_number_entry_start_typing (window->columns_entry, "8");
  snail_number_entry_commit_focused (GTK_WINDOW (window));
  adw_combo_row_set_selected (get_control (window, "corner"), SNAIL_CORNER_BOTTOM_LEFT);
  adw_combo_row_set_selected (get_control (window, "outward"), TRUE);
  g_assert_true (get_figure (window)->spiral.cols == 8 && get_figure (window)->spiral.outward);
  g_assert_cmpint (get_figure (window)->spiral.corner, ==, SNAIL_CORNER_BOTTOM_LEFT);

  adw_combo_row_set_selected (get_control (window, "palette_choice"), 6);
  gtk_editable_set_text (get_control (window, "palette"), "#ff0000, #0000ff");
  g_assert_cmphex (get_figure (window)->style.palette.stops[0], ==, 0xff0000);
  gtk_editable_set_text (get_control (window, "palette"), "#ff0000, #00");
  wait_for_label (window, "“#00” is not a color");

  fire (window, "reset");
  g_assert_cmpuint (adw_combo_row_get_selected (get_control (window, "palette_choice")), ==, 0);
  g_assert_true (get_figure (window)->spiral.cols == 5 && !get_figure (window)->spiral.outward);
  g_assert_null (find (window, GTK_TYPE_LABEL, "is not a color"));

  click (window, "Undo");
  g_assert_true (get_figure (window)->spiral.cols == 8 && get_figure (window)->spiral.outward);
  finish (window);
}

static void
test_shortcuts (void)
{
  SnailWindow *window = start ();
  GtkShortcutsWindow *shortcuts =
      gtk_application_window_get_help_overlay (GTK_APPLICATION_WINDOW (window));

  fire (window, "show-help-overlay");
  wait_for_label (shortcuts, "Play or Pause");
  wait_for_label (shortcuts, "Quit");
  finish (window);
}

static void
test_check_answer (void)
{
  SnailWindow *window = start ();
  g_autoptr (GFile) file = g_file_new_for_path ("answer.txt");
  SnailTextSource *answer;

  fire (window, "check-answer");
  wait_for_label (window->check_window, "No Answer Yet");
  answer = find (window->check_window, SNAIL_TYPE_TEXT_SOURCE, NULL);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)),
                          "#1\r\n1\r\n#2\r\n1 2\r\n3 3\r\n");
  g_signal_emit_by_name (find (answer, GTK_TYPE_TEXT_VIEW, NULL), "paste-clipboard");
  wait_for_label (window->check_window, "#2  Wrong numbers");
  click (window->check_window, "Go to Step 4");
  g_assert_true (get_figure (window)->spiral.rows == 2 && get_figure (window)->step == 4);

  g_object_set (window->document, "outward", TRUE, NULL);
  fire (window, "check-answer");
  click (window->check_window, "Use SWEA 1954");
  g_assert_false (get_figure (window)->spiral.outward);

  write_file ("answer.txt", "#1\n1\n");
  snail_text_source_load_file (answer, file);
  click (window->check_window, "Use N = 1 to 10");
  wait_for_label (window->check_window, "9 of the 10 cases are missing");

  g_assert_no_errno (truncate ("answer.txt", 65 << 20));
  snail_text_source_load_file (answer, file);
  wait_for_label (window->check_window, "64 MiB");

  snail_text_source_set_text (SNAIL_TEXT_SOURCE (gtk_widget_get_next_sibling (GTK_WIDGET (answer))),
                              "1 2");
  wait_for_label (window->check_window, "should have 2");
  adw_view_stack_set_visible_child_name (find (window->check_window, ADW_TYPE_VIEW_STACK, NULL),
                                         "expected");
  click (window->check_window, "Copy");
  wait_for_label (window->check_window, "Copied");
  assert_clipboard_text (window, "#1\n1 2\n4 3\n");
  finish (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  set_up ();

  g_test_add_func ("/window/typing-n", test_typing_n);
  g_test_add_func ("/window/copy", test_copy);
  g_test_add_func ("/window/export", test_export);
  g_test_add_func ("/window/cancel", test_cancel);
  g_test_add_func ("/window/replace-series", test_replace_series);
  g_test_add_func ("/window/transport", test_transport);
  g_test_add_func ("/window/presentation", test_presentation);
  g_test_add_func ("/window/find-and-follow", test_find_and_follow);
  g_test_add_func ("/window/pinch", test_pinch);
  g_test_add_func ("/window/sidebar", test_sidebar);
  g_test_add_func ("/window/shortcuts", test_shortcuts);
  g_test_add_func ("/window/check-answer", test_check_answer);

  return g_test_run ();
}
