/* Pasting, opening and typing an answer. */

#include "check-driver.h"
#include "helpers.h"

#define LONG_LINE_LENGTH 60000

static gboolean
has_answer (SnailCheckWindow *window, const char *expected)
{
  g_autoptr (GRefString) text = snail_input_pane_acquire_text (window->answer_pane);

  return g_str_equal (text, expected);
}

static void
type (SnailCheckWindow *window, const char *text)
{
  g_signal_emit_by_name (get_answer_view (window), "insert-at-cursor", text);
}

static void
test_paste_replaces (SnailWindow *window)
{
  SnailCheckWindow *check = open_check_window (window);

  paste_answer (check, "1 2\r\n3 4\r\n");
  paste_answer (check, "1 2\r\n4 3\r\n");
  g_assert_true (has_answer (check, "1 2\n4 3\n"));

  gtk_text_buffer_undo (gtk_text_view_get_buffer (get_answer_view (check)));
  g_assert_true (has_answer (check, "1 2\n3 4\n"));
}

static void
test_paste_while_editing (SnailWindow *window)
{
  SnailCheckWindow *check = open_check_window (window);

  type (check, "#1\n");
  paste_answer (check, "1\n");
  g_assert_true (has_answer (check, "#1\n1\n"));

  snail_input_pane_set_text (check->answer_pane, "1 2\n4 0");
  g_signal_emit_by_name (get_answer_view (check), "move-cursor", GTK_MOVEMENT_LOGICAL_POSITIONS, -1,
                         TRUE);
  paste_answer (check, "3");
  g_assert_true (has_answer (check, "1 2\n4 3"));

  /* What is pasted into the main window is always a whole answer. */
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (check)), "1");
  snail_check_window_paste (GTK_WINDOW (check));
  wait_until (has_answer (check, "1"));
}

static void
test_long_line (SnailWindow *window)
{
  SnailCheckWindow *check = open_check_window (window);
  GtkTextView *view = get_answer_view (check);
  g_autofree char *line = g_strnfill (LONG_LINE_LENGTH, '7');
  g_autofree char *typed = g_strconcat (line, "8", NULL);
  GdkRectangle cursor;

  paste_answer (check, line);
  type (check, "8");
  g_assert_true (has_answer (check, typed));
  wait_for_label (check, "long line is hidden");

  /* A key costs as much as there is to lay out, and no character is narrower than a pixel. */
  gtk_text_view_get_cursor_locations (view, NULL, &cursor, NULL);
  g_assert_cmpint (cursor.x, <, LONG_LINE_LENGTH);

  g_signal_emit_by_name (view, "select-all", TRUE);
  g_signal_emit_by_name (view, "copy-clipboard");
  assert_clipboard_text (check, typed);

  paste_answer (check, "1");
  g_assert_null (find (check, GTK_TYPE_LABEL, "long line is hidden"));
}

static void
test_long_text (SnailWindow *window)
{
  SnailCheckWindow *check = open_check_window (window);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *too_long = g_strnfill (65 << 20, '1');
  g_autoptr (GFile) file = g_file_new_for_path ("answer.txt");

  for (int i = 1; i <= 10000; i++)
    g_string_append_printf (text, "#%d\n1\n", i);

  paste_answer (check, text->str);
  wait_for_label (check, "10,000");
  wait_for_label (check, "Only the start");
  g_assert_false (
      gtk_text_buffer_get_can_undo (gtk_text_view_get_buffer (get_answer_view (check))));

  write_file ("answer.txt", too_long);
  snail_input_pane_load_file (check->answer_pane, file);
  wait_for_label (check, "64 MiB");
  g_assert_true (has_answer (check, text->str));
}

static gboolean
type_lines_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  g_autofree char *lines = g_strnfill (100, '\n');
  int *n_left = user_data;

  g_signal_emit_by_name (widget, "insert-at-cursor", lines);
  return --*n_left > 0;
}

/* Quick keys are delivered within a frame. The test is that GTK has nothing to warn about. */
static void
test_typing_within_a_frame (SnailWindow *window)
{
  GtkTextView *view = get_answer_view (open_check_window (window));
  int n_left = 5;

  gtk_widget_add_tick_callback (GTK_WIDGET (view), type_lines_cb, &n_left, NULL);
  wait_until (n_left == 0);
  g_assert_cmpint (gtk_text_buffer_get_line_count (gtk_text_view_get_buffer (view)), ==, 501);
}

static void
stop_scroll_cb (GtkAdjustment *scroll, GtkWidget *view)
{
  /* As the view itself does whenever it has just measured the lines above. */
  if (!gtk_widget_get_mapped (view))
    gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll));
}

/* The test is that GTK has nothing to warn about. */
static void
test_closing_during_a_scroll (SnailWindow *window)
{
  g_autofree char *lines = g_strnfill (500, '\n');
  SnailCheckWindow *check = open_check_window (window);
  GtkTextView *view = get_answer_view (check);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));

  paste_answer (check, lines);
  wait_until (gtk_adjustment_get_upper (scroll) > 5000);
  g_signal_connect_object (scroll, "value-changed", G_CALLBACK (stop_scroll_cb), view, 0);
  gtk_widget_activate_action (GTK_WIDGET (check), "win.show-line", "i", 450);
  wait_until (gtk_adjustment_get_value (scroll) > 0);
  gtk_window_close (GTK_WINDOW (check));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_window_test ("/answer-text/paste-replaces", test_paste_replaces);
  add_window_test ("/answer-text/paste-while-editing", test_paste_while_editing);
  add_window_test ("/answer-text/long-line", test_long_line);
  add_window_test ("/answer-text/long-text", test_long_text);
  add_window_test ("/answer-text/typing-within-a-frame", test_typing_within_a_frame);
  add_window_test ("/answer-text/closing-during-a-scroll", test_closing_during_a_scroll);

  return run_window_tests ();
}
