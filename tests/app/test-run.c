/* Running a program in the run window, with the real Python. */

#include <glib/gstdio.h>

#include "helpers.h"
#include "run-driver.h"

#define TEN_COMMENTS "#\n#\n#\n#\n#\n#\n#\n#\n#\n#\n"
#define TEMPLATE TEN_COMMENTS TEN_COMMENTS TEN_COMMENTS TEN_COMMENTS

static SnailRunWindow *
run_program (const char *text, const char *headline)
{
  SnailRunWindow *window = open_program (text);

  fire (window, "run");
  wait_for_label (window->verdict_view, headline);
  wait_until (!snail_run_session_is_busy (window->session));
  return window;
}

static GtkTextView *
get_column (SnailRunWindow *window, const char *id)
{
  return GTK_TEXT_VIEW (
      gtk_widget_get_template_child (GTK_WIDGET (window->output_view), SNAIL_TYPE_OUTPUT_VIEW, id));
}

/* Such as "7 wrong, 9 marked". */
static void
assert_tints (gpointer view, const char *expected)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  g_autoptr (GString) found = g_string_new (NULL);
  GtkTextIter iter;

  for (int line = 0; gtk_text_buffer_get_iter_at_line (buffer, &iter, line); line++)
    for (const char *const *name = (const char *[]){ "wrong", "marked", "current", NULL };
         *name != NULL; name++)
      if (gtk_text_iter_has_tag (
              &iter, gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), *name)))
        g_string_append_printf (found, "%s%d %s", found->len > 0 ? ", " : "", line + 1, *name);

  g_assert_cmpstr (found->str, ==, expected);
}

/* All the text that has a background of its own. */
static void
assert_stressed (gpointer view, const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);
  GtkTextIter iter;

  for (gtk_text_buffer_get_start_iter (gtk_text_view_get_buffer (view), &iter);
       !gtk_text_iter_is_end (&iter); gtk_text_iter_forward_char (&iter))
    {
      g_autoptr (GSList) tags = gtk_text_iter_get_tags (&iter);
      gboolean has_background = FALSE;

      for (GSList *item = tags; item != NULL && !has_background; item = item->next)
        g_object_get (item->data, "background-set", &has_background, NULL);
      if (has_background)
        g_string_append_unichar (found, gtk_text_iter_get_char (&iter));
    }

  g_assert_cmpstr (found->str, ==, expected);
}

static void
assert_column (SnailRunWindow *window, const char *id, const char *expected)
{
  g_autofree char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (get_column (window, id)), "text", &text, NULL);
  g_assert_cmpstr (text, ==, expected);
}

/* The variables that stand out, such as "y 2 x 0 ". */
static void
assert_changed (SnailRunWindow *window, const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (GtkWidget *cell = gtk_widget_get_first_child (GTK_WIDGET (window->variables)); cell != NULL;
       cell = gtk_widget_get_next_sibling (cell))
    if (gtk_widget_has_css_class (cell, "changed"))
      g_string_append_printf (found, "%s ", gtk_label_get_text (GTK_LABEL (cell)));

  g_assert_cmpstr (found->str, ==, expected);
}

static int
get_cursor_line (SnailRunWindow *window)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (window->code);
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  return gtk_text_iter_get_line (&cursor) + 1;
}

static void
choose (SnailRunWindow *window, GType type, const char *label)
{
  gtk_widget_activate (
      gtk_widget_get_ancestor (find (window->verdict_view, GTK_TYPE_LABEL, label), type));
}

