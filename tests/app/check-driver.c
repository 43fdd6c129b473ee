#include "check-driver.h"

SnailCheckWindow *
open_check_window (SnailWindow *window)
{
  fire (window, "check-answer");
  wait_for_label (window->check_window, "No Answer Yet");
  return SNAIL_CHECK_WINDOW (window->check_window);
}

GtkTextView *
get_answer_view (SnailCheckWindow *window)
{
  return GTK_TEXT_VIEW (snail_input_pane_get_view (window->answer_pane));
}

static void
set_flag_cb (gboolean *flag)
{
  *flag = TRUE;
}

void
paste_answer (SnailCheckWindow *window, const char *text)
{
  gboolean has_changed = FALSE;
  gulong id = g_signal_connect_swapped (window->answer_pane, "changed", G_CALLBACK (set_flag_cb),
                                        &has_changed);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  g_signal_emit_by_name (get_answer_view (window), "paste-clipboard");
  wait_until (has_changed);
  g_signal_handler_disconnect (window->answer_pane, id);
}
