#pragma once

#include <adwaita.h>

/* Shows plain text in a toast, through the "win.notify" action of the widget's window. */
void snail_notify (GtkWidget *widget, const char *message);

/* Carries that action out. The new toast replaces the last one, and belongs to the overlay. */
AdwToast *snail_toast_overlay_show (AdwToastOverlay *overlay, const char *message);

/* Does nothing unless @toast is still on show. */
void snail_toast_overlay_dismiss (AdwToastOverlay *overlay, AdwToast *toast);
