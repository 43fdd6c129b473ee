#include "snail-error.h"

#include <string.h>

#define EXCERPT_CHARACTERS 40
#define UTF8_MAX_BYTES 4
#define REPLACEMENT_CHARACTER 0xfffd

G_DEFINE_QUARK (SnailInputError, snail_input_error)

char *
snail_replace_noncharacters (const char *text)
{
  GString *replaced = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      gboolean is_noncharacter = (c >= 0xfdd0 && c <= 0xfdef) || (c & 0xfffe) == 0xfffe;

      g_string_append_unichar (replaced, is_noncharacter ? REPLACEMENT_CHARACTER : c);
    }

  return g_string_free (replaced, FALSE);
}

char *
snail_excerpt (const char *text, gssize length)
{
  gsize size = length < 0 ? strlen (text) : (gsize) length;
  gsize enough = (gsize) (EXCERPT_CHARACTERS + 1) * UTF8_MAX_BYTES;
  g_autofree char *valid = g_utf8_make_valid (text, (gssize) MIN (size, enough));
  g_autoptr (GString) excerpt = g_string_new (NULL);
  const char *p = valid;

  for (int i = 0; *p != '\0' && i < EXCERPT_CHARACTERS; i++, p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (excerpt, g_unichar_iscntrl (c) ? ' ' : c);
    }
  if (*p != '\0')
    g_string_append (excerpt, "…");

  return snail_replace_noncharacters (excerpt->str);
}
