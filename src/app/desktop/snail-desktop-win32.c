#include <adwaita.h>
#include <gdk/win32/gdkwin32.h>
#include <string.h>
#include <windows.h>

#include "snail-desktop.h"

/* GDK offers such a type as the clipboard format of that name. */
#define FORMAT(name) "application/x.windows." name

#define THEME_KEY L"Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize"

#define HTML_HEADER                                                                                \
  "Version:0.9\r\nStartHTML:%010d\r\nEndHTML:%010d\r\nStartFragment:%010d\r\nEndFragment:%010d\r\n"
#define HTML_OPENING "<html><body>\r\n<!--StartFragment-->"
#define HTML_CLOSING "<!--EndFragment-->\r\n</body></html>"

static GdkPixbuf *
flatten (GVariant *picture, GError **error)
{
  g_autoptr (GVariant) png = g_variant_get_child_value (picture, 0);
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (png);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GdkPixbuf) pixels = gdk_pixbuf_new_from_stream (stream, NULL, error);
  SnailColor paper;

  if (pixels == NULL || !gdk_pixbuf_get_has_alpha (pixels))
    return g_steal_pointer (&pixels);

  g_variant_get_child (picture, 1, "u", &paper);
  return gdk_pixbuf_composite_color_simple (pixels, gdk_pixbuf_get_width (pixels),
                                            gdk_pixbuf_get_height (pixels), GDK_INTERP_NEAREST,
                                            G_MAXUINT8, 1, paper, paper);
}

/* GdkPixbuf leaves the resolution out, and then a program takes the screen's. */
static void
set_resolution (char *bitmap, int pixels_per_inch)
{
  BITMAPINFOHEADER header;

  memcpy (&header, bitmap + sizeof (BITMAPFILEHEADER), sizeof header);
  header.biXPelsPerMeter = header.biYPelsPerMeter = MulDiv (pixels_per_inch, 10000, 254);
  memcpy (bitmap + sizeof (BITMAPFILEHEADER), &header, sizeof header);
}

static gboolean
write_bitmap (GVariant *picture, GOutputStream *stream, GError **error)
{
  g_autoptr (GdkPixbuf) pixels = flatten (picture, error);
  g_autofree char *bitmap = NULL;
  int resolution;
  gsize size;

  if (pixels == NULL || !gdk_pixbuf_save_to_buffer (pixels, &bitmap, &size, "bmp", error, NULL))
    return FALSE;

  g_variant_get_child (picture, 2, "i", &resolution);
  set_resolution (bitmap, resolution);
  return g_output_stream_write_all (stream, bitmap, size, NULL, NULL, error);
}

/* GDK makes CF_DIB of this. A bitmap is large, so it waits until a program asks for it. */
static void
serialize_bitmap (GdkContentSerializer *serializer)
{
  GError *error = NULL;

  if (write_bitmap (g_value_get_variant (gdk_content_serializer_get_value (serializer)),
                    gdk_content_serializer_get_output_stream (serializer), &error))
    gdk_content_serializer_return_success (serializer);
  else
    gdk_content_serializer_return_error (
        serializer,
        error != NULL ? error
                      : g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NO_SPACE, g_strerror (ENOMEM)));
}

void
snail_desktop_init (void)
{
  /* The canvas is drawn with cairo anyway, and a lecture hall's graphics driver may be anything. */
  g_setenv ("GSK_RENDERER", "cairo", FALSE);

  /* GLib would start a bus to find another instance. Here each start has a window of its own. */
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);

  gdk_content_register_serializer (G_TYPE_VARIANT, "image/bmp", serialize_bitmap, NULL, NULL);
}

static void
update_style (void)
{
  DWORD is_light = TRUE;

  RegGetValueW (HKEY_CURRENT_USER, THEME_KEY, L"AppsUseLightTheme", RRF_RT_REG_DWORD, NULL,
                &is_light, &(DWORD){ sizeof is_light });
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      is_light ? ADW_COLOR_SCHEME_DEFAULT
                                               : ADW_COLOR_SCHEME_PREFER_DARK);
}

static GdkWin32MessageFilterReturn
message_cb (GdkWin32Display *display, MSG *message, int *result, gpointer user_data)
{
  if (message->message == WM_SETTINGCHANGE)
    update_style ();

  return GDK_WIN32_MESSAGE_FILTER_CONTINUE;
}

