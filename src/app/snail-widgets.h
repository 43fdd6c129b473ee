/* Small helpers that several widgets share. */

#pragma once

#include <adwaita.h>

#include "snail-figure.h"

/* Shows plain text in a toast, through the "win.notify" action of the widget's window. */
void snail_notify (GtkWidget *widget, const char *message);

/* Carries that action out. The new toast replaces the last one. */
void snail_toast_overlay_show (AdwToastOverlay *overlay, const char *message);

/* Gives @row the translated labels of @choices, and returns the list. */
GtkStringList *snail_combo_row_set_choices (AdwComboRow *row, const SnailChoice *choices);

void snail_set_accessible_label (gpointer widget, const char *label);

/* GTK 4.8 leaves the buttons inside a split or menu button nameless, and reads out the underscore
 * of a mnemonic. This mends the names of all buttons in @root. */
void snail_mend_button_names (gpointer root);

/* The background that suits the desktop's style. */
SnailBackground snail_get_desktop_background (void);

/* Paints in device pixels on an image, which GTK can scroll and redraw without replaying it. */
cairo_t *snail_begin_pixels (GtkWidget *widget);
void snail_end_pixels (cairo_t *pixels, GtkWidget *widget, cairo_t *cr);

/* A status page's description is markup; this sets it to plain @text, which may be NULL. */
void snail_status_page_set_text (AdwStatusPage *page, const char *text);
