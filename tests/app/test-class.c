/* Marking a class in the run window, with the real Python. */

#include <glib/gstdio.h>

#include "helpers.h"
#include "run-driver.h"

static void
hand_in (const char *path, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  write_file (path, text);
}

static SnailRunWindow *
open_class (void)
{
  SnailRunWindow *window = open_program ("");

  enter_scratch_folder ();
  hand_in ("class/choi/a.cpp", "");
  hand_in ("class/kim/a.py", "# kim\n" FAULTY);
  hand_in ("class/lee/a.py", "import sys # lee\n" RIGHT);
  hand_in ("class/park/a.py", "# park\n#\n" FAULTY);
  drop_files (window->content, "class", NULL);
  wait_until (has_code (window, "# kim"));
  return window;
}

static void
run_class (SnailRunWindow *window, const char *question)
{
  fire (window, "run");
  wait_until (find_question () != NULL);
  g_assert_cmpstr (adw_message_dialog_get_heading (find_question ()), ==, question);
  answer ("Run");
}

static GtkSingleSelection *
get_selection (SnailRunWindow *window)
{
  return GTK_SINGLE_SELECTION (
      gtk_list_view_get_model (find (window->class_pane, GTK_TYPE_LIST_VIEW, NULL)));
}

static void
test_marking (void)
{
  SnailRunWindow *window = open_class ();
  g_autofree char *table = NULL;

  wait_for_label (window->class_pane, "3 programs will run with your rights");
  wait_for_label (window->class_pane, "holds no .py or .java file");
  fire (window, "run");
  answer ("Cancel");
  g_assert_false (snail_class_session_is_busy (window->class_session));
  g_assert_false (is_enabled (window, "export-marks"));

  run_class (window, "Run 3 Programs?");
  wait_for_label (window->class_pane, "Correct: 1 of 3");
  wait_for_label (window->class_pane, "Wrong numbers, group 1");
  wait_for_label (window->verdict_view, "line 8 put 7");

  gtk_single_selection_set_selected (get_selection (window), 3);
  wait_for_label (window->verdict_view, "line 9 put 7");
  g_assert_true (has_code (window, "# park"));
  g_assert_false (gtk_widget_get_visible (window->outdated_bar));

  choose_in_dialog ("marks.csv");
  fire (window, "export-marks");
  wait_for_label (window, "Saved “marks.csv”");
  table = read_file ("marks.csv");
  assert_contains (table, "choi,error,");
  assert_contains (table, "a.py,correct,,right,right,right,,,import,,");
  assert_contains (table, "a.py,wrong-numbers,3 4 5 6 7 8 9 10,right,wrong,right,9,");

  /* With other input, Run stands for the whole class again. */
  snail_input_pane_set_text (window->input_pane, "1 2");
  wait_for_label (window->class_pane, "Out of date");
  run_class (window, "Run 3 Programs?");
  wait_for_label (window->class_pane, "Correct: 3 of 3");
  g_assert_null (find (window->class_pane, GTK_TYPE_LABEL, "Out of date"));
  close_run_window (window);
}

static void
test_edits_are_kept (void)
{
  SnailRunWindow *window = open_class ();

  type_at (window, 1, 0, "# seen\n");
  fire (window, "previous-program");
  g_assert_null (find_question ());
  fire (window, "next-program");
  answer ("Cancel");
  wait_until (gtk_single_selection_get_selected (get_selection (window)) == 1);
  g_assert_true (has_code (window, "# seen"));

  gtk_single_selection_set_selected (get_selection (window), 2);
  answer ("Save");
  wait_until (has_code (window, "# lee"));
  assert_file ("class/kim/a.py", "# seen\n# kim\n" FAULTY);

  fire (window, "close-class");
  g_assert_false (gtk_widget_get_visible (GTK_WIDGET (window->class_pane)));
  g_assert_true (has_code (window, "# lee"));
  close_run_window (window);
}

static void
test_file_that_cannot_be_shown (void)
{
  SnailRunWindow *window = open_class ();

  g_assert_cmpint (g_remove ("class/lee/a.py"), ==, 0);
  type_at (window, 1, 0, "# seen\n");
  fire (window, "next-program");
  answer ("Discard");
  wait_for_label (window->toast, "a.py");
  g_assert_true (has_code (window, "# seen\n# kim"));
  g_assert_true (has_edits (window));
  g_assert_cmpuint (gtk_single_selection_get_selected (get_selection (window)), ==, 1);
  close_run_window (window);
}

static void
test_run_while_opening (void)
{
  SnailRunWindow *window = open_class ();

  run_class (window, "Run 3 Programs?");
  wait_for_label (window->class_pane, "Correct: 1 of 3");

  /* Only a new run can know of this bug. */
  write_file ("class/lee/a.py", "# lee\n#\n#\n" FAULTY);
  fire (window, "next-program");
  fire (window, "run");

  wait_for_label (window->verdict_view, "line 10 put 7");
  g_assert_true (has_code (window, "# lee"));
  g_assert_cmpuint (gtk_single_selection_get_selected (get_selection (window)), ==, 2);
  close_run_window (window);
}

static void
test_stopping (void)
{
  SnailRunWindow *window = open_program ("");

  write_file ("a.py", RIGHT);
  write_file ("b.py", "import time\nprint(input())\ntime.sleep(1000)\n");
  drop_files (window->content, "a.py", "b.py", NULL);
  wait_until (has_code (window, RIGHT));

  run_class (window, "Run 2 Programs?");
  wait_for_label (window->class_pane, "1 of 2 done");
  click (window, "S_top");
  wait_for_label (window->class_pane, "Stopped after 1 of 2");
  wait_for_label (window->class_pane, "Not run");
  wait_for_label (window->verdict_view, "Correct");
  close_run_window (window);
}

static void
test_nothing_to_run (void)
{
  SnailWindow *main_window = start ();
  SnailRunWindow *window;

  write_file ("class.zip", "PK");
  drop_files (main_window, "class.zip", NULL);
  window = wait_for_run_window ();
  wait_for_label (window, "class.zip: This is an archive; unpack it");

  hand_in ("empty/notes.md", "");
  drop_files (window->content, "empty", NULL);
  wait_for_label (window, "empty: The folder holds no .py or .java file");
  g_assert_false (gtk_widget_get_visible (GTK_WIDGET (window->class_pane)));
  close_run_window (window);
  finish (main_window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/class/marking", test_marking);
  g_test_add_func ("/class/edits-are-kept", test_edits_are_kept);
  g_test_add_func ("/class/file-that-cannot-be-shown", test_file_that_cannot_be_shown);
  g_test_add_func ("/class/run-while-opening", test_run_while_opening);
  add_folder_test ("/class/stopping", test_stopping);
  g_test_add_func ("/class/nothing-to-run", test_nothing_to_run);

  return run_window_tests ();
}
