#include "snail-question-dialog.h"

#include <glib/gi18n.h>

/* The check window only hides when it is closed, and then the main window stands in for it. */
static GtkWindow *
get_main_window (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  GtkWindow *parent = gtk_window_get_transient_for (window);

  return parent != NULL ? parent : window;
}

GtkWindow *
snail_ask (gpointer widget,
           const char *title,
           const char *body,
           const char *confirm,
           GCallback callback)
{
  GtkWidget *root = GTK_WIDGET (gtk_widget_get_root (widget));
  GtkWindow *parent = gtk_widget_get_visible (root) ? GTK_WINDOW (root) : get_main_window (widget);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, title, body));

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "confirm", confirm, NULL);
  adw_message_dialog_set_response_appearance (dialog, "confirm", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "cancel");
  adw_message_dialog_set_close_response (dialog, "cancel");

  g_signal_connect_object (dialog, "response", callback, widget, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
  return GTK_WINDOW (dialog);
}

static void
quit_response_cb (GtkWidget *widget, const char *response, GtkWindow *dialog)
{
  /* GTK 4.8 crashes if a dialog outlives its parent, as this one would by a moment. */
  gtk_window_set_transient_for (dialog, NULL);

  if (g_str_equal (response, "confirm"))
    gtk_window_destroy (get_main_window (widget));
}

void
snail_ask_to_quit (gpointer widget,
                   GtkWindow **question,
                   const char *title,
                   const char *body,
                   const char *confirm)
{
  if (*question != NULL && gtk_window_get_transient_for (*question) != NULL)
    gtk_window_present (*question);
  else
    g_set_weak_pointer (question,
                        snail_ask (widget, title, body, confirm, G_CALLBACK (quit_response_cb)));
}

void
snail_question_rename_cancel (GtkWindow *question, const char *label)
{
  adw_message_dialog_set_response_label (ADW_MESSAGE_DIALOG (question), "cancel", label);
}
