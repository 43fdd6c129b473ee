#include "snail-normalize.h"

#include <string.h>

#define ESCAPE '\033'
#define DOS_END_OF_FILE '\032'
#define FULLWIDTH_OFFSET 0xfee0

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
    case 0xc828: /* Two no-break spaces of Windows-1252, read as CP949 */
    case 0x0080: /* The stray bytes 80 and FF, as Windows reads them in CP949 */
    case 0xf8f7:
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
snail_normalize (const char *text)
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

char *
snail_normalize_line_ends (const char *text)
{
  const char *start = g_str_has_prefix (text, SNAIL_BOM) ? text + strlen (SNAIL_BOM) : text;
  g_auto (GStrv) lines = g_strsplit (start, "\r\n", -1);

  return g_strdelimit (g_strjoinv ("\n", lines), "\r", '\n');
}

char *
snail_blank_controls (char *text)
{
  for (char *p = text; *p != '\0'; p++)
    if (g_ascii_iscntrl (*p) && *p != '\n')
      *p = ' ';

  return text;
}
