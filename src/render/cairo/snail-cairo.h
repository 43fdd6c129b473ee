/* cairo, with Snail's colors and GLib's automatic clean-up. */

#pragma once

#include <cairo.h>

#include "snail-color.h"

static inline void
snail_set_color (cairo_t *cr, SnailColor color)
{
  cairo_set_source_rgb (cr, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                        (color & 0xff) / 255.0);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
