#include "snail-decode.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-error.h"

static const char *
choose_charset (const char *data, gsize size)
{
  if (size >= 2 && memcmp (data, "\xff\xfe", 2) == 0)
    return "UTF-16LE";
  if (size >= 2 && memcmp (data, "\xfe\xff", 2) == 0)
    return "UTF-16BE";
  return g_utf8_validate_len (data, strnlen (data, size), NULL) ? "UTF-8" : "CP949";
}

/* On Windows, the clipboard's text ends in a zero byte. */
static gboolean
is_plain_text (const char *text, gsize length)
{
  for (const char *p = text; *p != '\0'; p++)
    if (g_ascii_iscntrl (*p) && strchr ("\a\t\n\v\f\r\032\033", *p) == NULL)
      return FALSE;

  return strlen (text) + 1 >= length;
}

char *
snail_decode (GBytes *bytes, const char **charset, GError **error)
{
  gsize size = g_bytes_get_size (bytes), length = size;
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  const char *from = choose_charset (data, size);
  g_autofree char *text = g_str_equal (from, "UTF-8")
                              ? g_strndup (data, size)
                              : g_convert (data, (gssize) size, "UTF-8", from, NULL, &length, NULL);

  if (charset != NULL)
    *charset = text != NULL ? from : NULL;

  if (text == NULL)
    {
      length = size;
      text = g_strndup (data, size);
      for (char *p = text; !g_utf8_validate (p, -1, (const char **) &p);)
        *p = ' ';
    }

  if (is_plain_text (text, length))
    return g_steal_pointer (&text);

  g_set_error_literal (
      error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_NOT_TEXT,
      _ ("This is not plain text, or it is UTF-16 without a byte-order mark; save it as UTF-8, or paste it instead"));
  return NULL;
}
