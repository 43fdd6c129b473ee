#include "snail-desktop.h"

#include <glib-unix.h>

/* A window takes its dialogs with it. The app then ends a student's program, and removes its
 * folder, before it exits. */
static gboolean
terminate_cb (gpointer user_data)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  GList *item = gtk_application_get_windows (application);

  while (item != NULL)
    if (gtk_window_get_transient_for (item->data) == NULL)
      {
        gtk_window_destroy (item->data);
        item = gtk_application_get_windows (application);
      }
    else
      {
        item = item->next;
      }

  return G_SOURCE_REMOVE;
}

void
snail_desktop_init (void)
{
  g_unix_signal_add (SIGHUP, terminate_cb, NULL);
  g_unix_signal_add (SIGINT, terminate_cb, NULL);
  g_unix_signal_add (SIGTERM, terminate_cb, NULL);
}

/* libadwaita sees to it. */
void
snail_desktop_follow_style (void)
{
}

/* Here an input method gets only the keys that an entry hands to it. */
void
snail_desktop_set_typing (GtkWindow *window, gboolean is_typing)
{
}

GdkContentProvider *
snail_desktop_offer_picture (GBytes *png, SnailColor paper, int resolution)
{
  return gdk_content_provider_new_for_bytes ("image/png", png);
}

GdkContentProvider *
snail_desktop_offer_html (GBytes *html)
{
  return gdk_content_provider_new_for_bytes ("text/html", html);
}

GdkContentProvider *
snail_desktop_offer_rtf (GBytes *rtf)
{
  return gdk_content_provider_new_for_bytes ("text/rtf", rtf);
}

gboolean
snail_desktop_may_double_extension (void)
{
  return FALSE;
}

guint
snail_desktop_keep_awake (GtkWindow *window, const char *reason)
{
  return gtk_application_inhibit (gtk_window_get_application (window), window,
                                  GTK_APPLICATION_INHIBIT_IDLE, reason);
}

void
snail_desktop_let_sleep (guint cookie)
{
  gtk_application_uninhibit (GTK_APPLICATION (g_application_get_default ()), cookie);
}

guint
snail_desktop_hold_logout (GtkWindow *window, const char *reason)
{
  return gtk_application_inhibit (gtk_window_get_application (window), window,
                                  GTK_APPLICATION_INHIBIT_LOGOUT, reason);
}

void
snail_desktop_allow_logout (GtkWindow *window, guint cookie)
{
  gtk_application_uninhibit (GTK_APPLICATION (g_application_get_default ()), cookie);
}
