#include "snail-reader.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-error.h"

#define SNIFFED_BYTES 4096
#define ESCAPE '\033'
#define DOS_END_OF_FILE '\032'
#define FULLWIDTH_OFFSET 0xfee0

gboolean
snail_reader_check_size (gint64 n_bytes, GError **error)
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
snail_reader_decode (GBytes *bytes, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *text = NULL;

  if (!snail_reader_check_size ((gint64) size, error))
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

  return snail_reader_normalize (text);
}

/* Returns the plain stand-in for a character beyond ASCII, or 0 to drop it. */
static gunichar
simplify (gunichar c)
{
  switch (c)
    {
    case 0x0085: /* Next line */
    case 0x2028: /* Line separator */
    case 0x2029: /* Paragraph separator */
      return '\n';
    case 0x115f: /* Hangul fillers */
    case 0x1160:
    case 0x3164:
    case 0xffa0:
    case 0x2800: /* Blank Braille pattern */
      return ' ';
    case 0x2013: /* En dash */
    case 0x2212: /* Minus sign */
      return '-';
    default:
      break;
    }

  if (c >= FULLWIDTH_OFFSET + '!' && c <= FULLWIDTH_OFFSET + '~')
    return c - FULLWIDTH_OFFSET;
  if (g_unichar_isspace (c))
    return ' ';
  if (g_unichar_isdigit (c))
    return '0' + g_unichar_digit_value (c);
  if (g_unichar_type (c) == G_UNICODE_FORMAT || g_unichar_iszerowidth (c))
    return 0;
  return c;
}

/* Skips a terminal's color or cursor code: ESC [ parameters letter. */
static const char *
skip_escape (const char *p)
{
  if (*++p != '[')
    return p;

  p += 1 + strspn (p + 1, "0123456789;:?");
  return g_ascii_isalpha (*p) ? p + 1 : p;
}

char *
snail_reader_normalize (const char *text)
{
  /* No stand-in is longer than what it stands for. */
  char *plain = g_malloc (strlen (text) + 1);
  char *out = plain;
  const char *p = text;

  while (*p != '\0')
    {
      if ((guchar) *p >= 0x80)
        {
          gunichar c = simplify (g_utf8_get_char (p));

          if (c != 0)
            out += g_unichar_to_utf8 (c, out);
          p = g_utf8_next_char (p);
        }
      else if (*p == '\r')
        {
          /* Windows writes CR CR LF when text is converted twice. */
          p += strncmp (p, "\r\r\n", 3) == 0 ? 3 : 1 + (p[1] == '\n');
          *out++ = '\n';
        }
      else if (*p == ESCAPE)
        {
          p = skip_escape (p);
        }
      else if (*p == '\v' || *p == '\f')
        {
          *out++ = '\n';
          p++;
        }
      else if (*p == '\a' || *p == DOS_END_OF_FILE)
        {
          p++;
        }
      else
        {
          *out++ = *p++;
        }
    }

  *out = '\0';
  return plain;
}

gboolean
snail_line_next (SnailLine *line)
{
  if (*line->rest == '\0')
    return FALSE;

  line->start = line->rest;
  line->end = line->start + strcspn (line->start, "\n");
  line->rest = *line->end == '\n' ? line->end + 1 : line->end;
  line->number++;

  while (line->end > line->start && g_ascii_isspace (line->end[-1]))
    line->end--;

  return TRUE;
}

gboolean
snail_line_has_digit (const SnailLine *line)
{
  for (const char *p = line->start; p < line->end; p++)
    if (g_ascii_isdigit (*p))
      return TRUE;

  return FALSE;
}