void
snail_desktop_follow_style (void)
{
  /* Windows asks for fully hinted letters, whose tops fall outside their unhinted boxes. */
  g_object_set (gtk_settings_get_default (), "gtk-hint-font-metrics", TRUE, NULL);

  update_style ();
  gdk_win32_display_add_filter (GDK_WIN32_DISPLAY (gdk_display_get_default ()), message_cb, NULL);
}

/* Windows gives a key to the window's input method first, wherever the focus is. */
void
snail_desktop_set_typing (GtkWindow *window, gboolean is_typing)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  if (surface != NULL)
    ImmAssociateContextEx (gdk_win32_surface_get_handle (surface), NULL,
                           is_typing ? IACE_DEFAULT : 0);
}

GdkContentProvider *
snail_desktop_offer_picture (GBytes *png, SnailColor paper, int resolution)
{
  GVariant *picture =
      g_variant_new ("(@ayui)", g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, png, TRUE),
                     paper, resolution);

  return gdk_content_provider_new_union (
      (GdkContentProvider *[]){ gdk_content_provider_new_for_bytes ("image/png", png),
                                gdk_content_provider_new_typed (G_TYPE_VARIANT, picture) },
      2);
}

/* Programs read both of these formats up to a zero byte. */
static GdkContentProvider *
offer_string (const char *type, char *owned_text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (owned_text, strlen (owned_text) + 1);

  return gdk_content_provider_new_for_bytes (type, bytes);
}

static char *
dup_text (GBytes *bytes)
{
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static char *
wrap_html (GBytes *html)
{
  g_autofree char *fragment = dup_text (html);
  g_autofree char *header = g_strdup_printf (HTML_HEADER, 0, 0, 0, 0);
  int start = (int) strlen (header);
  int fragment_start = start + (int) strlen (HTML_OPENING);
  int fragment_end = fragment_start + (int) strlen (fragment);

  return g_strdup_printf (HTML_HEADER HTML_OPENING "%s" HTML_CLOSING, start,
                          fragment_end + (int) strlen (HTML_CLOSING), fragment_start, fragment_end,
                          fragment);
}

GdkContentProvider *
snail_desktop_offer_html (GBytes *html)
{
  return offer_string (FORMAT ("HTML Format"), wrap_html (html));
}

GdkContentProvider *
snail_desktop_offer_rtf (GBytes *rtf)
{
  return offer_string (FORMAT ("Rich Text Format"), dup_text (rtf));
}

gboolean
snail_desktop_may_double_extension (void)
{
  return TRUE;
}

/* GTK 4.8 inhibits nothing here. The state to go back to serves as the cookie. */
guint
snail_desktop_keep_awake (GtkWindow *window, const char *reason)
{
  return SetThreadExecutionState (ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED) |
         ES_CONTINUOUS;
}

void
snail_desktop_let_sleep (guint cookie)
{
  SetThreadExecutionState (cookie);
}

static GdkWin32MessageFilterReturn
refuse_logout_cb (GdkWin32Display *display, MSG *message, int *answer, gpointer handle)
{
  if (message->message != WM_QUERYENDSESSION || message->hwnd != handle)
    return GDK_WIN32_MESSAGE_FILTER_CONTINUE;

  *answer = FALSE;
  return GDK_WIN32_MESSAGE_FILTER_REMOVE;
}

static HWND
get_handle (GtkWindow *window)
{
  return gdk_win32_surface_get_handle (gtk_native_get_surface (GTK_NATIVE (window)));
}

/* Nor does it inhibit this. Windows shows the reason only for a window that also refuses. */
guint
snail_desktop_hold_logout (GtkWindow *window, const char *reason)
{
  g_autofree gunichar2 *wide = g_utf8_to_utf16 (reason, -1, NULL, NULL, NULL);

  ShutdownBlockReasonCreate (get_handle (window), wide);
  gdk_win32_display_add_filter (GDK_WIN32_DISPLAY (gdk_display_get_default ()), refuse_logout_cb,
                                get_handle (window));
  return 1;
}

void
snail_desktop_allow_logout (GtkWindow *window, guint cookie)
{
  gdk_win32_display_remove_filter (GDK_WIN32_DISPLAY (gdk_display_get_default ()), refuse_logout_cb,
                                   get_handle (window));
  ShutdownBlockReasonDestroy (get_handle (window));
}
