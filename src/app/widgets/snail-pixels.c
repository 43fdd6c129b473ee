#include "snail-pixels.h"

#include "snail-cairo.h"

SnailBackground
snail_get_desktop_background (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ()) ? SNAIL_BACKGROUND_DARK
                                                                       : SNAIL_BACKGROUND_WHITE;
}

cairo_t *
snail_begin_pixels (GtkWidget *widget)
{
  int scale = gtk_widget_get_scale_factor (widget);
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, gtk_widget_get_width (widget) * scale,
                                  gtk_widget_get_height (widget) * scale);

  return cairo_create (image);
}

void
snail_end_pixels (cairo_t *pixels, GtkWidget *widget, cairo_t *cr)
{
  g_autoptr (cairo_surface_t) image = cairo_surface_reference (cairo_get_target (pixels));
  int scale = gtk_widget_get_scale_factor (widget);

  cairo_destroy (pixels);
  cairo_scale (cr, 1.0 / scale, 1.0 / scale);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
}
