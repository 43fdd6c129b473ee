/* AdwAboutWindow is deprecated in later versions of libadwaita, so only this file knows of it. */

#include "config.h"

#include "snail-about.h"

#include <adwaita.h>
#include <glib/gi18n.h>

void
snail_show_about (GtkWindow *parent)
{
  adw_show_about_window (parent, "application-name", _ ("Snail"), "application-icon", "snail",
                         "version", PACKAGE_VERSION, "comments",
                         _ ("Draw, explain and check the snail-number spiral"), "developer-name",
                         _ ("The Snail contributors"), "license-type", GTK_LICENSE_MIT_X11, NULL);
}
