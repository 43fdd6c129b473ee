/* The figure on the whole screen. */

#include "window-driver.h"

static void
test_presentation (SnailWindow *window)
{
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
}

static void
test_clicks (SnailWindow *window)
{
  click_canvas (window, GDK_BUTTON_PRIMARY, locate_cell (window, 0, 1));
  g_assert_true (snail_style_is_highlighted (&get_figure (window)->style, 2));

  click (window, "Present");
  for (int i = 0; i < 4; i++)
    click_canvas (window, GDK_BUTTON_PRIMARY, locate_cell (window, 2, 2));
  g_assert_cmpint (get_figure (window)->step, ==, 3);
  click_canvas (window, GDK_BUTTON_SECONDARY, locate_cell (window, 2, 2));
  g_assert_cmpint (get_figure (window)->step, ==, 2);
  g_assert_cmpuint (get_figure (window)->style.highlights->len, ==, 1);
}

static void
test_question (SnailWindow *window)
{
  set_option (window, "mistake", "no-filled-test");
  g_assert_false (snail_presentation_peek_figure (window->presentation).is_question);
  fire (window, "present");
  g_assert_true (snail_presentation_peek_figure (window->presentation).is_question);

  fire (window, "step-forward");
  g_assert_false (snail_presentation_peek_figure (window->presentation).is_question);
  g_assert_cmpint (get_figure (window)->step, ==, 25);
  fire (window, "step-back");
  g_assert_true (snail_presentation_peek_figure (window->presentation).is_question);
}

static void
test_blank (SnailWindow *window)
{
  const SnailPoint corner = { 1, 1 };

  g_assert_false (is_enabled (window, "blank-screen"));
  fire (window, "first-step");
  fire (window, "start-presentation");
  fire (window, "start-presentation");
  fire (window, "blank-screen");
  g_assert_cmphex (get_canvas_color (window, corner), ==, 0x000000);

  click_canvas (window, GDK_BUTTON_PRIMARY, corner);
  g_assert_cmphex (get_canvas_color (window, corner), ==, 0xffffff);
  g_assert_cmpint (get_figure (window)->step, ==, 0);

  fire (window, "blank-screen");
  fire (window, "present");
  g_assert_cmphex (get_canvas_color (window, corner), ==, 0xffffff);
}

static void
test_hint_ends (SnailWindow *window)
{
  GtkRevealer *revealer = find (window->toast, GTK_TYPE_REVEALER, NULL);

  fire (window, "present");
  wait_for_label (window->toast, "Press Esc");
  fire (window, "present");
  g_assert_false (gtk_revealer_get_reveal_child (revealer));

  /* Another message is not the hint's to take down. */
  fire (window, "present");
  snail_notify (GTK_WIDGET (window), "Saved");
  fire (window, "present");
  g_assert_true (gtk_revealer_get_reveal_child (revealer));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_window_test ("/presentation/presentation", test_presentation);
  add_window_test ("/presentation/clicks", test_clicks);
  add_window_test ("/presentation/question", test_question);
  add_window_test ("/presentation/blank", test_blank);
  add_window_test ("/presentation/hint-ends", test_hint_ends);

  return run_window_tests ();
}
