#include <math.h>
#include <string.h>

#include "snail-lexer-private.h"

#define HEX_DIGITS G_CSET_DIGITS "abcdef"
#define LETTERS G_CSET_a_2_z G_CSET_A_2_Z
#define MAX_ADDRESS_BYTES 80
#define MAX_DIGITS 18
#define MAX_EXACT_DOUBLE 1e15

/* The name of the variable that should have been printed, as in "#tc". */
static gboolean
is_placeholder (const char *p)
{
  gsize length = strspn (p, LETTERS "_");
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

static gboolean
is_word_character (const char *p)
{
  if ((guchar) *p < 0x80)
    return g_ascii_isalnum (*p) || *p == '_';
  return g_unichar_isalnum (g_utf8_get_char (p));
}

static gboolean
token_equals (const SnailToken *token, const char *word)
{
  gsize length = token->end - token->start;

  return length == strlen (word) && g_ascii_strncasecmp (token->start, word, length) == 0;
}

/* The subscripts of a declaration, as in "int a[3][3]", are part of its word. */
static const char *
skip_subscripts (const char *p)
{
  while (*p == '[')
    {
      const char *end = p + 1;

      while (g_ascii_isalnum (*end) || *end == '_')
        end++;
      if (*end != ']')
        break;
      p = end + 1;
    }

  return p;
}

static void
scan_word (SnailToken *token)
{
  const char *p = token->start + (*token->start == '-' || *token->start == '+');

  while (is_word_character (p) || *p == '.' || (*p == '/' && g_ascii_isalpha (p[1])))
    p = g_utf8_next_char (p);

  token->end = skip_subscripts (p);
  token->kind = SNAIL_TOKEN_WORD;

  if (*token->end == '(')
    {
      token->kind = SNAIL_TOKEN_CALL;
      token->end++;
    }
  else if (token_equals (token, "none") || token_equals (token, "null") ||
           token_equals (token, "nan") || token_equals (token, "_"))
    {
      token->kind = SNAIL_TOKEN_BLANK;
    }
}

static const char *
skip_exponent (const char *p)
{
  const char *digits;

  if (*p != 'e' && *p != 'E')
    return p;

  digits = p + 1 + (p[1] == '+' || p[1] == '-');
  return g_ascii_isdigit (*digits) ? digits + strspn (digits, G_CSET_DIGITS) : p;
}

/* NumPy prints whole numbers as "7." or "7.000e+00". */
static void
scan_number (SnailToken *token)
{
  const char *digits = token->start + !g_ascii_isdigit (*token->start);
  const char *point = digits + strspn (digits, G_CSET_DIGITS);
  const char *exponent = *point == '.' ? point + 1 + strspn (point + 1, G_CSET_DIGITS) : point;
  gboolean is_whole = point - digits <= MAX_DIGITS;

  token->end = skip_exponent (exponent);
  if (is_word_character (token->end))
    {
      scan_word (token);
      return;
    }

  token->value = 0;
  if (token->end > exponent)
    {
      double value = g_ascii_strtod (digits, NULL);

      is_whole = value == floor (value) && value < MAX_EXACT_DOUBLE;
      token->value = is_whole ? (gint64) value : 0;
    }
  else if (is_whole)
    {
      is_whole = exponent == point || point + 1 + strspn (point + 1, "0") == exponent;
      token->value = g_ascii_strtoll (digits, NULL, 10);
    }

  if (*token->start == '-')
    token->value = -token->value;

  token->kind = is_whole ? SNAIL_TOKEN_NUMBER : SNAIL_TOKEN_ODD_NUMBER;
  token->is_plain = token->end == point && *token->start != '+' &&
                    (*digits != '0' || token->end == token->start + 1);
}

/* A LaTeX command and its arguments, such as "\begin{tabular}{cc}". */
static const char *
skip_command (const char *p, const char *limit)
{
  while (g_ascii_isalpha (*p))
    p++;

  while (p < limit && *p == '{')
    {
      const char *close = memchr (p, '}', limit - p);

      p = close != NULL ? close + 1 : limit;
    }

  return p;
}

static gboolean
is_punctuation (const char *p)
{
  gunichar c = g_utf8_get_char (p);
  gboolean draws_box = c >= 0x2500 && c <= 0x257f;

  return draws_box || strchr (",;:|&\t\"'`$*=\\", *p) != NULL || strncmp (p, "//", 2) == 0;
}

/* Java's "[I@1b6d3586", or Python's "<map object at 0x7f3a>". Returns its end, or NULL. */
static const char *
skip_address (const char *p, const char *limit)
{
  if (p[0] == '[' && g_ascii_isupper (p[1]))
    {
      p += 1 + strspn (p + 1, LETTERS ".;");
      return *p == '@' ? p + 1 + strspn (p + 1, HEX_DIGITS) : NULL;
    }

  if (p[0] == '<' && g_ascii_islower (p[1]))
    {
      p = g_strstr_len (p, (gssize) MIN (limit - p, MAX_ADDRESS_BYTES), " at 0x");
      return p != NULL ? p + strcspn (p, "\n,]") : NULL;
    }

  return NULL;
}

static void
scan_symbol (SnailToken *token, const char *limit)
{
  const char *p = token->start;
  const char *address_end = skip_address (p, limit);

  token->kind = is_punctuation (p) ? SNAIL_TOKEN_PUNCTUATION : SNAIL_TOKEN_SYMBOL;
  token->end = g_utf8_next_char (p);

  if (address_end != NULL)
    {
      token->kind = SNAIL_TOKEN_ADDRESS;
      token->end = address_end;
    }
  else if (*p == '#' && g_ascii_isupper (p[1]) && !snail_is_header (p))
    {
      token->kind = SNAIL_TOKEN_ODD_NUMBER;
      token->end = p + 1 + strspn (p + 1, LETTERS "/0!?");
    }
  else if (strchr ("[{(", *p) != NULL)
    {
      token->kind = SNAIL_TOKEN_OPEN;
    }
  else if (strchr ("]})", *p) != NULL)
    {
      token->kind = SNAIL_TOKEN_CLOSE;
    }
  else if (*p == '.')
    {
      token->end = p + strspn (p, ".");
      token->kind = token->end == p + 1 ? SNAIL_TOKEN_BLANK : SNAIL_TOKEN_ELLIPSIS;
    }
  else if (*p == '\\')
    {
      token->end = skip_command (p + 1, limit);
    }
  else if (*p == '/' && p[1] == '/')
    {
      token->end = limit;
    }
}

gboolean
snail_token_next (SnailToken *token, const char *limit)
{
  const char *p = token->end;

  while (p < limit && *p == ' ')
    p++;
  if (p >= limit)
    return FALSE;

  token->start = p;
  if (g_ascii_isdigit (*p) || ((*p == '-' || *p == '+') && g_ascii_isdigit (p[1])))
    scan_number (token);
  else if (is_word_character (p))
    scan_word (token);
  else
    scan_symbol (token, limit);

  return TRUE;
}

void
snail_token_add_to_answer (const SnailToken *token, SnailAnswer *answer, gint64 line)
{
  answer->n_addresses += token->kind == SNAIL_TOKEN_ADDRESS;

  if (token->kind == SNAIL_TOKEN_NUMBER)
    snail_answer_add (answer, token->value, line);
  else if (token->kind == SNAIL_TOKEN_BLANK)
    snail_answer_add (answer, SNAIL_ANSWER_BLANK, line);
  else
    snail_answer_add_oddity (answer, token->start, token->end - token->start, line);
}

SnailLineKind
snail_line_classify (const SnailLine *line)
{
  gint64 n_cells = 0, n_words = 0;
  gboolean has_digit = snail_line_has_digit (line);
  gboolean in_list = FALSE;
  gboolean has_stranger = FALSE;

  for (SnailToken token = SNAIL_TOKEN_INIT (line->start); snail_token_next (&token, line->end);)
    {
      gboolean is_word =
          token.kind == SNAIL_TOKEN_WORD || (token.kind == SNAIL_TOKEN_CALL && !in_list);

      /* What comes before a list, such as "grid = array(", only introduces it. */
      if (token.kind == SNAIL_TOKEN_OPEN && *token.start != '(' && n_cells == 0)
        in_list = TRUE;

      has_stranger = has_stranger ||
                     (token.kind == SNAIL_TOKEN_SYMBOL && strchr ("-+~", *token.start) == NULL);
      n_words += is_word;
      n_cells += snail_token_is_cell (&token);
    }

  if (n_words == 0 && (n_cells > 0 || !has_stranger))
    return n_cells > 0 ? SNAIL_LINE_DATA : SNAIL_LINE_RULE;
  if (n_cells == 0 || !has_digit)
    return SNAIL_LINE_WORDS;
  return n_words >= n_cells && !in_list ? SNAIL_LINE_PROSE : SNAIL_LINE_DATA;
}
