/* Running a program in the check window, with the real Python. */

#include "check-driver.h"

#include "helpers.h"
#include <glib/gstdio.h>

/* Line 9 takes column 0 for outside. */
#define PROGRAM(test)                                                                              \
  "for case in range(1, int(input()) + 1):\n"                                                      \
  "    n = int(input())\n"                                                                         \
  "    a = [[0] * n for _ in range(n)]\n"                                                          \
  "    r = c = dr = 0\n"                                                                           \
  "    dc = 1\n"                                                                                   \
  "    for num in range(1, n * n + 1):\n"                                                          \
  "        a[r][c] = num\n"                                                                        \
  "        y, x = r + dr, c + dc\n"                                                                \
  "        if not (0 <= y < n and " test " and a[y][x] == 0):\n"                                   \
  "            dr, dc = dc, -dr\n"                                                                 \
  "        r, c = r + dr, c + dc\n"                                                                \
  "    print(f'#{case}')\n"                                                                        \
  "    for row in a:\n"                                                                            \
  "        print(*row)\n"
#define FAULTY PROGRAM ("0 < x < n")
#define RIGHT PROGRAM ("0 <= x < n")

static GtkTextBuffer *
get_buffer (SnailCheckWindow *check)
{
  return gtk_text_view_get_buffer (get_answer_view (check));
}

static void
type_at (SnailCheckWindow *check, int line, int column, const char *text)
{
  GtkTextIter place;

  gtk_text_buffer_get_iter_at_line_offset (get_buffer (check), &place, line - 1, column);
  gtk_text_buffer_insert (get_buffer (check), &place, text, -1);
}

static gboolean
has_text (SnailCheckWindow *check, const char *part)
{
  g_autoptr (GRefString) text = snail_text_source_acquire_text (check->answer_source);

  return strstr (text, part) != NULL;
}

static void
open_file (SnailCheckWindow *check, const char *name, const char *text)
{
  g_autoptr (GFile) file = g_file_new_for_path (name);

  write_file (name, text);
  snail_text_source_load_file (check->answer_source, file);
}

static void
answer (const char *button)
{
  wait_until (find_question () != NULL);
  click (find_question (), button);
  wait_until (find_question () == NULL);
}

static void
run (SnailCheckWindow *check)
{
  gtk_widget_activate_action (GTK_WIDGET (check), "win.run", NULL);
}

static void
move (SnailCheckWindow *check, const char *action)
{
  g_assert_true (gtk_widget_activate_action (
      GTK_WIDGET (snail_trial_view_get_walk (check->trial_view)), action, NULL));
}

static void
leave (SnailWindow *window, SnailCheckWindow *check)
{
  snail_text_source_set_text (check->answer_source, "");
  finish (window);
}

static void
test_find_and_mend (void)
{
  SnailWindow *window = start ();
  SnailCheckWindow *check = open_check_window (window);

  paste_answer (check, FAULTY);
  wait_for_label (check, "It runs with your rights");
  run (check);
  wait_for_label (check, "Wrong numbers at N = 3–10");
  wait_for_label (check, "Line 7 put 7 in a[1][1], but it belongs in a[2][0].");
  wait_for_label (check, "num\u00a0=\u00a07");

  move (check, "win.step-back");
  wait_for_label (check, "Line 7 put 6 in a[2][1].");
  click (check, "Line");
  move (check, "win.step-forward");
  wait_for_label (check, "Line 8 ran.");
  click (check, "Fault");
  wait_for_label (check, "but it belongs in");

  /* The main window stays where it was. */
  g_assert_cmpint (get_figure (window)->step, ==, 25);

  type_at (check, 9, strlen ("        if not (0 <= y < n and 0 <"), "=");
  wait_for_label (check, "Run it again");
  run (check);
  wait_for_label (check, "The program ended, with the right output.");

  g_signal_emit_by_name (
      gtk_widget_get_ancestor (find (check->trial_view, GTK_TYPE_LABEL, "10"), GTK_TYPE_BUTTON),
      "clicked");
  wait_for_label (check, "num\u00a0=\u00a0100");
  move (check, "win.play");

  /* A busy machine skips frames, so any write will do. */
  wait_for_label (check, "Line 7 put");

  /* Output is judged as ever. */
  snail_text_source_set_text (check->answer_source, "1 2\n3 4\n");
  wait_for_label (check, "2 of 4 cells differ");
  g_assert_false (gtk_widget_get_visible (check->run_button));
  leave (window, check);
}

static void
test_syntax_error (void)
{
  SnailWindow *window = start ();
  SnailCheckWindow *check = open_check_window (window);
  GtkTextIter cursor;

  paste_answer (check, PROGRAM ("<b> and"));
  run (check);
  wait_for_label (check, "SyntaxError: invalid syntax");
  g_assert_nonnull (find (check, GTK_TYPE_LABEL, "<b> and"));
  gtk_text_buffer_get_iter_at_mark (get_buffer (check), &cursor,
                                    gtk_text_buffer_get_insert (get_buffer (check)));
  g_assert_cmpint (gtk_text_iter_get_line (&cursor) + 1, ==, 9);

  /* It goes there once, and not each time that the judge input changes. */
  gtk_window_set_focus (GTK_WINDOW (check), NULL);
  snail_text_source_set_text (check->input_source, "1 3");
  wait_until (check->pause_id == 0 && check->checking == NULL);
  g_assert_null (gtk_window_get_focus (GTK_WINDOW (check)));
  leave (window, check);
}

