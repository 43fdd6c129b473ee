/* AdwAboutWindow is deprecated in later versions of libadwaita, so only this file knows of it. */

#include "config.h"

#include "snail-about.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "snail-text-scale.h"

void
snail_show_about (GtkWindow *parent)
{
  GtkWindow *about =
      g_object_new (ADW_TYPE_ABOUT_WINDOW, "transient-for", parent, "application-name", _ ("Snail"),
                    "application-icon", "snail", "version", PACKAGE_VERSION, "comments",
                    _ ("Draw, explain and check the snail-number spiral"), "developer-name",
                    _ ("The Snail contributors"), "license-type", GTK_LICENSE_MIT_X11, NULL);

  snail_scale_to_text (about);
  gtk_window_present (about);
}
