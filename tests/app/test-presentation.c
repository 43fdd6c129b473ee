/* The figure on the whole screen. */

#include "window-driver.h"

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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  set_up ();

  g_test_add_func ("/presentation/presentation", test_presentation);

  return g_test_run ();
}