static int
measure_indent (SnailCheckWindow *check, int line)
{
  GtkTextIter place;
  GdkRectangle box;

  gtk_text_buffer_get_iter_at_line_offset (get_buffer (check), &place, line - 1, 4);
  gtk_text_view_get_iter_location (get_answer_view (check), &place, &box);
  return box.x;
}

static void
test_indent_of_korean_name (void)
{
  SnailWindow *window = start ();
  SnailCheckWindow *check = open_check_window (window);

  paste_answer (check, "for i in range(3):\n    print(i)\n    판 = i\n");
  wait_for_label (check, "Ready to Run");
  g_assert_cmpint (measure_indent (check, 3), ==, measure_indent (check, 2));
  leave (window, check);
}

static void
test_case_number_taken_for_size (void)
{
  SnailWindow *window = start ();
  SnailCheckWindow *check = open_check_window (window);
  g_autoptr (GString) program = g_string_new (RIGHT);

  g_string_replace (program, "{case}", "{n}", 0);
  paste_answer (check, program->str);
  run (check);
  wait_for_label (check, "as the only case it is not");
  leave (window, check);
}

static void
test_closing_asks_of_everything (void)
{
  SnailWindow *window = start ();
  SnailCheckWindow *check = open_check_window (window);
  gpointer gone = window->exporter;

  enter_scratch_folder ();
  paste_answer (check, RIGHT);
  type_at (check, 1, 0, "# mine\n");
  snail_document_set_size (window->document, 1200, 1200);
  save_as (window->exporter,
           snail_series_job_new (snail_formats, get_figure (window),
                                 (SnailPace){ SNAIL_UNIT_RUN, SNAIL_DEFAULT_FPS }),
           SNAIL_JOB_SERIES, "a.pdf");

  g_object_add_weak_pointer (gone, &gone);
  gtk_window_close (GTK_WINDOW (window));
  click (find_question (), "Stop and Close");
  wait_until (find_question () != NULL &&
              find (find_question (), GTK_TYPE_LABEL, "Discard and") != NULL);
  click (find_question (), "Discard and Close");
  wait_until (gone == NULL);
}

static void
test_file_and_edits (void)
{
  SnailWindow *window = start ();
  SnailCheckWindow *check = open_check_window (window);

  enter_scratch_folder ();
  open_file (check, "a.py", FAULTY "# \xb4\xde\xc6\xd8\xc0\xcc\r\n");
  wait_until (has_text (check, "# 달팽이\n"));
  write_file ("a.py", RIGHT);
  run (check);
  wait_for_label (check, "with the right output");

  type_at (check, 1, 0, "# mine\n");
  write_file ("a.py", FAULTY);
  run (check);
  answer ("Edits");
  wait_for_label (check, "with the right output");
  g_assert_true (has_text (check, "# mine"));

  open_file (check, "b.txt", "1\n");
  answer ("Cancel");
  gtk_window_close (GTK_WINDOW (window));
  answer ("Cancel");
  g_assert_true (has_text (check, "# mine"));
  assert_file ("a.py", FAULTY);

  open_file (check, "b.txt", "1\n");
  answer ("Discard");
  wait_for_label (check, "is the 1×1 spiral");
  finish (window);
}

/* The program leaves its folder's name behind, and then never ends. */
static void
test_stopping (void)
{
  SnailWindow *window = start ();
  SnailCheckWindow *check = open_check_window (window);
  g_autofree char *here = NULL;
  g_autofree char *program = NULL;

  enter_scratch_folder ();
  here = g_get_current_dir ();
  program = g_strdup_printf (
      "import os\nprint(end='')\nopen(r'%s/sign', 'w').write(os.path.dirname(os.getcwd()))\nos.rename(r'%s/sign', r'%s/folder')\nwhile True:\n    pass\n",
      here, here, here);
  paste_answer (check, program);
  wait_until (check->pause_id == 0 && check->checking == NULL);
  g_assert_false (snail_trial_view_is_busy (check->trial_view));
  assert_folder ("");

  for (int round = 0; round < 2; round++)
    {
      g_autofree char *folder = NULL;

      run (check);
      wait_until (g_file_test ("folder", G_FILE_TEST_EXISTS));
      folder = read_file ("folder");
      g_assert_true (g_file_test (folder, G_FILE_TEST_IS_DIR));
      g_remove ("folder");

      if (round == 0)
        {
          gtk_widget_activate_action (GTK_WIDGET (check), "win.stop", NULL);
          g_assert_nonnull (find (check, GTK_TYPE_LABEL, "Ready to Run"));
        }
      else
        {
          finish (window);
        }
      wait_until (!g_file_test (folder, G_FILE_TEST_EXISTS));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  set_up ();

  g_test_add_func ("/run/find-and-mend", test_find_and_mend);
  g_test_add_func ("/run/syntax-error", test_syntax_error);
  g_test_add_func ("/run/indent-of-korean-name", test_indent_of_korean_name);
  g_test_add_func ("/run/case-number-taken-for-size", test_case_number_taken_for_size);
  g_test_add_func ("/run/closing-asks-of-everything", test_closing_asks_of_everything);
  g_test_add_func ("/run/file-and-edits", test_file_and_edits);
  g_test_add_func ("/run/stopping", test_stopping);

  return g_test_run ();
}
