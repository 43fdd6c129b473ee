/* The options beside the figure. */

#include "window-driver.h"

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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  set_up ();

  g_test_add_func ("/sidebar/sidebar", test_sidebar);

  return g_test_run ();
}
