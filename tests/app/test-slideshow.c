/* A lesson on the full screen, and its figures live. */

#include "config.h"

#include "snail-slides-dialog.h"
#include "snail-slideshow.h"
#include "window-driver.h"

static gpointer
find_window (GType type)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *item = windows; item != NULL; item = item->next)
    if (G_OBJECT_TYPE (item->data) == type)
      return item->data;

  return NULL;
}

/* With a Python listing, by looking ahead. The preview is turned to @page first. */
static GtkWindow *
present_lesson (SnailWindow *window, const char *sections, int page)
{
  GtkWindow *dialog, *show;

  fire (window, "export-lesson");
  dialog = find_window (SNAIL_TYPE_SLIDES_DIALOG);
  g_object_set (get_control (dialog, "sections_row"), "names", sections, NULL);
  for (int i = 1; i < page; i++)
    g_signal_emit_by_name (get_control (get_control (dialog, "preview"), "next_button"), "clicked");

  click (dialog, "Present");
  g_assert_null (find_window (SNAIL_TYPE_SLIDES_DIALOG));
  show = find_window (SNAIL_TYPE_SLIDESHOW);
  wait_until (gtk_window_is_fullscreen (show) && gtk_widget_get_width (GTK_WIDGET (show)) > 0);
  return show;
}

static void
press (GtkWindow *show, guint key)
{
  gboolean is_taken;

  g_signal_emit_by_name (get_control (show, "keys"), "key-pressed", key, 0, 0, &is_taken);
}

static gboolean
is_live (GtkWindow *show)
{
  return gtk_widget_get_mapped (get_control (show, "canvas"));
}

static SnailFigure
peek_live (GtkWindow *show)
{
  g_assert_true (is_live (show));
  return snail_presentation_peek_figure (SNAIL_CANVAS (get_control (show, "canvas"))->presentation);
}

/* The figure that Enter makes live is how these tests tell one slide from another. */
static gboolean
is_at_question (GtkWindow *show)
{
  gboolean is_question;

  press (show, GDK_KEY_Return);
  is_question = peek_live (show).is_question;
  press (show, GDK_KEY_Escape);
  return is_question;
}

static void
leave (GtkWindow *show)
{
  gpointer watched[] = { show, SNAIL_CANVAS (get_control (show, "canvas"))->document };

  for (gsize i = 0; i < G_N_ELEMENTS (watched); i++)
    g_object_add_weak_pointer (watched[i], &watched[i]);

  press (show, GDK_KEY_Escape);
  for (gsize i = 0; i < G_N_ELEMENTS (watched); i++)
    wait_until (watched[i] == NULL);
}

/* Each mistake is a question and then its answer. */
static void
test_paging (SnailWindow *window)
{
  GtkWindow *show = present_lesson (window, "mistakes", 2);

  g_assert_false (is_at_question (show));
  press (show, GDK_KEY_Page_Down);
  g_assert_true (is_at_question (show));

  press (show, GDK_KEY_End);
  press (show, GDK_KEY_space);
  g_assert_false (is_at_question (show));
  press (show, GDK_KEY_Left);
  g_assert_true (is_at_question (show));

  press (show, GDK_KEY_Home);
  press (show, GDK_KEY_Up);
  g_assert_true (is_at_question (show));

  /* The key that ends a blank screen does not turn the page. */
  press (show, GDK_KEY_b);
  press (show, GDK_KEY_Right);
  g_assert_true (is_at_question (show));
  leave (show);
}

static void
test_live (SnailWindow *window)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (GVariant) stored_rows = NULL;
  g_autoptr (GVariant) is_playing = NULL;
  GtkWindow *show;

  snail_document_set_step (window->document, 7);
  show = present_lesson (window, "trace", 1);
  g_assert_false (is_live (show));

  /* The trace begins with the second number, and a digit means nothing to a slide. */
  press (show, GDK_KEY_3);
  press (show, GDK_KEY_Return);
  g_assert_cmpint (peek_live (show).spiral.rows, ==, 5);
  g_assert_cmpint (peek_live (show).step, ==, 2);
  g_assert_cmpint (peek_live (show).style.code, ==, SNAIL_LANGUAGE_PYTHON);
  press (show, GDK_KEY_Right);
  g_assert_cmpint (peek_live (show).step, ==, 3);
  press (show, GDK_KEY_8);
  g_assert_cmpint (peek_live (show).spiral.cols, ==, 8);
  press (show, GDK_KEY_p);
  wait_until (peek_live (show).step > 0 && peek_live (show).step < 64);

  press (show, GDK_KEY_Escape);
  g_assert_false (is_live (show));
  press (show, GDK_KEY_Return);
  g_assert_cmpint (peek_live (show).spiral.rows, ==, 5);
  g_assert_cmpint (peek_live (show).step, ==, 2);
  is_playing = g_action_group_get_action_state (G_ACTION_GROUP (show), "play");
  g_assert_false (g_variant_get_boolean (is_playing));
  press (show, GDK_KEY_Escape);
  leave (show);

  stored_rows = g_settings_get_user_value (settings, "rows");
  g_assert_null (stored_rows);
  g_assert_cmpint (get_figure (window)->spiral.rows, ==, 5);
  g_assert_cmpint (get_figure (window)->step, ==, 7);
  g_assert_cmpint (get_figure (window)->style.code, ==, SNAIL_LANGUAGE_NONE);
  g_assert_false (is_enabled (window, "undo"));
}

static void
test_no_figure (SnailWindow *window)
{
  GtkWindow *show = present_lesson (window, "program", 1);

  press (show, GDK_KEY_Return);
  g_assert_false (is_live (show));
  leave (show);
}

static void
test_only_lessons (SnailWindow *window)
{
  GtkWindow *dialog;

  fire (window, "export-steps");
  dialog = find_window (SNAIL_TYPE_SLIDES_DIALOG);
  g_assert_false (gtk_widget_get_visible (get_control (dialog, "present_button")));
  gtk_window_destroy (dialog);

  snail_document_set_size (window->document, 11, 11);
  fire (window, "export-lesson");
  dialog = find_window (SNAIL_TYPE_SLIDES_DIALOG);
  g_assert_false (gtk_widget_get_visible (get_control (dialog, "present_button")));
}

static void
test_ends_with_window (void)
{
  SnailWindow *window = start ();

  present_lesson (window, "cover", 1);
  finish (window);
  g_assert_null (find_window (SNAIL_TYPE_SLIDESHOW));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_window_test ("/slideshow/paging", test_paging);
  add_window_test ("/slideshow/live", test_live);
  add_window_test ("/slideshow/no-figure", test_no_figure);
  add_window_test ("/slideshow/only-lessons", test_only_lessons);
  g_test_add_func ("/slideshow/ends-with-window", test_ends_with_window);

  return run_window_tests ();
}
