/* The window itself: N, its keys and what it remembers. */

#include "config.h"

#include "window-driver.h"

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
test_shortcuts (SnailWindow *window)
{
  GtkShortcutsWindow *shortcuts =
      gtk_application_window_get_help_overlay (GTK_APPLICATION_WINDOW (window));

  fire (window, "show-help-overlay");
  wait_for_label (shortcuts, "Play or Pause");
  wait_for_label (shortcuts, "Quit");
}

static void
test_maximized (void)
{
  SnailWindow *window = start ();
  GdkToplevel *surface = GDK_TOPLEVEL (gtk_native_get_surface (GTK_NATIVE (window)));

  gtk_window_maximize (GTK_WINDOW (window));
  wait_until (gdk_toplevel_get_state (surface) & GDK_TOPLEVEL_STATE_MAXIMIZED);
  finish (window);

  window = present_window ();
  surface = GDK_TOPLEVEL (gtk_native_get_surface (GTK_NATIVE (window)));
  wait_until (gdk_toplevel_get_state (surface) & GDK_TOPLEVEL_STATE_MAXIMIZED);
  finish (window);
}

static void
test_long_message (SnailWindow *window)
{
  g_autoptr (GString) message = g_string_new (NULL);
  GtkWidget *label;
  graphene_rect_t bounds;
  int height;

  for (int i = 0; i < 4; i++)
    g_string_append (message, " 다른 프로그램에서 만들었거나 옵션 없이 저장된 그림입니다.");
  snail_notify (GTK_WIDGET (window), message->str);
  wait_until (gtk_revealer_get_child_revealed (find (window->toast, GTK_TYPE_REVEALER, NULL)));

  label = find (window->toast, GTK_TYPE_LABEL, message->str);
  pango_layout_get_pixel_size (gtk_label_get_layout (GTK_LABEL (label)), NULL, &height);
  g_assert_cmpint (pango_layout_get_line_count (gtk_label_get_layout (GTK_LABEL (label))), >, 1);
  g_assert_true (gtk_widget_compute_bounds (label, window->stage, &bounds));
  g_assert_cmpfloat (bounds.size.height, >=, height);
  g_assert_cmpfloat (bounds.origin.y + height, <=, gtk_widget_get_height (window->stage));
}

static int
measure_icon (SnailWindow *window)
{
  int width;

  gtk_widget_measure (find (window, GTK_TYPE_IMAGE, NULL), GTK_ORIENTATION_HORIZONTAL, -1, &width,
                      NULL, NULL, NULL);
  return width;
}

static void
test_large_text (void)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  SnailWindow *window = start ();
  int width, height;

  g_assert_cmpint (measure_icon (window), ==, 16);
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 144 * PANGO_SCALE, NULL);
  wait_until (measure_icon (window) == 24);
  finish (window);

  g_settings_set (settings, "window-size", "(ii)", 800, 500);
  for (int i = 0; i < 2; i++)
    {
      window = present_window ();
      gtk_window_get_default_size (GTK_WINDOW (window), &width, &height);
      g_assert_cmpint (width, ==, 1200);
      g_assert_cmpint (height, ==, 750);
      g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window->sidebar)), ==, 465);
      finish (window);
    }

  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/window/typing-n", test_typing_n);
  add_window_test ("/window/shortcuts", test_shortcuts);
  g_test_add_func ("/window/maximized", test_maximized);
  add_window_test ("/window/long-message", test_long_message);
  g_test_add_func ("/window/large-text", test_large_text);

  return run_window_tests ();
}
