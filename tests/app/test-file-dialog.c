/* GTK's own file dialog, for which the other window tests have a stand-in. */

#include <glib/gstdio.h>

#include "helpers.h"
#include "window-driver.h"

#define DEPTH 100

static gboolean
shows_folder (GtkFileChooser *dialog, GFile *folder)
{
  g_autoptr (GFile) shown = dialog != NULL ? gtk_file_chooser_get_current_folder (dialog) : NULL;

  return shown != NULL && g_file_equal (shown, folder);
}

static GtkFileChooser *
begin_export (SnailWindow *window, const char *format)
{
  g_autoptr (GFile) folder = g_file_new_for_path (".");

  gtk_widget_activate_action (GTK_WIDGET (window), "win.export", "s", format);
  wait_until (shows_folder (find_shown_window (GTK_TYPE_FILE_CHOOSER), folder));
  return find_shown_window (GTK_TYPE_FILE_CHOOSER);
}

static void
select_format (GtkFileChooser *dialog, const char *label)
{
  g_autoptr (GListModel) filters = gtk_file_chooser_get_filters (dialog);

  for (guint i = 0; i < g_list_model_get_n_items (filters); i++)
    {
      g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);

      if (g_str_equal (gtk_file_filter_get_name (filter), label))
        gtk_file_chooser_set_filter (dialog, filter);
    }

  g_assert_cmpstr (gtk_file_filter_get_name (gtk_file_chooser_get_filter (dialog)), ==, label);
}

static void
test_formats (SnailWindow *window)
{
  /* What is NULL is left as it was offered. */
  const struct
  {
    const char *action, *offered, *selected, *typed, *file, *start;
  } cases[] = {
    { "svg", "SVG Drawing", NULL, NULL, "snail-4x4.svg", "<?xml" },
    { "pptx", "PowerPoint (PPTX)", NULL, NULL, "snail-4x4.pptx", "PK" },
    { "png", "PNG Image", "PDF Document", NULL, "snail-4x4.pdf", "%PDF" },
    { "png", "PNG Image", "PDF Document", "a.png", "a.png", "\x89PNG" },
    { "png", "PNG Image", NULL, "a.csv", "a.csv", "1,2,3,4" },
    { "pdf", "PDF Document", NULL, "a.txt.pdf", "a.txt.pdf", "%PDF" },
    { "plain", "Plain Text", "Aligned Text", "a.txt", "a.txt", " 1  2  3  4" },
    { "aligned", "Aligned Text", "Plain Text", "3.1", "3.1.txt", "1 2 3 4" },
  };

  snail_document_set_size (window->document, 4, 4);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GtkFileChooser *dialog = begin_export (window, cases[i].action);
      g_autoptr (GListModel) filters = gtk_file_chooser_get_filters (dialog);
      g_autofree char *saved = g_strdup_printf ("Saved “%s”", cases[i].file);
      g_autofree char *contents = NULL;

      g_assert_cmpuint (g_list_model_get_n_items (filters), ==, 11);
      g_assert_cmpstr (gtk_file_filter_get_name (gtk_file_chooser_get_filter (dialog)), ==,
                       cases[i].offered);

      if (cases[i].selected != NULL)
        select_format (dialog, cases[i].selected);
      if (cases[i].typed != NULL)
        gtk_file_chooser_set_current_name (dialog, cases[i].typed);
      gtk_dialog_response (GTK_DIALOG (dialog), GTK_RESPONSE_ACCEPT);

      wait_for_label (window, saved);
      g_assert_true (g_file_get_contents (cases[i].file, &contents, NULL, NULL));
      g_assert_true (g_str_has_prefix (contents, cases[i].start));
    }
}

/* The dialog looks up one level of its folder at a time, so this closes it halfway. GTK 4.18 would
 * go on to use it even if it were freed; with GTK 4.8, only its being gone shows the fault. */
static void
test_closed_at_once (void)
{
  SnailWindow *window = start ();
  g_autoptr (GString) path = g_string_new (".");
  GtkFileChooser *dialog;

  for (int i = 0; i < DEPTH; i++)
    g_string_append (path, "/a");
  g_assert_no_errno (g_mkdir_with_parents (path->str, 0700));
  g_assert_no_errno (g_chdir (path->str));

  dialog = begin_export (window, "png");
  g_object_add_weak_pointer (G_OBJECT (dialog), (gpointer *) &dialog);
  for (int i = 0; i < DEPTH / 10; i++)
    g_main_context_iteration (NULL, TRUE);
  gtk_dialog_response (GTK_DIALOG (dialog), GTK_RESPONSE_CANCEL);
  wait_until (!snail_exporter_is_busy (window->exporter));
  finish (window);

  g_assert_nonnull (dialog);
  g_clear_weak_pointer (&dialog);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_window_test ("/file-dialog/formats", test_formats);
  g_test_add_func ("/file-dialog/closed-at-once", test_closed_at_once);

  return run_window_tests ();
}
