#include "snail-decode.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-error.h"

static const char *
choose_charset (const char *data)
{
  if (g_str_has_prefix (data, "\xff\xfe"))
    return "UTF-16LE";
  if (g_str_has_prefix (data, "\xfe\xff"))
    return "UTF-16BE";
  return g_utf8_validate (data, -1, NULL) ? "UTF-8" : "CP949";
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
  gsize size, length;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GString) raw = g_string_new_len (data, (gssize) size);
  const char *from = choose_charset (raw->str);
  g_autofree char *text = g_convert (raw->str, (gssize) size, "UTF-8", from, NULL, &length, NULL);

  if (charset != NULL)
    *charset = text != NULL ? from : NULL;

  if (text == NULL)
    {
      length = size;
      text = g_strdup (raw->str);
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
