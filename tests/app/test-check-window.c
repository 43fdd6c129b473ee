/* What the check window makes of an answer. */

#include "check-driver.h"
#include "helpers.h"
#include "snail-comparison-view.h"
#include "snail-export.h"

#define RIGHT_3 "1 2 3\n8 9 4\n7 6 5\n"

/* What a walk prints that never asks whether the next cell is filled. */
#define CIRCLING "#1\n9 2 3\n8 0 4\n7 6 5\n#2\n13 14 15 16\n12 0 0 5\n11 0 0 6\n10 9 8 7\n"

/* A letter for each line: skipped, misprinted, wrong, or a dot for none of them. */
static char *
list_marks (SnailCheckWindow *window)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (get_answer_view (window));
  GString *marks = g_string_new (NULL);
  GtkTextIter iter;

  for (gtk_text_buffer_get_start_iter (buffer, &iter); !gtk_text_iter_is_end (&iter);
       gtk_text_iter_forward_line (&iter))
    {
      g_autoptr (GSList) tags = gtk_text_iter_get_tags (&iter);
      g_autofree char *name = NULL;

      if (tags != NULL)
        g_object_get (tags->data, "name", &name, NULL);
      g_string_append_c (marks, name != NULL ? name[0] : '.');
    }

  return g_string_free (marks, FALSE);
}

static void
assert_marks (SnailCheckWindow *window, const char *expected)
{
  g_autofree char *marks = list_marks (window);

  g_assert_cmpstr (marks, ==, expected);
}

static void
test_go_to_step (SnailWindow *window)
{
  SnailCheckWindow *check = open_check_window (window);

  paste_answer (check, CIRCLING);
  click (check, "Go to Step 8");
  g_assert_cmpint (get_figure (window)->spiral.rows, ==, 3);
  g_assert_cmpint (get_figure (window)->step, ==, 8);
  g_assert_false (gtk_widget_get_visible (GTK_WIDGET (check)));
}

static void
test_play_mistake (SnailWindow *window)
{
  SnailCheckWindow *check = open_check_window (window);

  paste_answer (check, CIRCLING);
  click (check, "Play the Mistake");
  g_assert_cmpint (get_figure (window)->style.mistake, ==, SNAIL_MISTAKE_NO_FILLED_TEST);
  g_assert_cmpint (get_figure (window)->spiral.rows, ==, 3);
  g_assert_true (snail_player_get_playing (window->player));

  /* Go to Step shows what should have happened. */
  fire (window, "check-answer");
  click (check, "Go to Step");
  g_assert_cmpint (get_figure (window)->style.mistake, ==, SNAIL_MISTAKE_NONE);

  fire (window, "check-answer");
  paste_answer (check, "1 2\n7 3\n");
  wait_for_label (check, "holds 7");
  g_assert_null (find (check, GTK_TYPE_BUTTON, "Play the Mistake"));
}

static void
test_marked_lines (SnailWindow *window)
{
  SnailCheckWindow *check = open_check_window (window);

  g_assert_true (gtk_source_view_get_show_line_numbers (GTK_SOURCE_VIEW (get_answer_view (check))));
  paste_answer (check, "$ python3 a.py\n#1\n1, 2\n4, 3\n#2\n1 2\n5 3\n");
  wait_for_label (check, "Wrong numbers");
  assert_marks (check, "s.mm..w");

  snail_input_pane_set_text (check->answer_pane, RIGHT_3);
  wait_for_label (check, "Correct");
  assert_marks (check, "...");
}

static void
test_format_fault (SnailWindow *window)
{
  SnailCheckWindow *check = open_check_window (window);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (get_answer_view (check));
  GtkTextIter cursor;

  paste_answer (check, "#1\n1\n#2\n1\t2\n4\t3\n");
  wait_for_label (check, "1⇥2\n4⇥3");
  wait_for_label (check, "#2\n1 2\n4 3");
  g_assert_null (find (check, SNAIL_TYPE_COMPARISON_VIEW, NULL));

  click (check, "Show _Line 4");
  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  g_assert_cmpint (gtk_text_iter_get_line (&cursor), ==, 3);
}

static void
test_absent_cases (SnailWindow *window)
{
  SnailCheckWindow *check = open_check_window (window);
  GtkListBox *list;

  snail_input_pane_set_text (check->input_pane, "3\n3\n4\n5\n");
  paste_answer (check, "#1\n" RIGHT_3);
  wait_for_label (check, "Wrong numbers");
  list = find (check, GTK_TYPE_LIST_BOX, NULL);
  wait_for_label (gtk_list_box_get_row_at_index (list, 1), "Missing");
  wait_for_label (gtk_list_box_get_row_at_index (list, 2), "#3");

  paste_answer (check, "#1\n" RIGHT_3 "Segmentation fault (core dumped)\n");
  wait_for_label (check, "Show _Line 5");
  wait_for_label (gtk_list_box_get_row_at_index (list, 1), "Crashed");

  /* With no grid at all, there is nothing to copy. */
  paste_answer (check, "Segmentation fault (core dumped)\n");
  wait_for_label (check, "Show _Line 1");
  g_assert_false (is_enabled (check, "copy"));
}

