/* What Snail offers, as another process reads it. A hang ends in the test's timeout. */

#include <glib/gstdio.h>
#include <utime.h>

#include "helpers.h"
#include "snail-clipboard.h"
#include "window-driver.h"

#define N_READS 3

static void
communicated_cb (GObject *process, GAsyncResult *result, gpointer bytes)
{
  g_assert_true (
      g_subprocess_communicate_finish (G_SUBPROCESS (process), result, bytes, NULL, NULL));
}

static GBytes *
paste (const char *selection, const char *target)
{
  g_autoptr (GSubprocess) xclip = NULL;
  GBytes *bytes = NULL;

  gdk_display_sync (gdk_display_get_default ());
  xclip = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "xclip", "-out", "-selection",
                            selection, "-target", target, NULL);
  g_subprocess_communicate_async (xclip, NULL, NULL, communicated_cb, &bytes);
  wait_until (bytes != NULL);
  return bytes;
}

static char *
paste_text (const char *selection, const char *target)
{
  g_autoptr (GBytes) bytes = paste (selection, target);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static gboolean
is_offered (const char *target)
{
  g_autofree char *targets = paste_text ("clipboard", "TARGETS");

  return strstr (targets, target) != NULL;
}

/* Whatever else is on offer, each target for plain text must give @expected, every time. */
static void
assert_text_arrives (const char *selection, const char *expected)
{
  g_autofree char *list = paste_text (selection, "TARGETS");
  g_auto (GStrv) targets = g_strsplit (list, "\n", -1);

  assert_contains (list, "UTF8_STRING");
  for (char **target = targets; *target != NULL; target++)
    {
      if (!g_regex_match_simple ("^text/plain|STRING$|TEXT$", *target, 0, 0))
        continue;

      for (int i = 0; i < N_READS; i++)
        {
          g_autofree char *text = paste_text (selection, *target);

          g_test_message ("%s", *target);
          g_assert_cmpuint (strlen (text), ==, strlen (expected));
          g_assert_true (g_str_equal (text, expected));
        }
    }
}

static GBytes *
run_cli (const char *arguments)
{
  g_autofree char *command = g_strconcat ("\"$SNAIL_CLI\" ", arguments, NULL);
  g_autoptr (GSubprocess) cli =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "sh", "-c", command, NULL);
  GBytes *bytes = NULL;

  g_assert_true (g_subprocess_communicate (cli, NULL, NULL, &bytes, NULL, NULL));
  return bytes;
}

static void
test_largest_table (SnailWindow *window)
{
  g_autoptr (GBytes) table = run_cli ("print 1000 --format tsv");
  g_autofree char *text = g_strndup (g_bytes_get_data (table, NULL), g_bytes_get_size (table));

  snail_document_set_size (window->document, 1000, 1000);
  copy_as (window, "tsv");
  assert_text_arrives ("clipboard", text);
  g_assert_false (is_offered ("text/rtf"));
}

static void
test_large_picture (SnailWindow *window)
{
  g_autoptr (GBytes) expected = run_cli ("draw 60 --canvas 3000x3000 --format png -o -");

  g_assert_cmpuint (g_bytes_get_size (expected), >, 1 << 19);
  snail_document_set_size (window->document, 60, 60);
  g_object_set (window->document, "canvas", "3000x3000", NULL);
  fire (window, "copy");
  wait_until (!snail_exporter_is_busy (window->exporter));

  for (int i = 0; i < N_READS; i++)
    {
      g_autoptr (GBytes) picture = paste ("clipboard", "image/png");

      g_assert_true (g_bytes_equal (picture, expected));
    }
}

/* Entries and labels offer their text by themselves, and a mere selection is enough. */
static void
test_widgets (SnailWindow *window)
{
  g_autofree char *text = g_strnfill (1 << 20, '7');
  g_autoptr (GtkTextBuffer) buffer = gtk_text_buffer_new (NULL);
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  GtkTextIter first, last;

  gdk_clipboard_set_text (gtk_widget_get_primary_clipboard (GTK_WIDGET (window)), text);
  assert_text_arrives ("primary", text);

  gtk_text_buffer_set_text (buffer, text, -1);
  gtk_text_buffer_get_bounds (buffer, &first, &last);
  gtk_text_buffer_select_range (buffer, &first, &last);
  gtk_text_buffer_copy_clipboard (buffer, clipboard);
  assert_text_arrives ("clipboard", text);
}

static void
assert_rich_table (const char *target, const char *markup, const char *expected)
{
  g_autofree char *table = paste_text ("clipboard", target);
  g_autoptr (GRegex) regex = g_regex_new (markup, 0, 0, NULL);
  g_autofree char *bare = g_regex_replace_literal (regex, table, -1, 0, "", 0, NULL);

  g_assert_cmpstr (bare, ==, expected);
}

