#include "config.h"

#include "snail-locale.h"

#include <glib/gi18n.h>
#include <locale.h>

void
snail_locale_init (void)
{
  /* Set by `meson devenv`, so that an uninstalled build finds its translations. */
  const char *directory = g_getenv ("SNAIL_LOCALEDIR");

  setlocale (LC_ALL, "");

  /* The plain C locale would refuse a Hangul title and garble every quotation mark. */
  if (g_strcmp0 (setlocale (LC_CTYPE, NULL), "C") == 0)
    setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, directory != NULL ? directory : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
