/* A passing message over a window's content. A new one takes the place of the one on show.
 *
 * AdwToast will not do: libadwaita 1.2 uses freed memory when a toast is dismissed while it slides
 * in, and cuts off a message that wraps.
 */

#pragma once

#include <adwaita.h>

#define SNAIL_TYPE_TOAST (snail_toast_get_type ())
G_DECLARE_FINAL_TYPE (SnailToast, snail_toast, SNAIL, TOAST, AdwBin)

/* Shows plain text in a toast, through the "win.notify" action of the widget's window. */
void snail_notify (GtkWidget *widget, const char *message);

void snail_toast_show (SnailToast *self, const char *message);

/* The same with a button, which activates @action. @label may have a mnemonic. */
void
snail_toast_offer (SnailToast *self, const char *message, const char *label, const char *action);

/* Does nothing unless it is @message that is on show. */
void snail_toast_withdraw (SnailToast *self, const char *message);
