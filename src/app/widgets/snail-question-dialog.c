#include "snail-question-dialog.h"

#include <glib/gi18n.h>

/* On the main window: the widgets whose loss has been confirmed for this attempt to close. */
#define CONSENTS "snail-consents"

/* The check window only hides when it is closed, and then the main window stands in for it. */
static GtkWindow *
get_main_window (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  GtkWindow *parent = gtk_window_get_transient_for (window);

  return parent != NULL ? parent : window;
}

/* GTK 4.8 crashes if a dialog outlives its parent, as it would by a moment if the answer closes
 * that. */
static void
leave_parent_cb (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

static AdwMessageDialog *
make_question (gpointer widget,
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

  g_signal_connect (dialog, "response", G_CALLBACK (leave_parent_cb), NULL);
  g_signal_connect_object (dialog, "response", callback, widget, G_CONNECT_SWAPPED);
  return dialog;
}

GtkWindow *
snail_ask (gpointer widget,
           const char *title,
           const char *body,
           const char *confirm,
           GCallback callback)
{
  GtkWindow *dialog = GTK_WINDOW (make_question (widget, title, body, confirm, callback));

  gtk_window_present (dialog);
  return dialog;
}

void
snail_ask_to_save (gpointer widget, const char *title, const char *body, GCallback callback)
{
  AdwMessageDialog *dialog = make_question (widget, title, body, _ ("_Discard"), callback);

  adw_message_dialog_add_response (dialog, "save", _ ("_Save"));
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
quit_response_cb (GtkWidget *widget, const char *response)
{
  GObject *window = G_OBJECT (get_main_window (widget));

  if (!g_str_equal (response, "confirm"))
    {
      g_object_set_data (window, CONSENTS, NULL);
      return;
    }

  /* Closing again asks whatever else has something to lose. */
  g_object_set_data_full (window, CONSENTS,
                          g_slist_prepend (g_object_steal_data (window, CONSENTS), widget),
                          (GDestroyNotify) g_slist_free);
  gtk_window_close (GTK_WINDOW (window));
}

gboolean
snail_ask_to_quit (gpointer widget,
                   GtkWindow **question,
                   const char *title,
                   const char *body,
                   const char *confirm)
{
  if (g_slist_find (g_object_get_data (G_OBJECT (get_main_window (widget)), CONSENTS), widget) !=
      NULL)
    return FALSE;

  if (*question != NULL && gtk_window_get_transient_for (*question) != NULL)
    gtk_window_present (*question);
  else
    g_set_weak_pointer (question,
                        snail_ask (widget, title, body, confirm, G_CALLBACK (quit_response_cb)));
  return TRUE;
}

void
snail_question_rename_cancel (GtkWindow *question, const char *label)
{
  adw_message_dialog_set_response_label (ADW_MESSAGE_DIALOG (question), "cancel", label);
}
