#include "snail-desktop.h"

void
snail_desktop_init (void)
{
}

GdkContentProvider *
snail_desktop_offer_picture (GBytes *png, SnailColor paper)
{
  return gdk_content_provider_new_for_bytes ("image/png", png);
}

/* Impress makes a table only of RTF, and web apps only of HTML. */
GdkContentProvider *
snail_desktop_offer_table (GBytes *html, GBytes *rtf)
{
  return gdk_content_provider_new_union (
      (GdkContentProvider *[]){ gdk_content_provider_new_for_bytes ("text/html", html),
                                gdk_content_provider_new_for_bytes ("text/rtf", rtf) },
      2);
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
