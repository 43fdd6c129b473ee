/* Values that people type. Errors name the value and what would be accepted; callers add the
 * place. All text is UTF-8.
 */

#pragma once

#include <glib.h>

gboolean
snail_parse_integer (const char *text, gint64 min, gint64 max, gint64 *value, GError **error);

/* Also takes thousands separators, which are safe only where one number is expected. */
gboolean snail_parse_grouped_integer (const char *text,
                                      gint64 min,
                                      gint64 max,
                                      gint64 *value,
                                      GError **error);

/* For a whole word within a string that snail_normalize () has been over. */
gboolean snail_parse_word (const char *word,
                           gsize length,
                           gint64 min,
                           gint64 max,
                           gint64 *value,
                           GError **error);

/* Reads "A" or "AxB", also with X or ×. A single number stands for both. */
gboolean snail_parse_pair (const char *text,
                           gint64 min,
                           gint64 max,
                           gint64 *first,
                           gint64 *second,
                           GError **error);
