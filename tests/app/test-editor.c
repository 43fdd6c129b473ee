/* Editing a program in the run window, and keeping it in its file. */

#include "check-driver.h"
#include "helpers.h"
#include "run-driver.h"

#define CP949_SNAIL "\xb4\xde\xc6\xd8\xc0\xcc"
#define CP949_GRID "\xc6\xc7"

static void
save (SnailRunWindow *window)
{
  fire (window, "save");
  wait_until (window->settling == NULL);
  g_assert_false (has_edits (window));
}

static void
assert_bytes (const char *name, const char *expected, gsize expected_size)
{
  g_autofree char *data = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (name, &data, &size, NULL));
  g_assert_cmpmem (data, size, expected, expected_size);
}

/* Each gets "판" and a line end at the start of its second line. */
static void
test_encodings (void)
{
#define BYTES(text) (text), sizeof (text) - 1
  static const struct
  {
    const char *name;
    const char *before;
    gsize before_size;
    const char *after;
    gsize after_size;
  } files[] = {
    { "plain.py", BYTES ("x\ny"), BYTES ("x\n판\ny") },
    { "marked.py", BYTES ("\xef\xbb\xbfx\r\n"), BYTES ("\xef\xbb\xbfx\r\n판\r\n") },
    { "old-mac.py", BYTES ("x\ry\r"), BYTES ("x\r판\ry\r") },
    { "Eclipse.java", BYTES ("//" CP949_SNAIL "\r\n"),
      BYTES ("//" CP949_SNAIL "\r\n" CP949_GRID "\r\n") },
    { "declared.py", BYTES ("# coding: cp949\n#" CP949_SNAIL),
      BYTES ("# coding: cp949\n" CP949_GRID "\n#" CP949_SNAIL) },
    { "ascii-so-far.py", BYTES ("# -*- coding: euc_kr -*-\n"),
      BYTES ("# -*- coding: euc_kr -*-\n" CP949_GRID "\n") },
    { "falsely-declared.py", BYTES ("# coding: cp949\n#달"), BYTES ("# coding: cp949\n판\n#달") },
    { "little.py", BYTES ("\xff\xfex\0\r\0\n\0"), BYTES ("\xff\xfex\0\r\0\n\0\x10\xd3\r\0\n\0") },
    { "big.py", BYTES ("\xfe\xff\0x\0\n"), BYTES ("\xfe\xff\0x\0\n\xd3\x10\0\n") },
  };
  SnailRunWindow *window = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_test_message ("%s", files[i].name);
      window = open_program_file (files[i].name, files[i].before, (gssize) files[i].before_size);
      type_at (window, 2, 0, "판\n");
      g_assert_true (g_str_has_prefix (gtk_window_get_title (GTK_WINDOW (window)), "•"));
      save (window);
      g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, files[i].name);
      assert_bytes (files[i].name, files[i].after, files[i].after_size);
    }

  close_run_window (window);
}

static void
test_character_that_does_not_fit (void)
{
  const char *original = "# coding: cp949\r\n#" CP949_SNAIL "\r\n";
  SnailRunWindow *window;

  window = open_program_file ("a.py", original, -1);
  type_at (window, 2, 1, "🐌");
  fire (window, "save");
  wait_until (find_question () != NULL);
  wait_for_label (find_question (), "Line 2 has “🐌”, which CP949 cannot hold.");
  answer ("Cancel");
  assert_file ("a.py", original);
  g_assert_true (has_edits (window));

  fire (window, "save");
  answer ("UTF-8");
  wait_until (!has_edits (window));
  assert_file ("a.py", "# coding: utf-8\r\n#🐌달팽이\r\n");

  /* Nor are bytes that could not be read replaced in silence. */
  open_program_file ("b.py", "# caf\xe9\n", -1);
  fire (window, "save");
  answer ("Cancel");
  assert_file ("b.py", "# caf\xe9\n");
  close_run_window (window);
}

static void
test_questions_offer_save (void)
{
  SnailRunWindow *window;
  gpointer gone;

  window = open_program_file ("a.py", "one\n", -1);
  type_at (window, 2, 0, "two\n");
  snail_run_window_open_text (window, "other");
  answer ("Cancel");
  g_assert_true (has_code (window, "two"));

  snail_run_window_open_text (window, "print(1)\n");
  answer ("Save");
  wait_until (has_code (window, "print"));
  assert_file ("a.py", "one\ntwo\n");

  /* A save that fails keeps the window open. */
  type_at (window, 1, 0, "# mine\n");
  choose_in_dialog ("none/b.py");
  gtk_window_close (GTK_WINDOW (window));
  answer ("Save");
  wait_for_label (window, "b.py");
  g_assert_true (has_edits (window));

  gone = window;
  g_object_add_weak_pointer (gone, &gone);
  choose_in_dialog ("b.py");
  gtk_window_close (GTK_WINDOW (window));
  answer ("Save");
  wait_until (gone == NULL);
  assert_file ("b.py", "# mine\nprint(1)\n");
}

