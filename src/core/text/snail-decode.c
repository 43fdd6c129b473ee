#include "snail-decode.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-error.h"
#include "snail-normalize.h"

#define SNIFFED_BYTES 4096

gboolean
snail_limit_input_size (gint64 n_bytes, GError **error)
{
  if (n_bytes <= SNAIL_MAX_INPUT_BYTES)
    return TRUE;

  g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
               _ ("The text is larger than the limit of %d MiB"), SNAIL_MAX_INPUT_MIB);
  return FALSE;
}

static gboolean
starts_with (const char *data, gsize size, const char *mark, gsize mark_size)
{
  return size >= mark_size && memcmp (data, mark, mark_size) == 0;
}

/* Without a byte-order mark, the zero half of each digit and space gives UTF-16 away. */
static const char *
sniff_wide_encoding (const char *data, gsize size)
{
  gsize zeros[2] = { 0, 0 };
  gsize n_units = 0, n_with_zero = 0;

  if (starts_with (data, size, "\xff\xfe\0\0", 4))
    return "UTF-32LE";
  if (starts_with (data, size, "\0\0\xfe\xff", 4))
    return "UTF-32BE";
  if (starts_with (data, size, "\xff\xfe", 2))
    return "UTF-16LE";
  if (starts_with (data, size, "\xfe\xff", 2))
    return "UTF-16BE";

  /* "0" cannot vote: its bytes, swapped, are the ideographic space. */
  for (gsize i = 0; i + 1 < MIN (size, SNIFFED_BYTES); i += 2)
    {
      n_units++;
      n_with_zero += data[i] == '\0' || data[i + 1] == '\0';
      zeros[0] += data[i] == '\0' && data[i + 1] != '0';
      zeros[1] += data[i + 1] == '\0' && data[i] != '0';
    }

  /* A stray NUL from a C program is not enough. */
  if (5 * n_with_zero <= n_units)
    return NULL;
  return zeros[1] >= zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

static char *
convert (const char *data, gsize size, const char *encoding)
{
  gsize n_read = 0, n_written = 0;
  g_autofree char *text =
      g_convert (data, (gssize) size, "UTF-8", encoding, &n_read, &n_written, NULL);

  if (text == NULL || n_read != size || strlen (text) != n_written)
    return NULL;
  return g_steal_pointer (&text);
}

static char *
convert_to_utf8 (const char *data, gsize size)
{
  const char *wide = sniff_wide_encoding (data, size);
  char *text = NULL;

  if (wide != NULL)
    return convert (data, size, wide);
  if (g_utf8_validate_len (data, size, NULL))
    return g_strndup (data, size);

  /* Two Western no-break spaces also spell a rare Korean syllable. */
  if (g_strstr_len (data, (gssize) size, "\xa0\xa0") == NULL)
    text = convert (data, size, "CP949");

  return text != NULL ? text : convert (data, size, "WINDOWS-1252");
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
  g_autofree char *text = NULL;

  if (!snail_limit_input_size ((gint64) size, error))
    return NULL;
  if (size == 0)
    return g_strdup ("");

  text = convert_to_utf8 (data, size);
  if (text == NULL || looks_binary (text))
    {
      g_set_error_literal (
          error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_NOT_TEXT,
          _ ("This is not plain text; save it as a .txt file or paste it instead"));
      return NULL;
    }

  return snail_normalize (text);
}
