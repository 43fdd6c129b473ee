#include "snail-text-scale.h"

#include <math.h>

#define USUAL_DPI 96.0
#define USUAL_POINTS 11.0

/* How much larger text is than the sizes in the templates allow for. It is at least 1. */
static double
get_text_scale (void)
{
  g_autofree char *name = NULL;
  g_autoptr (PangoFontDescription) font = NULL;
  double points;
  int dpi;

  g_object_get (gtk_settings_get_default (), "gtk-font-name", &name, "gtk-xft-dpi", &dpi, NULL);
  font = pango_font_description_from_string (name);
  points = pango_units_to_double (pango_font_description_get_size (font));
  if (pango_font_description_get_size_is_absolute (font))
    return MAX (points * 72 / USUAL_DPI / USUAL_POINTS, 1);

  return MAX (pango_units_to_double (dpi) / USUAL_DPI, 1) * MAX (points / USUAL_POINTS, 1);
}

/* A length of 0 or less stands for the natural one. */
static int
scale_length (int length)
{
  return length > 0 ? (int) MIN (round (length * get_text_scale ()), G_MAXINT) : length;
}

static void
scale_panes (GtkWidget *widget) /* NOLINT(misc-no-recursion): a window is shallow. */
{
  if (GTK_IS_PANED (widget) && gtk_paned_get_position (GTK_PANED (widget)) > 0)
    gtk_paned_set_position (GTK_PANED (widget),
                            scale_length (gtk_paned_get_position (GTK_PANED (widget))));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    scale_panes (child);
}

void
snail_scale_to_text (GtkWindow *window)
{
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  gtk_window_set_default_size (window, scale_length (width), scale_length (height));
  scale_panes (GTK_WIDGET (window));
}

void
snail_restore_size (GtkWindow *window, GSettings *settings, const char *key)
{
  int width, height;

  g_settings_get (settings, key, "(ii)", &width, &height);
  gtk_window_set_default_size (window, MAX (width, -1), MAX (height, -1));
  snail_scale_to_text (window);
}

void
snail_store_size (GtkWindow *window, GSettings *settings, const char *key)
{
  double scale = get_text_scale ();
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (settings, key, "(ii)", (int) round (width / scale), (int) round (height / scale));
}

static gboolean
scale_match_cb (const GMatchInfo *match, GString *result, gpointer user_data)
{
  g_autofree char *digits = g_match_info_fetch (match, 0);

  g_string_append_printf (result, "%d", scale_length ((int) g_ascii_strtoll (digits, NULL, 10)));
  return FALSE;
}

static void
reload_cb (GtkCssProvider *provider)
{
  g_autoptr (GBytes) sheet = g_resources_lookup_data ("/snail/scaled.css", 0, NULL);
  g_autoptr (GRegex) pixels = g_regex_new ("\\d+(?=px)", 0, 0, NULL);
  g_autofree char *scaled = g_regex_replace_eval (pixels, g_bytes_get_data (sheet, NULL), -1, 0, 0,
                                                  scale_match_cb, NULL, NULL);

  gtk_css_provider_load_from_data (provider, scaled, -1);
}

void
snail_load_scaled_style (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  reload_cb (provider);
  g_signal_connect_object (gtk_settings_get_default (), "notify::gtk-font-name",
                           G_CALLBACK (reload_cb), provider, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_settings_get_default (), "notify::gtk-xft-dpi",
                           G_CALLBACK (reload_cb), provider, G_CONNECT_SWAPPED);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}
