#include "run-driver.h"

#include <string.h>

static GtkApplication *
get_application (void)
{
  return GTK_APPLICATION (g_application_get_default ());
}

SnailRunWindow *
wait_for_run_window (void)
{
  SnailRunWindow *window;

  wait_until ((window = snail_run_window_find (get_application ())) != NULL &&
              gtk_widget_get_height (GTK_WIDGET (window->code_view)) > 0);
  return window;
}

SnailRunWindow *
open_program (const char *text)
{
  SnailRunWindow *window = snail_run_window_present (get_application ());

  snail_run_window_open_text (window, text);
  wait_until (has_code (window, text));
  return wait_for_run_window ();
}

SnailRunWindow *
open_program_file (const char *name, const char *data, gssize size)
{
  SnailRunWindow *window = snail_run_window_present (get_application ());
  g_autoptr (GFile) file = g_file_new_for_path (name);

  g_assert_true (g_file_set_contents (name, data, size, NULL));
  snail_run_window_open (window, file);
  wait_until (g_str_equal (gtk_window_get_title (GTK_WINDOW (window)), name));
  return wait_for_run_window ();
}

void
close_run_window (SnailRunWindow *window)
{
  gpointer watched[] = { window, window->code, window->session, window->stepper };
  gboolean asks = has_edits (window);

  for (gsize i = 0; i < G_N_ELEMENTS (watched); i++)
    g_object_add_weak_pointer (watched[i], &watched[i]);

  gtk_window_close (GTK_WINDOW (window));
  if (asks)
    answer ("Discard");
  for (gsize i = 0; i < G_N_ELEMENTS (watched); i++)
    wait_until (watched[i] == NULL);
}

void
type_at (SnailRunWindow *window, int line, int column, const char *text)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (window->code);
  GtkTextIter place;

  gtk_text_buffer_get_iter_at_line_offset (buffer, &place, line - 1, column);
  gtk_text_buffer_insert_interactive (buffer, &place, text, -1, TRUE);
}

gboolean
has_code (SnailRunWindow *window, const char *part)
{
  g_autofree char *text = snail_code_document_dup_text (window->code);

  return strstr (text, part) != NULL;
}

gboolean
has_edits (SnailRunWindow *window)
{
  return gtk_text_buffer_get_modified (GTK_TEXT_BUFFER (window->code));
}
