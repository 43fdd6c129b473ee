#include <string.h>

#include "snail-header-private.h"

/* The name of the variable that should have been printed, as in "#tc". */
static gboolean
is_placeholder (const char *p)
{
  gsize length = strspn (p, G_CSET_a_2_z G_CSET_A_2_Z "_");
  g_autofree char *name = g_ascii_strdown (p, (gssize) length);

  return strchr ("\n", p[length + strspn (p + length, " \t")]) != NULL &&
         (length <= 3 || strstr (name, "case") != NULL || strstr (name, "num") != NULL);
}

gboolean
snail_is_header (const char *p)
{
  const char *digits;
  const char *after;

  if (*p++ != '#')
    return FALSE;
  if (g_ascii_isdigit (p[*p == '-']))
    return TRUE;

  digits = p + strspn (p, " \t");
  if (!g_ascii_isdigit (*digits))
    return strchr ("{$%\n", *digits) != NULL || (digits == p && is_placeholder (p));

  after = digits + strspn (digits, G_CSET_DIGITS " ");
  return !g_unichar_isalpha (g_utf8_get_char (after)) && !g_str_has_prefix (after, "×");
}

const char *
snail_find_header (const char *start, const char *end)
{
  for (const char *p = start; p < end && (p = memchr (p, '#', end - p)) != NULL; p++)
    if (snail_is_header (p))
      return p;

  return NULL;
}

gboolean
snail_line_has_header (const SnailLine *line)
{
  const char *text = line->start + strspn (line->start, " \t");
  const char *header = snail_find_header (text, line->end);

  return header == text || (header != NULL && (g_ascii_strncasecmp (text, "case", 4) == 0 ||
                                               g_ascii_strncasecmp (text, "test", 4) == 0));
}
