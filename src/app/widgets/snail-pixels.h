/* What the drawing areas share, to show a picture sharply at any scale. */

#pragma once

#include <adwaita.h>

#include "snail-figure.h"

/* The background that suits the desktop's style. */
SnailBackground snail_get_desktop_background (void);

/* Paints in device pixels on an image, which GTK can redraw without replaying it. */
cairo_t *snail_begin_pixels (GtkWidget *widget);
void snail_end_pixels (cairo_t *pixels, GtkWidget *widget, cairo_t *cr);
