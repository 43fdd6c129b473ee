/* Hiding numbers, keeping them hidden, and revealing them to an audience. */

#include "window-driver.h"

static void
choose_for_cell (SnailWindow *window, gint64 row, gint64 col, const char *action)
{
  click_canvas (window, GDK_BUTTON_SECONDARY, locate_cell (window, row, col));
  wait_for_label (window->canvas, "Hide");
  g_assert_true (gtk_widget_activate_action (window->canvas->menu, action, NULL));
  gtk_popover_popdown (GTK_POPOVER (window->canvas->menu));
}

static void
assert_row (SnailWindow *window, const char *option, const char *text)
{
  g_assert_cmpstr (gtk_editable_get_text (get_option (window, option)), ==, text);
}

static void
test_menu (SnailWindow *window)
{
  choose_for_cell (window, 1, 0, "cell.hide-number");
  choose_for_cell (window, 1, 4, "cell.highlight");
  assert_row (window, "blank", "16");
  assert_row (window, "highlights", "6");

  choose_for_cell (window, 1, 0, "cell.hide-number");
  assert_row (window, "blank", "");
  fire (window, "undo");
  assert_row (window, "blank", "16");
}

static void
assert_remark (SnailWindow *window, gint64 row, gint64 col, const char *expected)
{
  SnailPoint point = locate_cell (window, row, col);
  g_autofree char *remark = NULL;

  snail_canvas_set_pointer (window->canvas, &point);
  g_object_get (window->canvas, "remark", &remark, NULL);
  g_assert_cmpstr (remark, ==, expected);
}

static void
test_copied_text (SnailWindow *window)
{
  static const char *const tables[][2] = {
    { "plain", "1 ?\n? 3\n" },
    { "json", "[\n  [1, null],\n  [null, 3]\n]\n" },
  };

  snail_document_set_size (window->document, 2, 2);
  set_option (window, "blank", "2, 4");
  fire (window, "copy");
  wait_until (!snail_exporter_is_busy (window->exporter));
  assert_clipboard_text (window, "1\t?\n?\t3\n");

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      copy_as (window, tables[i][0]);
      assert_clipboard_text (window, tables[i][1]);
    }
}

static void
test_status_line (SnailWindow *window)
{
  set_option (window, "blank", "16");
  assert_remark (window, 1, 0, "Row 1, column 0");
  assert_remark (window, 1, 1, "Row 1, column 1: 17");

  snail_document_set_step (window->document, 16);
  wait_for_label (window, "? / 25");
  g_assert_null (find (window->transport, GTK_TYPE_LABEL, "16"));

  /* The other way to make a quiz gives only the highlighted numbers. */
  g_object_set (window->document, "blank", "", "numbers", FALSE, "highlights", "2", NULL);
  assert_remark (window, 0, 0, "Row 0, column 0");
  assert_remark (window, 0, 1, "Row 0, column 1: 2");
}

static void
test_find (SnailWindow *window)
{
  search_for (window, "16");
  wait_until (window->canvas->found_step == 16);

  set_option (window, "blank", "16");
  wait_for_label (window->find_bar, "This number is hidden");
  g_assert_cmpint (window->canvas->found_step, ==, 0);
}

static void
assert_shown (SnailWindow *window, gint64 step, const char *hidden)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (int number = 1; number <= 25; number++)
    if (snail_canvas_hides_number (window->canvas, number))
      g_string_append_printf (found, "[%d]", number);

  g_assert_cmpint (get_figure (window)->step, ==, step);
  g_assert_cmpstr (found->str, ==, hidden);
}

static void
test_reveal (SnailWindow *window)
{
  /* Numbers that the spiral lacks must not use up a click. */
  set_option (window, "blank", "-3, 20, 7, 99");
  fire (window, "present");
  fire (window, "step-forward");
  assert_shown (window, 25, "[20]");
  fire (window, "step-forward");
  assert_shown (window, 25, "");
  g_assert_false (is_enabled (window, "step-forward"));
  g_assert_true (snail_style_is_blank (&get_figure (window)->style, 7));

  fire (window, "step-back");
  assert_shown (window, 25, "[20]");
  fire (window, "present");
  assert_shown (window, 25, "[7][20]");
  assert_row (window, "blank", "-3, 20, 7, 99");

  fire (window, "undo");
  g_assert_false (is_enabled (window, "undo"));
}

static void
test_reveal_without_numbers (SnailWindow *window)
{
  snail_document_set_size (window->document, 2, 2);
  g_object_set (window->document, "numbers", FALSE, "highlights", "1", "blank", "3, 4", NULL);
  fire (window, "present");
  fire (window, "step-forward");
  for (int number = 1; number <= 4; number++)
    g_assert_cmpint (snail_canvas_hides_number (window->canvas, number), ==, number % 2 == 0);

  set_option (window, "highlights", "2");
  g_assert_true (snail_canvas_hides_number (window->canvas, 1));
  g_assert_false (snail_canvas_hides_number (window->canvas, 3));
}

static void
test_reveal_on_the_way (SnailWindow *window)
{
  static const struct
  {
    gint64 step;
    const char *hidden;
  } way[] = {
    { 1, "[2][4]" }, { 2, "[2][4]" }, { 2, "[4]" }, { 3, "[4]" },
    { 4, "[4]" },    { 4, "" },       { 5, "" },
  };

  set_option (window, "blank", "2, 4");
  fire (window, "first-step");
  fire (window, "present");

  for (gsize i = 0; i < G_N_ELEMENTS (way); i++)
    {
      fire (window, "step-forward");
      assert_shown (window, way[i].step, way[i].hidden);
    }

  for (gsize i = G_N_ELEMENTS (way); i > 0; i--)
    {
      assert_shown (window, way[i - 1].step, way[i - 1].hidden);
      fire (window, "step-back");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_window_test ("/quiz/menu", test_menu);
  add_window_test ("/quiz/copied-text", test_copied_text);
  add_window_test ("/quiz/status-line", test_status_line);
  add_window_test ("/quiz/find", test_find);
  add_window_test ("/quiz/reveal", test_reveal);
  add_window_test ("/quiz/reveal-without-numbers", test_reveal_without_numbers);
  add_window_test ("/quiz/reveal-on-the-way", test_reveal_on_the_way);

  return run_window_tests ();
}