static void
test_rich_table (SnailWindow *window)
{
  static const char html_looks[] = " [a-z]+=\"[^\"]+\"|\n";
  static const char rtf_looks[] = "\\{\\\\colortbl[^}]*}|\\\\(?!rtf1|cell\\b|row|trowd)\\w+ ?|\n";

  snail_document_set_size (window->document, 2, 2);
  fire (window, "step-back");
  copy_as (window, "tsv");
  assert_text_arrives ("clipboard", "1\t2\n\t3\n");
  assert_rich_table ("text/html", html_looks,
                     "<table><tr><td>1</td><td>2</td></tr><tr><td></td><td>3</td></tr></table>");
  assert_rich_table ("text/rtf", rtf_looks,
                     "{\\rtf1\\trowd1\\cell2\\cell\\row\\trowd\\cell3\\cell\\row}");

  snail_document_set_size (window->document, 2, 1);
  fire (window, "step-back");
  copy_as (window, "tsv");
  assert_rich_table ("text/html", html_looks,
                     "<table><tr><td>1</td></tr><tr><td></td></tr></table>");

  /* A slide program would take the table, and leave the picture. */
  fire (window, "copy");
  wait_until (is_offered ("image/png"));
  g_assert_false (is_offered ("text/html") || is_offered ("text/rtf"));
}

static void
assert_pasted_contains (const char *target, const char *expected)
{
  g_autofree char *text = paste_text ("clipboard", target);

  assert_contains (text, expected);
}

/* RTF gives a font's size in half points. */
static void
test_table_size (SnailWindow *window)
{
  copy_as (window, "tsv");
  assert_pasted_contains ("text/rtf", "\\b\\fs64 25\\cell");
  assert_pasted_contains ("text/html", "font-size:32pt;font-weight:bold\">25<");

  snail_document_set_size (window->document, 10, 10);
  copy_as (window, "tsv");
  assert_pasted_contains ("text/rtf", "\\b\\fs36 100\\cell");
}

static void
test_text_for_slide (SnailWindow *window)
{
  snail_document_set_size (window->document, 3, 4);
  copy_as (window, "aligned");
  assert_text_arrives ("clipboard", " 1  2  3  4\n10 11 12  5\n 9  8  7  6\n");
  assert_pasted_contains ("text/rtf", "{\\f0\\fmodern");
  assert_pasted_contains ("text/rtf",
                          "\\f0\\fs64  1  2  3  4\\line\n10 11 12  5\\line\n 9  8  7  6}");
  g_assert_false (is_offered ("text/html"));

  /* Ten lines of 22 points, at a pitch of 1.2, are within 3.75 inches. */
  snail_document_set_size (window->document, 10, 10);
  copy_as (window, "aligned");
  assert_pasted_contains ("text/rtf", "\\fs44 ");

  snail_document_set_size (window->document, 3, 4);
  copy_as (window, "plain");
  assert_text_arrives ("clipboard", "1 2 3 4\n10 11 12 5\n9 8 7 6\n");
  g_assert_false (is_offered ("text/rtf"));
}

static void
test_drag (SnailWindow *window)
{
  g_autofree char *cache = g_build_filename (g_get_user_cache_dir (), "snail", NULL);

  for (int size = 9; size >= 2; size--)
    {
      g_autoptr (GdkContentProvider) content = NULL;
      g_autofree char *path = g_strdup_printf ("%s/snail-%dx%d.png", cache, size, size);
      g_autofree char *uris = NULL;
      g_autoptr (GBytes) picture = NULL;
      g_autoptr (GMappedFile) file = NULL;

      snail_document_set_size (window->document, size, size);
      content = snail_clipboard_make_drag (window->document, NULL);

      /* A drag is a selection like the clipboard, which xclip can read. */
      gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (window)), content);
      uris = paste_text ("clipboard", "text/uri-list");
      picture = paste ("clipboard", "image/png");
      file = g_mapped_file_new (path, FALSE, NULL);
      assert_contains (uris, path);
      g_assert_cmpmem (g_mapped_file_get_contents (file), g_mapped_file_get_length (file),
                       g_bytes_get_data (picture, NULL), g_bytes_get_size (picture));

      /* The file system's clock may be too coarse to tell these drags apart. */
      g_assert_no_errno (g_utime (path, &(struct utimbuf){ .modtime = 100 - size }));
    }

  g_assert_no_errno (g_chdir (cache));
  assert_folder ("snail-2x2.png snail-3x3.png snail-4x4.png snail-5x5.png");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_window_test ("/clipboard/largest-table", test_largest_table);
  add_window_test ("/clipboard/large-picture", test_large_picture);
  add_window_test ("/clipboard/widgets", test_widgets);
  add_window_test ("/clipboard/rich-table", test_rich_table);
  add_window_test ("/clipboard/table-size", test_table_size);
  add_window_test ("/clipboard/text-for-slide", test_text_for_slide);
  add_window_test ("/clipboard/drag", test_drag);

  return run_window_tests ();
}
