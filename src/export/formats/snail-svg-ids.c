#include "snail-svg-ids.h"

#include <string.h>

/* The zeros give way to the start of the file's checksum. */
#define PREFIX "s00000000-"
#define N_DIGITS 8

static gboolean
rename_cb (const GMatchInfo *match, GString *result, gpointer user_data)
{
  GHashTable *numbers = user_data;
  g_autofree char *lead = g_match_info_fetch (match, 1);
  g_autofree char *id = g_match_info_fetch (match, 2);
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (numbers, id));

  if (number == 0)
    {
      number = g_hash_table_size (numbers) + 1;
      g_hash_table_insert (numbers, g_steal_pointer (&id), GUINT_TO_POINTER (number));
    }

  g_string_append_printf (result, "%s" PREFIX "%u", lead, number);
  return FALSE;
}

char *
snail_svg_rename_ids (const char *svg, gsize length)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("( id=\"|href=\"#|url\\(#)([\\w-]+)", G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  char *renamed =
      g_regex_replace_eval (regex, svg, (gssize) length, 0, 0, rename_cb, numbers, NULL);
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_MD5, renamed, -1);

  /* Not strstr (), which measures the whole rest each time under a sanitizer. */
  for (char *p = renamed; *p != '\0'; p++)
    if (*p == PREFIX[0] && strncmp (p, PREFIX, strlen (PREFIX)) == 0)
      memcpy (p + 1, checksum, N_DIGITS);

  return renamed;
}
