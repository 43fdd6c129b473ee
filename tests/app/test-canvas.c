/* Stepping, finding and zooming. */

#include "window-driver.h"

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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  set_up ();

  g_test_add_func ("/canvas/transport", test_transport);
  g_test_add_func ("/canvas/find-and-follow", test_find_and_follow);
  g_test_add_func ("/canvas/pinch", test_pinch);

  return g_test_run ();
}