static void
test_quitting (void)
{
  SnailWindow *main_window = start ();
  SnailRunWindow *window = open_program (RIGHT);
  gpointer gone = main_window;

  g_object_add_weak_pointer (gone, &gone);
  type_at (window, 1, 0, "# mine\n");
  gtk_widget_activate_action (GTK_WIDGET (main_window), "app.quit", NULL);
  answer ("Cancel");
  g_assert_true (gtk_widget_get_visible (GTK_WIDGET (main_window)));

  gtk_widget_activate_action (GTK_WIDGET (main_window), "app.quit", NULL);
  answer ("Discard");
  wait_until (gone == NULL);
  g_assert_null (gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ())));
}

static void
test_file_changed_elsewhere (void)
{
  SnailRunWindow *window;

  window = open_program_file ("a.py", FAULTY, -1);
  write_file ("a.py", RIGHT);
  fire (window, "run");
  wait_for_label (window, "Correct");

  type_at (window, 1, 0, "# mine\n");
  write_file ("a.py", FAULTY);
  fire (window, "run");
  answer ("Edits");
  wait_until (!gtk_widget_get_visible (window->outdated_bar));
  wait_for_label (window, "Correct");

  fire (window, "save");
  answer ("Cancel");
  assert_file ("a.py", FAULTY);
  fire (window, "save");
  answer ("Replace");
  wait_until (!has_edits (window));
  assert_file ("a.py", "# mine\n" RIGHT);
  close_run_window (window);
}

static void
keep_result_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  *(GAsyncResult **) user_data = g_object_ref (result);
}

static void
assert_load_refused (SnailCodeDocument *code, GAsyncResult **result)
{
  g_autoptr (GError) error = NULL;

  wait_until (*result != NULL);
  g_assert_false (snail_code_document_load_finish (code, *result, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);
  g_clear_object (result);
}

/* A load takes effect when it is finished, so putting that off stands for a slow disk. */
static void
test_work_during_load (void)
{
  GAsyncResult *result = NULL;
  SnailRunWindow *window;

  write_file ("b.py", "other\n");
  window = open_program_file ("a.py", "one\n", -1);

  snail_code_document_load_async (window->code, "b.py", NULL, keep_result_cb, &result);
  type_at (window, 2, 0, "two\n");
  assert_load_refused (window->code, &result);

  snail_code_document_load_async (window->code, "b.py", NULL, keep_result_cb, &result);
  save (window);
  assert_load_refused (window->code, &result);
  g_assert_true (has_code (window, "one\ntwo\n"));
  close_run_window (window);
}

static void
test_suggested_names (void)
{
  static const char *const programs[][2] = {
    { "class Helper {}\nclass 달팽이 { public static void main(String[] a) {} }", "달팽이.java" },
    { "// public class No\npublic class Grid {}\nclass B { static void main(String[] a) {} }",
      "Grid.java" },
    { RIGHT, "Solution.py" },
  };
  SnailRunWindow *window = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (programs); i++)
    {
      g_autofree char *name = NULL;

      window = open_program (programs[i][0]);
      name = snail_code_document_suggest_name (window->code);
      g_assert_cmpstr (name, ==, programs[i][1]);
    }

  close_run_window (window);
}

/* The end-to-end test presses the keys themselves. */
static void
test_indent_after_enter (void)
{
  static const char *const programs[][2] = {
    { "if a:\n  b\n  if c:  # why", "    " },
    { "if a:\n    b  # because:", "    " },
    { "if a:\n    print('#', b // 2, ':')", "    " },
    { "if a:\n    if b // 2 == '#':", "        " },
    { "/**\n * x\n * y\n */\nclass A {\n\tvoid f() { // go", "\t\t" },
    { "class A {\n\t// input:", "\t" },
  };
  SnailRunWindow *window = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (programs); i++)
    {
      g_autofree char *typed = g_strconcat (programs[i][0], "\n", NULL);
      g_autofree char *expected = g_strconcat (typed, programs[i][1], NULL);
      g_autofree char *text = NULL;
      GtkSourceView *view;
      GtkTextIter end;

      window = open_program (typed);
      view = GTK_SOURCE_VIEW (window->code_view);
      gtk_text_buffer_get_end_iter (GTK_TEXT_BUFFER (window->code), &end);
      gtk_source_indenter_indent (gtk_source_view_get_indenter (view), view, &end);
      text = snail_code_document_dup_text (window->code);
      g_assert_cmpstr (text, ==, expected);
      gtk_text_buffer_set_modified (GTK_TEXT_BUFFER (window->code), FALSE);
    }

  close_run_window (window);
}