static void
test_find_and_fix (void)
{
  SnailRunWindow *window = run_program (FAULTY, "Wrong numbers at N = 3–10");

  wait_for_label (window->verdict_view, "7 in a[1][1]");
  wait_for_label (window->verdict_view, "x <= 0 was true, with x = 0");
  g_assert_null (find (window->walk_view, GTK_TYPE_LABEL, "7 in a[1][1]"));
  assert_tints (window->code_view, "7 wrong, 9 marked");
  assert_stressed (window->code_view, "x <= 0");
  g_assert_cmpint (get_cursor_line (window), ==, 7);

  gtk_text_buffer_set_text (GTK_TEXT_BUFFER (window->code), RIGHT, -1);
  assert_tints (window->code_view, "7 wrong");
  fire (window, "run");
  wait_for_label (window->verdict_view, "Correct");
  wait_for_label (window->verdict_view, "answered every case");
  wait_for_label (window->verdict_view, "The right numbers were printed");
  wait_for_label (window->verdict_view, "has the judge’s format");
  wait_until (snail_stepper_get_execution (window->stepper) != NULL);
  assert_tints (window->code_view, "");
  g_assert_cmpuint (snail_stepper_get_snapshot (window->stepper)->lines->len, ==, 0);

  choose (window, GTK_TYPE_FLOW_BOX_CHILD, "10");
  wait_for_label (window->variables, "100");
  fire (window, "play");

  /* A busy machine skips frames, so any write will do. */
  wait_for_label (window->walk_view, "Line 7 put");
  close_run_window (window);
}

static void
test_stepping (void)
{
  SnailRunWindow *window = run_program (FAULTY, "Wrong numbers");

  fire (window, "step-back");
  wait_for_label (window->walk_view, "Line 7 put 6 in a[2][1].");
  gtk_toggle_button_set_active (window->by_line, TRUE);
  fire (window, "step-forward");
  assert_changed (window, "y 2 x 0 ");
  assert_tints (window->code_view, "8 current");

  fire (window, "step-forward");
  wait_for_label (window->walk_view, "x <= 0 was true");
  assert_stressed (window->code_view, "x <= 0");
  assert_changed (window, "");

  fire (window, "first-wrong-step");
  assert_tints (window->code_view, "7 wrong, 9 marked");
  close_run_window (window);
}

static void
test_stepping_out_of_a_helper (void)
{
  SnailRunWindow *window =
      run_program ("def is_out(v):\n    return v <= 0\n" PROGRAM ("is_out(x)", "case"), "Wrong");

  gtk_toggle_button_set_active (window->by_line, TRUE);
  for (int i = 0; i < 10 && snail_stepper_get_snapshot (window->stepper)->line != 11; i++)
    fire (window, "step-back");

  wait_for_label (window->walk_view, "The test on line 11 was true.");
  assert_stressed (window->code_view, "v <= 0");
  close_run_window (window);
}

static void
test_no_grid (void)
{
  SnailRunWindow *window = run_program ("n = int(input())\nm = n - n\nprint(n // m)\n", "Crashed");

  wait_for_label (window->walk_view, "no grid");
  fire (window, "step-back");
  assert_tints (window->code_view, "2 current");
  close_run_window (window);
}

static void
test_stages_and_output (void)
{
  SnailRunWindow *window = run_program ("import sys\n" PROGRAM ("x <= 0", "n"), "Wrong numbers");

  assert_column (window, "input_view", "1\n3\n");
  assert_column (window, "expected_view", "#1\n1 2 3\n8 9 4\n7 6 5\n");
  assert_tints (get_column (window, "output_view"), "1 wrong");
  assert_stressed (get_column (window, "output_view"), "#3");
  assert_stressed (get_column (window, "expected_view"), "#1");

  choose (window, GTK_TYPE_LIST_BOX_ROW, "Printing");
  assert_tints (window->code_view, "13 wrong");
  g_assert_cmpint (get_cursor_line (window), ==, 13);
  choose (window, GTK_TYPE_LIST_BOX_ROW, "Filling");
  g_assert_cmpint (get_cursor_line (window), ==, 8);
  choose (window, GTK_TYPE_LIST_BOX_ROW, "Note");
  g_assert_cmpint (get_cursor_line (window), ==, 1);
  close_run_window (window);
}

static gboolean
is_in_middle (gpointer view, int line)
{
  GdkRectangle visible, box;
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_line (gtk_text_view_get_buffer (view), &iter, line - 1);
  gtk_text_view_get_iter_location (view, &iter, &box);
  gtk_text_view_get_visible_rect (view, &visible);
  return ABS (box.y + box.height / 2 - (visible.y + visible.height / 2)) < box.height;
}

/* To pass through the middle is not enough. */
static void
wait_for_middle (gpointer view, int line)
{
  wait_until (is_in_middle (view, line));
  wait_for_frames (view, 20);
  wait_until (is_in_middle (view, line));
}