static void
test_console_switch (SnailWindow *window)
{
  SnailCheckWindow *check = open_check_window (window);
  g_autoptr (GFile) file = g_file_new_for_path ("answer.txt");

  snail_input_pane_set_text (check->input_pane, "1\n3\n");
  paste_answer (check, "1\n3\n#1\n" RIGHT_3);
  wait_for_label (check, "Correct");
  assert_marks (check, "ss....");

  gtk_switch_set_active (check->console_switch, FALSE);
  wait_for_label (check, "Wrong format");
  gtk_switch_set_active (check->console_switch, TRUE);
  wait_for_label (check, "Correct");

  /* A file is what the program printed. */
  write_file ("answer.txt", "1\n3\n#1\n" RIGHT_3);
  snail_input_pane_load_file (check->answer_pane, file);
  wait_for_label (check, "Wrong format");

  paste_answer (check, "1\n3\n#1\n" RIGHT_3);
  wait_for_label (check, "Correct");
}

static void
test_full_input (SnailWindow *window)
{
  SnailCheckWindow *check = open_check_window (window);

  paste_answer (check, "#1\n" RIGHT_3);
  wait_for_label (check, "Correct");
  click (check, "Use Test Input");
  click (check, "Use Test Input");
  wait_for_label (check, "Run your program again");
  g_assert_nonnull (find (check, GTK_TYPE_LABEL, "Correct"));

  click (check, "Copy the Input");
  assert_clipboard_text (check, "11\n3\n4\n5\n2\n1\n10\n6\n9\n7\n8\n3\n");

  paste_answer (check, "#1\n" RIGHT_3);
  wait_for_label (check, "10 of the 11 cases are missing");
  g_assert_false (gtk_revealer_get_reveal_child (check->rerun_bar));
}

