#include "snail-parse.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-error.h"
#include "snail-grouping.h"
#include "snail-normalize.h"

gboolean
snail_parse_word (const char *word,
                  gsize length,
                  gint64 min,
                  gint64 max,
                  gint64 *value,
                  GError **error)
{
  g_autofree char *excerpt = NULL;
  char *end;

  /* A word ends at a blank, so the scan stays inside it. Overflow saturates, past every limit. */
  gint64 scanned = g_ascii_strtoll (word, &end, 10);
  gboolean is_integer = length > 0 && end == word + length;

  if (is_integer && scanned >= min && scanned <= max)
    {
      *value = scanned;
      return TRUE;
    }

  excerpt = snail_excerpt (word, (gssize) length);
  if (is_integer)
    g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
                 _ ("“%s” is out of range; use a number from %s to %s"), excerpt,
                 snail_group_digits (min).text, snail_group_digits (max).text);
  else if (length == 0)
    g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
                 _ ("The number is missing; use one from %s to %s"), snail_group_digits (min).text,
                 snail_group_digits (max).text);
  else
    g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
                 _ ("“%s” is not a whole number; use one from %s to %s"), excerpt,
                 snail_group_digits (min).text, snail_group_digits (max).text);
  return FALSE;
}

gboolean
snail_parse_integer (const char *text, gint64 min, gint64 max, gint64 *value, GError **error)
{
  g_autofree char *word = g_strstrip (snail_normalize (text));

  return snail_parse_word (word, strlen (word), min, max, value, error);
}

gboolean
snail_parse_grouped_integer (const char *text,
                             gint64 min,
                             gint64 max,
                             gint64 *value,
                             GError **error)
{
  g_autofree char *plain = g_strstrip (snail_normalize (text));
  g_autoptr (GString) word = g_string_new (plain);

  if (g_regex_match_simple ("^[-+]?[1-9][0-9]{0,2}([, ][0-9]{3})+$", plain, 0, 0))
    {
      g_string_replace (word, ",", "", 0);
      g_string_replace (word, " ", "", 0);
    }

  return snail_parse_word (word->str, word->len, min, max, value, error);
}

gboolean
snail_parse_pair (const char *text,
                  gint64 min,
                  gint64 max,
                  gint64 *first,
                  gint64 *second,
                  GError **error)
{
  g_autofree char *plain = snail_normalize (text);
  g_autoptr (GString) pair = g_string_new (plain);
  g_auto (GStrv) halves = NULL;

  g_string_replace (pair, "×", "x", 0);
  halves = g_strsplit_set (pair->str, "xX", 0);

  if (g_strv_length (halves) == 2 && strpbrk (halves[0], "0123456789") != NULL &&
      strpbrk (halves[1], "0123456789") != NULL)
    return snail_parse_integer (halves[0], min, max, first, error) &&
           snail_parse_integer (halves[1], min, max, second, error);

  if (g_strv_length (halves) > 1)
    {
      g_autofree char *excerpt = snail_excerpt (plain, -1);

      g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
                   _ ("“%s” is not a size; write one number, or two with an x between them"),
                   excerpt);
      return FALSE;
    }

  if (!snail_parse_integer (plain, min, max, first, error))
    return FALSE;

  *second = *first;
  return TRUE;
}
