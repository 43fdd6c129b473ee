#include "config.h"

#include "snail-locale.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <locale.h>
#include <string.h>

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

SnailGrouped
snail_group_digits (gint64 number)
{
  /* Translators: This separates groups of three digits, as in 1,000,000. */
  const char *separator = C_ ("thousands separator", ",");
  SnailGrouped grouped = { "" };
  char digits[24];
  int length = g_snprintf (digits, sizeof digits, "%" PRId64, number);

  for (int i = 0; i < length; i++)
    {
      const char digit[] = { digits[i], '\0' };

      if (i > 0 && digits[i - 1] != '-' && (length - i) % 3 == 0)
        g_strlcat (grouped.text, separator, sizeof grouped.text);
      g_strlcat (grouped.text, digit, sizeof grouped.text);
    }

  return grouped;
}