static void
test_baekjoon_input (void)
{
  static const char *const rows[][3] = {
    { "baekjoon-1913", "3\n6\n", "9 2 3\n8 1 4\n7 6 5\n3 2\n" },
    { "baekjoon-10157", "5 5\n22\n", "4 3\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      SnailWindow *window = start ();
      SnailCheckWindow *check = open_check_window (window);

      gtk_widget_activate_action (GTK_WIDGET (check), "win.problem", "s", rows[i][0]);
      click (check, "Use Test Input");
      wait_for_label (check, "Run your program with this input");
      click (check, "Copy the Input");
      assert_clipboard_text (check, rows[i][1]);

      paste_answer (check, rows[i][2]);
      wait_for_label (check, "Correct");
      finish (window);
    }
}

static void
test_variant (SnailWindow *window)
{
  SnailCheckWindow *check = open_check_window (window);

  g_object_set (window->document, "outward", TRUE, "first", 5, "index-base", 1, NULL);
  paste_answer (check, RIGHT_3);
  wait_for_label (check, "Wrong numbers");
  click (check, "Use SWEA 1954");
  wait_for_label (check, "Correct");
  g_assert_cmpint (snail_document_get_problem (window->document), ==, SNAIL_PROBLEM_SWEA_1954);

  /* One click is one change. */
  snail_document_undo (window->document);
  g_assert_true (snail_document_get_figure (window->document)->spiral.outward);
  g_assert_cmpint (snail_document_get_figure (window->document)->spiral.first, ==, 5);
}

static void
test_baekjoon (SnailWindow *window)
{
  SnailCheckWindow *check = open_check_window (window);

  gtk_widget_activate_action (GTK_WIDGET (check), "win.problem", "s", "baekjoon-1913");
  wait_for_label (check, "An odd N");

  snail_input_pane_set_text (check->input_pane, "3\n4\n");
  paste_answer (check, "9 2 3\n8 1 4\n7 6 5\n2 3\n");
  wait_for_label (check, "Correct");
  paste_answer (check, "9 2 3\n8 1 4\n7 6 5\n1 2\n");
  wait_for_label (check, "Wrong numbers");
  assert_marks (check, "...w");

  adw_view_stack_set_visible_child_name (check->pages, "expected");
  click (check, "Copy");
  wait_for_label (check, "Copied the text");
  assert_clipboard_text (check, "9 2 3\n8 1 4\n7 6 5\n2 3\n");
}

static void
test_comparison (SnailWindow *window)
{
  SnailCheckWindow *check = open_check_window (window);
  g_autofree char *picture = NULL;

  paste_answer (check, CIRCLING);
  wait_until (find (check, SNAIL_TYPE_COMPARISON_VIEW, NULL) != NULL);
  gtk_widget_activate_action (GTK_WIDGET (check), "win.copy", NULL);
  wait_until (gdk_content_formats_contain_mime_type (
      gdk_clipboard_get_formats (gtk_widget_get_clipboard (GTK_WIDGET (check))), "image/png"));

  save_as (check->exporter, snail_report_view_make_job (check->report_view), SNAIL_JOB_COMPARISON,
           "a.svg");
  wait_for_label (check, "Saved “a.svg”");
  picture = read_file ("a.svg");
  assert_contains (picture, "<svg");
}

static GBytes *
export_comparison (SnailCheckWindow *check)
{
  g_autoptr (SnailJob) job = snail_report_view_make_job (check->report_view);

  job->format = snail_format_for_name ("pptx", SNAIL_JOB_COMPARISON, NULL);
  return snail_export_to_bytes (job, NULL, NULL);
}

/* A large spiral is a picture in a deck, but the small grids of an answer are still shapes. */
static void
test_comparison_ignores_size (SnailWindow *window)
{
  SnailCheckWindow *check = open_check_window (window);
  g_autoptr (GBytes) beside_small = NULL;
  g_autoptr (GBytes) beside_large = NULL;

  paste_answer (check, CIRCLING);
  wait_until (find (check, SNAIL_TYPE_COMPARISON_VIEW, NULL) != NULL);
  beside_small = export_comparison (check);
  snail_document_set_size (window->document, 40, 40);
  beside_large = export_comparison (check);
  g_assert_true (g_bytes_equal (beside_small, beside_large));
}

static SnailWindow *
start_long_save (const char *path)
{
  SnailWindow *window = start ();
  SnailCheckWindow *check = open_check_window (window);

  snail_input_pane_set_text (check->input_pane, "1\n5000\n");
  adw_view_stack_set_visible_child_name (check->pages, "expected");
  wait_until (is_enabled (check, "export"));
  save_as (check->exporter, snail_expected_view_make_job (check->expected_view), SNAIL_JOB_JUDGE,
           path);
  gtk_window_close (GTK_WINDOW (check));
  return window;
}

static void
test_save_fails_after_closing (void)
{
  SnailWindow *window = start_long_save ("missing/a.txt");

  wait_for_label (window, "No such file");
  finish (window);
}

static void
test_quit_while_saving (void)
{
  gpointer window = start_long_save ("a.txt");
  gpointer exporter = SNAIL_CHECK_WINDOW (SNAIL_WINDOW (window)->check_window)->exporter;

  g_object_add_weak_pointer (window, &window);
  g_object_add_weak_pointer (exporter, &exporter);
  gtk_window_close (window);
  g_assert_nonnull (find_question ());
  answer ("Stop and Close");
  wait_until (window == NULL && exporter == NULL);
  assert_folder ("");
}

static void
test_blank_answer (SnailWindow *window)
{
  SnailCheckWindow *check = open_check_window (window);

  paste_answer (check, RIGHT_3);
  wait_for_label (check, "Correct");
  paste_answer (check, " \n\t\n");
  wait_until (find (check, GTK_TYPE_LABEL, "Correct") == NULL);
  g_assert_nonnull (find (check, GTK_TYPE_LABEL, "No Answer Yet"));
  g_assert_nonnull (find (check, GTK_TYPE_LABEL, "a loop that never ends"));
}

static void
test_plays_what_was_diagnosed (SnailWindow *window)
{
  SnailCheckWindow *check = open_check_window (window);

  set_option (window, "code", "java");
  paste_answer (check, "1 0 0 0\n2 13 14 15\n7 12 9 16\n4 11 10 5\n");
  click (check, "Play the Mistake");
  fire (window, "last-step");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.copy-as", "s", "plain");
  wait_for_label (window, "Copied");
  assert_clipboard_text (window, "1 0 0 0\n2 13 14 15\n7 12 9 16\n4 11 10 5\n");

  /* Another mistake is the listing's again. */
  set_option (window, "mistake", "no-wrap");
  g_assert_null (get_figure (window)->style.shape);

  /* After a crash, no mistake is known. */
  fire (window, "check-answer");
  paste_answer (check, "IndexError: list index out of range\n");
  wait_for_label (check, "filled-test-first");
  g_assert_null (find (check, GTK_TYPE_BUTTON, "Play the Mistake"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_window_test ("/check-window/go-to-step", test_go_to_step);
  add_window_test ("/check-window/play-mistake", test_play_mistake);
  add_window_test ("/check-window/marked-lines", test_marked_lines);
  add_window_test ("/check-window/format-fault", test_format_fault);
  add_window_test ("/check-window/absent-cases", test_absent_cases);
  add_window_test ("/check-window/console-switch", test_console_switch);
  add_window_test ("/check-window/full-input", test_full_input);
  g_test_add_func ("/check-window/baekjoon-input", test_baekjoon_input);
  add_window_test ("/check-window/variant", test_variant);
  add_window_test ("/check-window/baekjoon", test_baekjoon);
  add_window_test ("/check-window/comparison", test_comparison);
  add_window_test ("/check-window/comparison-ignores-size", test_comparison_ignores_size);
  g_test_add_func ("/check-window/save-fails-after-closing", test_save_fails_after_closing);
  g_test_add_func ("/check-window/quit-while-saving", test_quit_while_saving);
  add_window_test ("/check-window/blank-answer", test_blank_answer);
  add_window_test ("/check-window/plays-what-was-diagnosed", test_plays_what_was_diagnosed);

  return run_window_tests ();
}
