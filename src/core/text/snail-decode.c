#include "snail-decode.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-error.h"
#include "snail-normalize.h"

gboolean
snail_limit_input_size (gint64 n_bytes, GError **error)
{
  if (n_bytes <= SNAIL_MAX_INPUT_BYTES)
    return TRUE;

  g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
               _ ("The text is larger than the limit of %d MiB"), SNAIL_MAX_INPUT_MIB);
  return FALSE;
}

static GString *
follow_byte_order_mark (const char *data, gsize size)
{
  g_autofree char *converted = NULL;

  if (size < 2 || (memcmp (data, "\xff\xfe", 2) != 0 && memcmp (data, "\xfe\xff", 2) != 0))
    return g_string_new_len (data, (gssize) size);

  converted = g_convert (data, (gssize) size, "UTF-8", "UTF-16", NULL, &size, NULL);
  return converted != NULL ? g_string_new_len (converted, (gssize) size) : NULL;
}

/* Unmarked UTF-16 of plain ASCII has a zero in every other byte. With any other character in it,
 * half of that character could pass for a digit. */
static gboolean
drop_zero_bytes (GString *text)
{
  gsize first = text->str[0] == '\0';
  gsize length = 0;

  /* On Windows, the clipboard's text ends in one. */
  if (strlen (text->str) + 1 >= text->len)
    {
      g_string_truncate (text, strlen (text->str));
      return TRUE;
    }

  for (gsize i = first; i < text->len; i += 2)
    {
      if (text->str[i] == '\0' || (guchar) text->str[i] >= 0x80 || text->str[i + 1] != '\0')
        return FALSE;
      text->str[length++] = text->str[i];
    }

  g_string_truncate (text, length);
  return length > 0;
}

static gboolean
is_within (char byte, guchar first, guchar last)
{
  return (guchar) byte >= first && (guchar) byte <= last;
}

/* Only ASCII carries data, so what is not UTF-8 becomes blanks. CP949 has two exceptions: its
 * full-width digits would be lost, and its words would hide a prompt that a judge fails. */
static gboolean
blank_invalid_bytes (GString *text)
{
  char *p = text->str;

  while (!g_utf8_validate_len (p, text->str + text->len - p, (const char **) &p))
    {
      gboolean is_pair = is_within (p[0], 0xa1, 0xc8) && is_within (p[1], 0xa1, 0xfe);

      if (p[0] == '\xa3' && is_within (p[1], 0xb0, 0xb9))
        return FALSE;

      memset (p, is_pair && is_within (p[0], 0xb0, 0xc8) ? '?' : ' ', is_pair ? 2 : 1);
    }

  return TRUE;
}

static gboolean
looks_binary (const char *text)
{
  for (const char *p = text; *p != '\0'; p++)
    if (g_ascii_iscntrl (*p) && strchr ("\a\t\n\v\f\r\032\033", *p) == NULL)
      return TRUE;

  return FALSE;
}

char *
snail_decode (GBytes *bytes, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GString) text = NULL;

  if (!snail_limit_input_size ((gint64) size, error))
    return NULL;

  text = follow_byte_order_mark (data, size);
  if (text == NULL || !drop_zero_bytes (text) || !blank_invalid_bytes (text) ||
      looks_binary (text->str))
    {
      g_set_error_literal (
          error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_NOT_TEXT,
          _ ("This is not plain text in UTF-8; save it as UTF-8, or paste it instead"));
      return NULL;
    }

  return snail_normalize (text->str);
}

char *
snail_decode_source (GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GString) text = follow_byte_order_mark (data, size);
  g_autofree char *korean = NULL;

  if (text == NULL || !drop_zero_bytes (text) || looks_binary (text->str))
    return NULL;

  g_string_replace (text, "\r\n", "\n", 0);
  g_string_replace (text, "\r", "\n", 0);
  if (!g_utf8_validate (text->str, -1, NULL))
    korean = g_convert (text->str, -1, "UTF-8", "CP949", NULL, NULL, NULL);

  return korean != NULL
             ? g_steal_pointer (&korean)
             : g_utf8_make_valid (
                   text->str + (g_str_has_prefix (text->str, "\uFEFF") ? strlen ("\uFEFF") : 0),
                   -1);
}
