/* Checking an answer in its window. */

#include <glib/gstdio.h>
#include <unistd.h>

#include "helpers.h"
#include "snail-text-source.h"
#include "window-driver.h"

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

  g_test_add_func ("/check-window/check-answer", test_check_answer);

  return g_test_run ();
}