/* Most of the lines above the fault are measured only after the view has scrolled. */
static void
test_fault_in_middle (void)
{
  SnailRunWindow *window =
      run_program (TEMPLATE TEMPLATE TEMPLATE TEMPLATE TEMPLATE FAULTY, "Wrong numbers");
  GtkWidget *label = find (window->verdict_view, GTK_TYPE_LABEL, "Filling");
  int height;

  wait_for_middle (window->code_view, 207);
  height = gtk_widget_get_height (label);
  fire (window, "zoom-in");
  fire (window, "zoom-in");
  fire (window, "zoom-in");
  wait_until (gtk_widget_get_height (label) > height * 5 / 4);
  wait_for_middle (window->code_view, 207);
  close_run_window (window);
}

static void
resize_code_view (SnailRunWindow *window, int margin)
{
  gtk_widget_set_margin_bottom (gtk_widget_get_parent (GTK_WIDGET (window->code_view)), margin);
  wait_for_frames (window, 2);
}

/* A view that has let go of the fault keeps its top line when it shrinks. */
static void
assert_fault_released (SnailRunWindow *window)
{
  resize_code_view (window, 150);
  g_assert_false (is_in_middle (window->code_view, 47));
  resize_code_view (window, 0);
  snail_code_view_go_to_line (window->code_view, 47);
  wait_for_middle (window->code_view, 47);
}

static void
test_fault_held_in_middle (void)
{
  SnailRunWindow *window = run_program (TEMPLATE FAULTY, "Wrong numbers");
  GtkWidget *scroller = gtk_widget_get_parent (GTK_WIDGET (window->code_view));
  gboolean is_taken;

  wait_for_middle (window->code_view, 47);
  resize_code_view (window, 150);
  g_assert_true (is_in_middle (window->code_view, 47));
  resize_code_view (window, 0);

  g_signal_emit_by_name (find_controller (scroller, GTK_TYPE_EVENT_CONTROLLER_SCROLL, 0), "scroll",
                         0.0, 1.0, &is_taken);
  g_assert_false (is_taken);
  assert_fault_released (window);

  g_signal_emit_by_name (find_controller (scroller, GTK_TYPE_GESTURE_CLICK, 0), "pressed", 1, 0.0,
                         0.0);
  assert_fault_released (window);

  g_signal_emit_by_name (window->code_view, "move-cursor", GTK_MOVEMENT_WORDS, 1, FALSE);
  assert_fault_released (window);

  type_at (window, 40, 1, "#");
  assert_fault_released (window);
  close_run_window (window);
}

static void
test_late_difference_in_middle (void)
{
  SnailRunWindow *window = open_program (RIGHT);
  g_autoptr (GString) output = g_string_new (NULL);
  g_autoptr (GString) expected = g_string_new (NULL);

  for (int line = 1; line <= 2000; line++)
    {
      g_string_append (output, line == 1900 ? "2\n" : "1\n");
      g_string_append (expected, "1\n");
    }

  snail_output_view_show (window->output_view, "", output->str, expected->str);

  /* GTK measures the lines whenever it is idle. */
  wait_until (!g_main_context_pending (NULL));
  wait_for_middle (get_column (window, "output_view"), 1900);
  wait_for_middle (get_column (window, "expected_view"), 1900);
  close_run_window (window);
}

/* No one line is at fault where a cell stays empty. */
static void
test_unfinished_in_middle (void)
{
  g_autoptr (GString) program = g_string_new (TEMPLATE RIGHT);
  SnailRunWindow *window;

  g_string_replace (program, "n * n + 1", "n * n", 1);
  window = run_program (program->str, "Wrong numbers");
  wait_for_label (window->verdict_view, "9 was never put");
  wait_for_middle (window->code_view, 46);
  close_run_window (window);
}

static void
assert_outdated (SnailRunWindow *window, const char *cause)
{
  g_assert_true (gtk_widget_get_visible (window->outdated_bar) == (cause != NULL));
  if (cause != NULL)
    assert_contains (gtk_label_get_text (window->outdated_label), cause);
}

