#include "snail-stored-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-error.h"
#include "snail-option.h"
#include "snail-parse.h"

#define VERSION_KEY "version"

/* A new key needs no new version. Only a change to what a stored key means does. */
#define VERSION 1

/* Several times what full lists of numbers take. */
#define MAX_TEXT_MIB 1

char *
snail_stored_text_write (const SnailFigure *self)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, SNAIL_FIGURE_GROUP, VERSION_KEY, VERSION);

  for (const SnailOption *option = snail_options; option->name != NULL; option++)
    {
      g_autofree char *text = snail_option_format (option, self);

      g_key_file_set_string (file, SNAIL_FIGURE_GROUP, option->name, text);
    }

  return g_key_file_to_data (file, NULL, NULL);
}

static gboolean
refuse_damaged (GError **error)
{
  g_set_error_literal (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
                       _ ("The options stored in this picture are damaged"));
  return FALSE;
}

/* Returns NULL if the value is missing or is not text. No option ends in a space. */
static char *
get_value (GKeyFile *file, const char *key)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *value = g_key_file_get_string (file, SNAIL_FIGURE_GROUP, key, &error);

  return error == NULL ? g_strchomp (g_steal_pointer (&value)) : NULL;
}

static gboolean
check_version (GKeyFile *file, GError **error)
{
  g_autofree char *text = get_value (file, VERSION_KEY);
  gint64 version;

  if (text == NULL || !snail_parse_integer (text, 1, G_MAXINT, &version, NULL))
    return refuse_damaged (error);
  if (version <= VERSION)
    return TRUE;

  g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
               _ ("A newer Snail made this picture (format version %d); update Snail to open it"),
               (int) version);
  return FALSE;
}

static gboolean
read_option (GKeyFile *file, const SnailOption *option, SnailFigure *figure, GError **error)
{
  g_autofree char *text = get_value (file, option->name);
  g_autofree char *place = NULL;

  if (text == NULL)
    return refuse_damaged (error);
  if (snail_option_parse (option, figure, text, error))
    return TRUE;

  /* Translators: the key of an option, before what is wrong with its value. */
  place = g_strdup_printf (_ ("Stored option “%s”"), option->name);
  g_prefix_error (error, "%s: ", place);
  return FALSE;
}

static char *
describe_unknown (GKeyFile *file)
{
  g_auto (GStrv) keys = g_key_file_get_keys (file, SNAIL_FIGURE_GROUP, NULL, NULL);
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *excerpt = NULL;

  for (char **key = keys; *key != NULL; key++)
    if (!g_str_equal (*key, VERSION_KEY) && snail_option_find (*key) == NULL)
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", *key);

  for (char **group = groups; *group != NULL; group++)
    if (!g_str_equal (*group, SNAIL_FIGURE_GROUP))
      g_string_append_printf (names, "%s[%s]", names->len > 0 ? ", " : "", *group);

  if (names->len == 0)
    return NULL;

  excerpt = snail_excerpt (names->str, -1);
  return g_strdup_printf (_ ("Skipped options that this version of Snail does not know: %s"),
                          excerpt);
}

gboolean
snail_stored_text_read (SnailFigure *self, const char *text, char **notice, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_auto (SnailFigure) figure = snail_figure_make_default ();
  gsize length = strlen (text);

  if (length > (gsize) MAX_TEXT_MIB * 1024 * 1024)
    {
      g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
                   _ ("The options stored in this picture are larger than the limit of %d MiB"),
                   MAX_TEXT_MIB);
      return FALSE;
    }

  /* Without the flag, the locale would decide which keys are seen. */
  if (!g_key_file_load_from_data (file, text, length, G_KEY_FILE_KEEP_TRANSLATIONS, NULL))
    return refuse_damaged (error);
  if (!check_version (file, error))
    return FALSE;

  for (const SnailOption *option = snail_options; option->name != NULL; option++)
    if (g_key_file_has_key (file, SNAIL_FIGURE_GROUP, option->name, NULL) &&
        !read_option (file, option, &figure, error))
      return FALSE;

  snail_figure_clear (self);
  *self = snail_figure_copy (&figure);
  *notice = describe_unknown (file);
  return TRUE;
}
