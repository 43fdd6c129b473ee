/* Stepping, finding and zooming. */

#include "window-driver.h"

static void
test_transport (SnailWindow *window)
{
  g_assert_false (is_enabled (window, "step-forward"));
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
}

static void
test_find_and_follow (SnailWindow *window)
{
  GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (window->canvas));

  snail_document_set_size (window->document, SNAIL_MAX_SIDE, SNAIL_MAX_SIDE);
  search_for (window, "1,000,000,000,000");
  wait_for_label (window, "Row 500000, column 499999");
  g_assert_cmpfloat_with_epsilon (gtk_adjustment_get_value (down) / gtk_adjustment_get_upper (down),
                                  0.5, 0.001);

  fire (window, "first-step");
  g_assert_cmpfloat (gtk_adjustment_get_value (down), ==, 0);
  fire (window, "zoom-fit");
  g_assert_false (snail_canvas_is_zoomed (window->canvas));
}

static void
test_zoom_limits (SnailWindow *window)
{
  GActionGroup *actions = G_ACTION_GROUP (window);

  g_assert_false (g_action_group_get_action_enabled (actions, "zoom-out"));
  fire (window, "zoom-in");
  g_assert_true (snail_canvas_is_zoomed (window->canvas));
  fire (window, "zoom-out");

  for (int i = 0; i < 20; i++)
    g_action_group_activate_action (actions, "zoom-in", NULL);
  g_assert_false (g_action_group_get_action_enabled (actions, "zoom-in"));
}

/* The display has no touchpad, so the gesture's signals stand in for fingers. */
static void
test_pinch (SnailWindow *window)
{
  GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (window->canvas));
  gpointer pinch = find_controller (window->canvas, GTK_TYPE_GESTURE_ZOOM, 0);
  double hidden[2];

  snail_document_set_size (window->document, 100, 100);
  g_signal_emit_by_name (pinch, "begin", NULL);

  /* Each scale counts from the start: doubling hides one board's height, and tripling two. */
  for (int i = 0; i < 2; i++)
    {
      g_signal_emit_by_name (pinch, "scale-changed", 2.0 + i);
      hidden[i] = gtk_adjustment_get_upper (down) - gtk_adjustment_get_page_size (down);
    }
  g_assert_cmpfloat_with_epsilon (hidden[1] / hidden[0], 2, 0.1);
}

static void
test_find_leaves_view (SnailWindow *window)
{
  GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (window->canvas));
  double scrolled;

  snail_document_set_size (window->document, 1000, 1000);
  search_for (window, "1");
  wait_for_label (window, "Row 0, column 0");

  snail_canvas_pan (window->canvas, 0, -5000);
  scrolled = gtk_adjustment_get_value (down);
  g_assert_cmpfloat (scrolled, >, 4000);
  g_object_set (window->document, "highlights", "7", "arrows", TRUE, "index-base", 1, NULL);
  wait_for_label (window, "Row 1, column 1");
  g_assert_cmpfloat_with_epsilon (gtk_adjustment_get_value (down), scrolled, 1);

  g_object_set (window->document, "corner", SNAIL_CORNER_BOTTOM_LEFT, NULL);
  wait_for_label (window, "Row 1000, column 1");
  g_assert_cmpfloat (gtk_adjustment_get_value (down), >, 2 * scrolled);
}

static void
test_status_line (SnailWindow *window)
{
  SnailPoint point = locate_cell (window, 1, 0);

  snail_canvas_set_pointer (window->canvas, &point);
  wait_for_label (window, "Row 1, column 0: 16");
  wait_for_label (window, "Every cell is filled");

  g_object_set (window->document, "explain", SNAIL_METHOD_LOOK_AHEAD, NULL);
  g_assert_null (find (window, GTK_TYPE_LABEL, "Every cell is filled"));
}

static void
test_background (SnailWindow *window)
{
  const SnailPoint corner = { 1, 1 }, beside = { 13, 1 };

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_FORCE_DARK);
  g_assert_cmphex (get_canvas_color (window, corner), ==, 0xffffff);
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), ADW_COLOR_SCHEME_DEFAULT);

  g_object_set (window->document, "background", SNAIL_BACKGROUND_DARK, NULL);
  g_assert_cmphex (get_canvas_color (window, corner), <, 0x400000);

  g_object_set (window->document, "background", SNAIL_BACKGROUND_TRANSPARENT, NULL);
  g_assert_cmphex (get_canvas_color (window, corner), !=, get_canvas_color (window, beside));

  fire (window, "present");
  g_assert_cmphex (get_canvas_color (window, corner), ==, 0xffffff);
  g_assert_cmphex (get_canvas_color (window, beside), ==, 0xffffff);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_window_test ("/canvas/transport", test_transport);
  add_window_test ("/canvas/find-and-follow", test_find_and_follow);
  add_window_test ("/canvas/zoom-limits", test_zoom_limits);
  add_window_test ("/canvas/pinch", test_pinch);
  add_window_test ("/canvas/find-leaves-view", test_find_leaves_view);
  add_window_test ("/canvas/status-line", test_status_line);
  add_window_test ("/canvas/background", test_background);

  return run_window_tests ();
}
