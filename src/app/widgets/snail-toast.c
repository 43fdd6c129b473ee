#include "snail-toast.h"

#include <string.h>

#define LAST_TOAST "snail-last-toast"
#define MIN_TOAST_SECONDS 2
#define BYTES_READ_PER_SECOND 14

void
snail_notify (GtkWidget *widget, const char *message)
{
  gtk_widget_activate_action (widget, "win.notify", "s", message);
}

static void
toast_dismissed_cb (GObject *overlay, AdwToast *toast)
{
  if (g_object_get_data (overlay, LAST_TOAST) == toast)
    g_object_set_data (overlay, LAST_TOAST, NULL);
}

AdwToast *
snail_toast_overlay_show (AdwToastOverlay *overlay, const char *message)
{
  AdwToast *last = g_object_get_data (G_OBJECT (overlay), LAST_TOAST);
  AdwToast *toast = adw_toast_new ("");

  /* A toast's own title is markup, and is cut short where a cause should be read whole. */
  adw_toast_set_custom_title (toast, g_object_new (GTK_TYPE_LABEL, "label", message, "wrap", TRUE,
                                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "margin-top",
                                                   6, "margin-bottom", 6, NULL));
  adw_toast_set_timeout (toast, MIN_TOAST_SECONDS + strlen (message) / BYTES_READ_PER_SECOND);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (toast_dismissed_cb), overlay,
                           G_CONNECT_SWAPPED);

  if (last != NULL)
    adw_toast_dismiss (last);
  g_object_set_data (G_OBJECT (overlay), LAST_TOAST, toast);
  adw_toast_overlay_add_toast (overlay, toast);
  return toast;
}

void
snail_toast_overlay_dismiss (AdwToastOverlay *overlay, AdwToast *toast)
{
  if (toast != NULL && toast == g_object_get_data (G_OBJECT (overlay), LAST_TOAST))
    adw_toast_dismiss (toast);
}
