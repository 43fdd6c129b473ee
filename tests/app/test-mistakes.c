/* Code and mistakes in the main window. */

#include "helpers.h"
#include "window-driver.h"

static SnailWindow *
start_with (int side, SnailMistake mistake)
{
  SnailWindow *window = start ();

  snail_document_set_size (window->document, side, side);
  adw_combo_row_set_selected (get_option (window, "mistake"), mistake);
  return window;
}

static void
test_stepping (void)
{
  SnailWindow *window = start_with (3, SNAIL_MISTAKE_CORNER_TWICE);

  /* Four sides of three, and the center four times. */
  wait_for_label (window, "16 / 16");
  wait_for_label (window, "This figure shows a mistake");

  fire (window, "first-step");
  fire (window, "next-turn");
  fire (window, "next-turn");
  g_assert_cmpint (get_figure (window)->step, ==, 6);
  fire (window, "previous-turn");
  g_assert_cmpint (get_figure (window)->step, ==, 3);
  fire (window, "last-step");
  g_assert_cmpint (get_figure (window)->step, ==, 16);
  finish (window);
}

static void
test_first_wrong_step (void)
{
  SnailWindow *window = start_with (3, SNAIL_MISTAKE_NO_FILLED_TEST);

  click (window, "Go to First Wrong Step");
  g_assert_cmpint (get_figure (window)->step, ==, 8);

  set_option (window, "mistake", "none");
  g_assert_false (is_enabled (window, "first-wrong-step"));
  g_assert_false (gtk_widget_get_visible (GTK_WIDGET (window->mistake_bar)));
  finish (window);
}

static void
test_cells_tell_what_they_hold (void)
{
  SnailWindow *window = start_with (3, SNAIL_MISTAKE_NO_FILLED_TEST);
  SnailPoint corner;

  wait_for_label (window, "This figure shows a mistake");
  corner = locate_cell (window, 0, 0);
  snail_canvas_set_pointer (window->canvas, &corner);
  wait_for_label (window, "Row 0, column 0: 9");

  click_canvas (window, GDK_BUTTON_PRIMARY, locate_cell (window, 0, 0));
  click_canvas (window, GDK_BUTTON_PRIMARY, locate_cell (window, 1, 1));
  g_assert_cmpstr (gtk_editable_get_text (get_option (window, "highlights")), ==, "9");
  finish (window);
}

static void
test_harmless_or_impossible (void)
{
  SnailWindow *window = start_with (4, SNAIL_MISTAKE_CENTER_SKIPPED);

  wait_for_label (window->mistake_bar, "harmless at this size, but not at N = ");
  g_assert_false (is_enabled (window, "first-wrong-step"));

  snail_document_set_size (window->document, 101, 101);
  wait_for_label (window->mistake_bar, "only up to a side of 100");
  finish (window);
}

static void
test_restart_is_right (void)
{
  SnailWindow *window = start_with (4, SNAIL_MISTAKE_NO_WRAP);

  set_option (window, "code", "java");
  finish (window);

  window = present_window ();
  g_assert_cmpint (get_figure (window)->style.code, ==, SNAIL_LANGUAGE_JAVA);
  g_assert_cmpint (get_figure (window)->style.mistake, ==, SNAIL_MISTAKE_NONE);
  finish (window);
}

static void
test_copy_code (void)
{
  SnailWindow *window = start_with (4, SNAIL_MISTAKE_NO_WRAP);
  g_autofree char *text = NULL;

  set_option (window, "code", "java");
  fire (window, "copy-code");
  wait_for_label (window, "Copied");
  text = read_clipboard_text (window);
  assert_contains (text, "class Solution");
  assert_contains (text, "d = d + 1;");

  set_option (window, "code", "c");
  fire (window, "copy-code");
  wait_for_label (window->toast, "what C does then is undefined");
  finish (window);
}

static void
test_copy_code_for_judge (void)
{
  SnailWindow *window = start_with (5, SNAIL_MISTAKE_NONE);
  g_autofree char *text = NULL;

  g_object_set (window->document, "problem", SNAIL_PROBLEM_BAEKJOON_10157, NULL);
  fire (window, "copy-code");
  wait_for_label (window, "Copied");
  text = read_clipboard_text (window);
  assert_contains (text, "def snail(n, m):");
  assert_contains (text, "print(seat)");
  finish (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/mistakes/stepping", test_stepping);
  g_test_add_func ("/mistakes/first-wrong-step", test_first_wrong_step);
  g_test_add_func ("/mistakes/cells-tell-what-they-hold", test_cells_tell_what_they_hold);
  g_test_add_func ("/mistakes/harmless-or-impossible", test_harmless_or_impossible);
  g_test_add_func ("/mistakes/restart-is-right", test_restart_is_right);
  g_test_add_func ("/mistakes/copy-code", test_copy_code);
  g_test_add_func ("/mistakes/copy-code-for-judge", test_copy_code_for_judge);

  return run_window_tests ();
}