static void
test_out_of_date (void)
{
  SnailWindow *main_window = start ();
  SnailRunWindow *window = run_program (RIGHT, "Correct");

  snail_document_set_size (main_window->document, 7, 7);
  assert_outdated (window, NULL);

  type_at (window, 1, 0, "#");
  assert_outdated (window, "the program has");
  gtk_text_buffer_undo (GTK_TEXT_BUFFER (window->code));
  assert_outdated (window, NULL);

  snail_input_pane_set_text (window->input_pane, "1 4");
  assert_outdated (window, "the input has");
  fire (window, "run");
  wait_until (!gtk_widget_get_visible (window->outdated_bar) &&
              snail_stepper_get_execution (window->stepper) != NULL);
  assert_column (window, "input_view", "1\n4\n");

  g_object_set (main_window->document, "problem", SNAIL_PROBLEM_LEETCODE_59, NULL);
  assert_outdated (window, "the problem has");
  g_object_set (main_window->document, "first", 5, NULL);
  fire (window, "run");
  wait_for_label (window->verdict_view, "Wrong numbers");
  wait_for_label (window, "from 5");
  g_object_set (main_window->document, "first", 6, NULL);
  assert_outdated (window, "the spiral has");

  g_object_set (main_window->document, "problem", SNAIL_PROBLEM_SWEA_1954, NULL);
  close_run_window (window);
  finish (main_window);
}

static void
test_syntax_error (void)
{
  SnailRunWindow *window = run_program (PROGRAM ("<b>", "case"), "Not compiled");

  wait_for_label (window, "SyntaxError: invalid syntax");
  g_assert_nonnull (find (window, GTK_TYPE_LABEL, "or <b> or"));
  g_assert_cmpint (get_cursor_line (window), ==, 9);
  assert_tints (window->code_view, "9 wrong");

  /* The same text again takes the verdict away. */
  snail_run_window_open_text (window, PROGRAM ("<b>", "case"));
  wait_for_label (window, "Ready to Run");
  assert_tints (window->code_view, "");
  close_run_window (window);
}

/* The program leaves its folder's name behind, and then never ends. */
static void
test_stopping (void)
{
  g_autofree char *here = NULL;
  g_autofree char *program = NULL;
  SnailRunWindow *window;

  here = g_get_current_dir ();
  program = g_strdup_printf ("import os\nprint(end='')\n"
                             "sign = os.open(r'%s/sign', os.O_WRONLY | os.O_CREAT)\n"
                             "os.write(sign, os.path.dirname(os.getcwd()).encode())\n"
                             "os.close(sign)\nos.rename(r'%s/sign', r'%s/folder')\n"
                             "while True:\n    pass\n",
                             here, here, here);
  window = open_program (program);
  wait_for_label (window, "Ready to Run");
  assert_folder ("");

  for (int round = 0; round < 2; round++)
    {
      g_autofree char *folder = NULL;

      fire (window, "run");
      wait_for_label (window, "Running the test cases");
      g_assert_cmpfloat (gtk_progress_bar_get_fraction (window->progress_bar), >, 0);

      /* On Windows, a file has its new name a moment before it can be opened. */
      wait_until (g_file_get_contents ("folder", &folder, NULL, NULL));
      g_assert_true (g_file_test (folder, G_FILE_TEST_IS_DIR));
      g_remove ("folder");

      if (round == 0)
        {
          fire (window, "stop");
          g_assert_nonnull (find (window, GTK_TYPE_LABEL, "Ready to Run"));
        }
      else
        {
          close_run_window (window);
        }
      wait_until (!g_file_test (folder, G_FILE_TEST_EXISTS));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/run/find-and-fix", test_find_and_fix);
  g_test_add_func ("/run/stepping", test_stepping);
  g_test_add_func ("/run/stepping-out-of-a-helper", test_stepping_out_of_a_helper);
  g_test_add_func ("/run/no-grid", test_no_grid);
  g_test_add_func ("/run/stages-and-output", test_stages_and_output);
  g_test_add_func ("/run/fault-in-middle", test_fault_in_middle);
  g_test_add_func ("/run/fault-held-in-middle", test_fault_held_in_middle);
  g_test_add_func ("/run/late-difference-in-middle", test_late_difference_in_middle);
  g_test_add_func ("/run/unfinished-in-middle", test_unfinished_in_middle);
  g_test_add_func ("/run/out-of-date", test_out_of_date);
  g_test_add_func ("/run/syntax-error", test_syntax_error);
  add_folder_test ("/run/stopping", test_stopping);

  return run_window_tests ();
}
