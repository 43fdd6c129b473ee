#include "snail-columns.h"

#include <string.h>

int
snail_count_columns (const char *text)
{
  int count = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (!g_unichar_iszerowidth (c))
        count += g_unichar_iswide (c) ? 2 : 1;
    }

  return count;
}

void
snail_append_padding (GString *out, const char *text, int width)
{
  g_string_append_printf (out, "%*s", MAX (width - snail_count_columns (text), 0), "");
}

char *
snail_make_printable (const char *text, const char *allowed)
{
  GString *plain = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (plain,
                               g_unichar_isprint (c) || strchr (allowed, *p) != NULL ? c : '?');
    }

  return g_string_free (plain, FALSE);
}
