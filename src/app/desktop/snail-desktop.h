/* What the window needs of the desktop, as far as it differs between Unix and Windows. */

#pragma once

#include <gtk/gtk.h>

#include "snail-color.h"

/* Comes before GTK starts. */
void snail_desktop_init (void);

/* Comes after GTK has started, and follows the desktop's dark mode and its way with text. */
void snail_desktop_follow_style (void);

/* While nothing is being typed in @window, an input method must leave its letter keys alone. */
void snail_desktop_set_typing (GtkWindow *window, gboolean is_typing);

/* Each offers its data in the forms that this desktop's programs ask for. @paper is what to put
 * behind a transparent picture in a form that cannot be one, and @resolution is the PNG's own, in
 * pixels to the inch. */
GdkContentProvider *snail_desktop_offer_picture (GBytes *png, SnailColor paper, int resolution);
GdkContentProvider *snail_desktop_offer_html (GBytes *html);
GdkContentProvider *snail_desktop_offer_rtf (GBytes *rtf);

/* Whether the save dialog may add the listed format's extension behind one that was typed. */
gboolean snail_desktop_may_double_extension (void);

/* Returns the cookie with which to let the screen sleep again, or 0. */
guint snail_desktop_keep_awake (GtkWindow *window, const char *reason);
void snail_desktop_let_sleep (guint cookie);

/* Has the desktop ask before it logs out. Returns the cookie with which to end that, or 0. */
guint snail_desktop_hold_logout (GtkWindow *window, const char *reason);
void snail_desktop_allow_logout (GtkWindow *window, guint cookie);
