#include "snail-grouping.h"

#include <glib/gi18n.h>
#include <inttypes.h>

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
