#include "snail-file-encoding.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-normalize.h"

/* As PEP 263 has it. */
#define CODING_LINE "\\A(?:[ \\t\\f]*(?:#.*)?\\n)??[ \\t\\f]*#.*?coding[:=][ \\t]*([-\\w.]+)"

static const char *
find_line_end (const char *text)
{
  const char *end = strpbrk (text, "\r\n");

  if (end == NULL || *end == '\n')
    return "\n";
  return end[1] == '\n' ? "\r\n" : "\r";
}

SnailFileEncoding
snail_file_encoding_make (const char *charset, const char *text)
{
  return (SnailFileEncoding){ g_intern_static_string (charset), g_str_has_prefix (text, SNAIL_BOM),
                              find_line_end (text) };
}

/* Windows puts a look-alike in place of a character that does not fit, and reports nothing. */
static GBytes *
encode_exactly (const char *text, const char *charset)
{
  gsize size;
  char *data = g_convert (text, -1, charset, "UTF-8", NULL, &size, NULL);
  g_autoptr (GBytes) bytes = data != NULL ? g_bytes_new_take (data, size) : NULL;
  g_autofree char *read_back =
      data != NULL ? g_convert (data, (gssize) size, "UTF-8", charset, NULL, NULL, NULL) : NULL;

  return g_strcmp0 (read_back, text) == 0 ? g_steal_pointer (&bytes) : NULL;
}

static gboolean
name_misfit (const char *text, const char *charset, GError **error)
{
  int line = 1;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      g_autofree char *character = g_utf8_substring (p, 0, 1);
      g_autoptr (GBytes) bytes = (guchar) *p >= 0x80 ? encode_exactly (character, charset) : NULL;

      line += *p == '\n';
      if ((guchar) *p >= 0x80 && bytes == NULL)
        {
          g_set_error (error, G_CONVERT_ERROR, G_CONVERT_ERROR_ILLEGAL_SEQUENCE,
                       /* Translators: The last is an encoding, such as CP949. */
                       _ ("Line %d has “%s”, which %s cannot hold."), line, character, charset);
          return TRUE;
        }
    }

  return FALSE;
}

GBytes *
snail_file_encoding_encode (const SnailFileEncoding *self, const char *text, GError **error)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autofree char *joined = g_strjoinv (self->line_end, lines);
  g_autofree char *whole = g_strconcat (self->has_bom ? SNAIL_BOM : "", joined, NULL);
  GBytes *bytes = self->charset != NULL ? encode_exactly (whole, self->charset) : NULL;

  if (bytes == NULL && (self->charset == NULL || !name_misfit (text, self->charset, error)))
    g_set_error_literal (error, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION,
                         _ ("Snail cannot write the encoding that this file had."));

  return bytes;
}

const char *
snail_find_declared_charset (const char *text, int *start, int *end)
{
  g_autoptr (GRegex) regex = g_regex_new (CODING_LINE, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (GString) name = NULL;
  g_autoptr (GBytes) sample = NULL;
  int first, last;

  if (!g_regex_match (regex, text, 0, &match))
    return NULL;

  g_match_info_fetch_pos (match, 1, &first, &last);
  if (start != NULL)
    {
      *start = (int) g_utf8_strlen (text, first);
      *end = (int) g_utf8_strlen (text, last);
    }

  /* Python has more spellings than iconv. */
  name = g_string_ascii_up (g_string_new_len (text + first, last - first));
  g_strdelimit (name->str, "_", '-');
  g_string_replace (name, "MS949", "CP949", 1);
  g_string_replace (name, "LATIN-", "LATIN", 1);

  sample = encode_exactly ("#", name->str);
  return sample != NULL ? g_intern_string (name->str) : NULL;
}