static int
measure_indent (SnailRunWindow *window, int line)
{
  GtkTextIter place;
  GdkRectangle box;

  gtk_text_buffer_get_iter_at_line_offset (GTK_TEXT_BUFFER (window->code), &place, line - 1, 4);
  gtk_text_view_get_iter_location (GTK_TEXT_VIEW (window->code_view), &place, &box);
  return box.x;
}

static void
test_indent_of_korean_name (void)
{
  SnailRunWindow *window = open_program ("for i in range(3):\n    print(i)\n    판 = i\n");

  g_assert_cmpint (measure_indent (window, 3), ==, measure_indent (window, 2));
  close_run_window (window);
}

/* The text comes before the new window has a size. */
static void
test_short_program_in_view (void)
{
  SnailRunWindow *window = open_program ("n = 1\nprint(n)\n");
  GdkRectangle visible;

  wait_for_frames (window, 20);
  gtk_text_view_get_visible_rect (GTK_TEXT_VIEW (window->code_view), &visible);
  g_assert_cmpint (visible.y, <=, 0);
  close_run_window (window);
}

static void
test_long_texts (void)
{
  g_autoptr (GString) line = g_string_new ("a = [");
  g_autofree char *huge = g_strnfill ((gsize) 200 * 1024, '#');
  g_autoptr (GFile) file = NULL;
  SnailRunWindow *window;

  window = open_program_file ("a.py", RIGHT, -1);
  g_assert_nonnull (gtk_source_buffer_get_language (GTK_SOURCE_BUFFER (window->code)));

  /* It is the colors that take the time. */
  while (line->len < 60000)
    g_string_append (line, "1, ");
  type_at (window, 15, 0, line->str);
  wait_for_label (window, "very long line is hidden");
  g_assert_null (gtk_source_buffer_get_language (GTK_SOURCE_BUFFER (window->code)));
  gtk_text_buffer_undo (GTK_TEXT_BUFFER (window->code));
  g_assert_nonnull (gtk_source_buffer_get_language (GTK_SOURCE_BUFFER (window->code)));

  type_at (window, 1, 0, huge);
  wait_for_label (window, "at most 128 KiB");
  write_file ("b.py", huge);
  file = g_file_new_for_path ("b.py");
  snail_run_window_open (window, file);
  wait_for_label (window, "b.py: The editor holds at most 128 KiB");
  g_assert_false (has_code (window, "##"));
  close_run_window (window);
}

static void
test_ways_in (void)
{
  SnailWindow *main_window = start ();
  g_autoptr (GFile) file = g_file_new_for_path ("program.txt");
  SnailCheckWindow *check;
  SnailRunWindow *window;

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (main_window)), FAULTY);
  fire (main_window, "paste");
  window = wait_for_run_window ();
  wait_until (has_code (window, FAULTY));
  g_assert_false (gtk_widget_get_visible (GTK_WIDGET (main_window->check_window)));

  check = open_check_window (main_window);
  snail_input_pane_set_text (check->answer_pane, "# typed\n" RIGHT);
  click (check, "Running");
  wait_until (has_code (window, "# typed"));

  write_file ("program.txt", "# opened\n" RIGHT);
  snail_input_pane_load_file (check->answer_pane, file);
  wait_until (has_code (window, "# opened"));

  /* It is a window of its own. */
  gtk_window_close (GTK_WINDOW (main_window));
  fire (window, "run");
  wait_for_label (window, "Correct");
  close_run_window (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_folder_test ("/editor/encodings", test_encodings);
  add_folder_test ("/editor/character-that-does-not-fit", test_character_that_does_not_fit);
  add_folder_test ("/editor/questions-offer-save", test_questions_offer_save);
  g_test_add_func ("/editor/quitting", test_quitting);
  add_folder_test ("/editor/file-changed-elsewhere", test_file_changed_elsewhere);
  add_folder_test ("/editor/work-during-load", test_work_during_load);
  g_test_add_func ("/editor/suggested-names", test_suggested_names);
  g_test_add_func ("/editor/indent-after-enter", test_indent_after_enter);
  g_test_add_func ("/editor/indent-of-korean-name", test_indent_of_korean_name);
  g_test_add_func ("/editor/short-program-in-view", test_short_program_in_view);
  add_folder_test ("/editor/long-texts", test_long_texts);
  g_test_add_func ("/editor/ways-in", test_ways_in);

  return run_window_tests ();
}
