#include "snail-widgets.h"

#include <glib/gi18n.h>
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

void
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
}

GtkStringList *
snail_combo_row_set_choices (AdwComboRow *row, const SnailChoice *choices)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  for (const SnailChoice *choice = choices; choice->name != NULL; choice++)
    gtk_string_list_append (labels, _ (choice->label));

  adw_combo_row_set_model (row, G_LIST_MODEL (labels));
  return GTK_STRING_LIST (adw_combo_row_get_model (row));
}

void
snail_set_accessible_label (gpointer widget, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

static void
mend_button_name (GtkWidget *button)
{
  GtkWidget *owner = button;

  if (GTK_IS_BUTTON (button) && gtk_button_get_use_underline (GTK_BUTTON (button)) &&
      gtk_button_get_label (GTK_BUTTON (button)) != NULL)
    {
      gtk_accessible_reset_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL);
      return;
    }

  if (gtk_widget_get_tooltip_text (owner) == NULL)
    owner = gtk_widget_get_parent (button);
  if ((GTK_IS_MENU_BUTTON (owner) || ADW_IS_SPLIT_BUTTON (owner)) &&
      gtk_widget_get_tooltip_text (owner) != NULL)
    snail_set_accessible_label (button, gtk_widget_get_tooltip_text (owner));
}

void
snail_mend_button_names (gpointer root)
{
  g_autoptr (GQueue) queue = g_queue_new ();

  for (GtkWidget *widget = root; widget != NULL; widget = g_queue_pop_head (queue))
    {
      if (GTK_IS_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget))
        mend_button_name (widget);

      for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        g_queue_push_tail (queue, child);
    }
}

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

void
snail_status_page_set_text (AdwStatusPage *page, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text != NULL ? text : "", -1);

  adw_status_page_set_description (page, markup);
}
