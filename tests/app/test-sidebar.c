/* The options beside the figure. */

#include "window-driver.h"

static void
test_sidebar (SnailWindow *window)
{
  gtk_switch_set_active (get_option (window, "square"), FALSE);
  snail_number_entry_start_typing (window->columns_entry, "8");
  snail_number_entry_commit_focused (GTK_WINDOW (window));
  adw_combo_row_set_selected (get_option (window, "corner"), SNAIL_CORNER_BOTTOM_LEFT);
  adw_combo_row_set_selected (get_option (window, "outward"), TRUE);
  g_assert_true (get_figure (window)->spiral.cols == 8 && get_figure (window)->spiral.outward);
  g_assert_cmpint (get_figure (window)->spiral.corner, ==, SNAIL_CORNER_BOTTOM_LEFT);

  adw_combo_row_set_selected (get_option (window, "palette_row"), 6);
  gtk_editable_set_text (get_option (window, "palette"), "#ff0000, #0000ff");
  g_assert_cmphex (get_figure (window)->style.palette.stops[0], ==, 0xff0000);
  gtk_editable_set_text (get_option (window, "palette"), "#ff0000, #00");
  wait_for_label (window, "“#00” is not a color");

  fire (window, "reset");
  g_assert_cmpuint (adw_combo_row_get_selected (get_option (window, "palette_row")), ==, 0);
  g_assert_true (get_figure (window)->spiral.cols == 5 && !get_figure (window)->spiral.outward);
  g_assert_null (find (window, GTK_TYPE_LABEL, "is not a color"));

  click (window, "Undo");
  g_assert_true (get_figure (window)->spiral.cols == 8 && get_figure (window)->spiral.outward);
}

static void
test_reset_drops_refused_text (SnailWindow *window)
{
  const char *const rows[] = { "canvas", "highlights", "blank" };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      gpointer row = get_option (window, rows[i]);

      adw_expander_row_set_expanded (
          ADW_EXPANDER_ROW (gtk_widget_get_ancestor (row, ADW_TYPE_EXPANDER_ROW)), TRUE);
      gtk_editable_set_text (row, "abc");
      wait_for_label (window, "“abc”");
      fire (window, "reset");
      g_assert_cmpstr (gtk_editable_get_text (row), ==, "");
      g_assert_false (gtk_widget_has_css_class (row, "error"));
      g_assert_null (find (window, GTK_TYPE_LABEL, "“abc”"));
    }
}

static void
test_own_colors_are_kept (SnailWindow *window)
{
  gpointer row = get_option (window, "palette_row");

  g_object_set (window->document, "palette", "#ff0000,#0000ff", NULL);
  g_assert_cmpuint (adw_combo_row_get_selected (row), ==, 6);
  g_assert_nonnull (find (row, GTK_TYPE_DRAWING_AREA, NULL));

  adw_combo_row_set_selected (row, 1);
  g_assert_false (gtk_widget_get_visible (get_option (window, "palette")));
  adw_combo_row_set_selected (row, 6);
  g_assert_cmphex (get_figure (window)->style.palette.stops[1], ==, 0x0000ff);
}

static void
test_idle_choices (SnailWindow *window)
{
  static const struct
  {
    const char *control;
    const char *property;
    const char *with_effect;
    const char *without;
  } cases[] = {
    { "color-by", "palette", "magma", "none" },
    { "legend", "palette", "magma", "none" },
    { "ink", "background", "transparent", "dark" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      set_option (window, cases[i].property, cases[i].with_effect);
      g_assert_true (gtk_widget_is_sensitive (get_option (window, cases[i].control)));
      set_option (window, cases[i].property, cases[i].without);
      g_assert_false (gtk_widget_is_sensitive (get_option (window, cases[i].control)));
    }
}

static void
test_fits_a_laptop (SnailWindow *window)
{
  const char *const rows[] = { "explain", "title", "palette_row" };
  graphene_rect_t bounds;

  /* Of a screen 768 pixels high, the desktop's own bars may take 100. */
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_assert_true (gtk_widget_get_mapped (get_option (window, rows[i])));
      g_assert_true (
          gtk_widget_compute_bounds (get_option (window, rows[i]), GTK_WIDGET (window), &bounds));
      g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <, 668);
    }
}

static void
test_problem (SnailWindow *window)
{
  gpointer row = get_option (window, "problem");
  GListModel *labels = adw_combo_row_get_model (row);

  wait_for_label (row, "SWEA 1954");
  adw_combo_row_set_selected (row, SNAIL_PROBLEM_BAEKJOON_1913);
  g_assert_true (get_figure (window)->spiral.outward && get_figure (window)->style.index_base == 1);
  wait_for_label (window, "Top Left, Clockwise, Outward");

  adw_combo_row_set_selected (get_option (window, "counterclockwise"), TRUE);
  wait_for_label (row, "Custom");
  fire (window, "undo");
  wait_for_label (row, "Baekjoon 1913");
  fire (window, "redo");
  wait_for_label (row, "Custom");

  adw_combo_row_set_selected (row, SNAIL_PROBLEM_LEETCODE_59);
  wait_for_label (row, "LeetCode 59");
  g_assert_false (get_figure (window)->spiral.counterclockwise);
  g_assert_cmpuint (g_list_model_get_n_items (labels), ==, 7);
}

static void
test_undo_typing (SnailWindow *window)
{
  gpointer title = get_option (window, "title");
  int end = 0;

  g_assert_false (is_enabled (window, "undo"));
  wait_until (gtk_window_is_active (GTK_WINDOW (window)));

  /* Each visit to the row is one change. */
  for (int visit = 0; visit < 2; visit++)
    {
      gtk_widget_grab_focus (title);
      gtk_editable_insert_text (title, "a", 1, &end);
      gtk_editable_insert_text (title, "b", 1, &end);
      gtk_widget_grab_focus (GTK_WIDGET (window->canvas));
    }

  fire (window, "undo");
  g_assert_cmpstr (gtk_editable_get_text (title), ==, "ab");
  fire (window, "undo");
  g_assert_null (get_figure (window)->style.title);
  g_assert_false (is_enabled (window, "undo"));
  fire (window, "redo");
  g_assert_cmpstr (gtk_editable_get_text (title), ==, "ab");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_window_test ("/sidebar/sidebar", test_sidebar);
  add_window_test ("/sidebar/reset-drops-refused-text", test_reset_drops_refused_text);
  add_window_test ("/sidebar/own-colors-are-kept", test_own_colors_are_kept);
  add_window_test ("/sidebar/idle-choices", test_idle_choices);
  add_window_test ("/sidebar/fits-a-laptop", test_fits_a_laptop);
  add_window_test ("/sidebar/problem", test_problem);
  add_window_test ("/sidebar/undo-typing", test_undo_typing);

  return run_window_tests ();
}
