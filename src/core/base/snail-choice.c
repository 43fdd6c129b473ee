#include "snail-choice.h"

#include <glib/gi18n.h>

#include "snail-error.h"

int
snail_choices_find (const SnailChoice *choices, const char *name, GError **error)
{
  g_autofree char *excerpt = NULL;
  g_autofree char *names = NULL;

  for (int i = 0; choices[i].name != NULL; i++)
    if (g_ascii_strcasecmp (choices[i].name, name) == 0)
      return i;

  excerpt = snail_excerpt (name, -1);
  names = snail_choices_join_names (choices);
  g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID, _ ("“%s” is not one of: %s"),
               excerpt, names);
  return -1;
}

char *
snail_choices_join_names (const SnailChoice *choices)
{
  GString *names = g_string_new (choices[0].name);

  for (int i = 1; choices[i].name != NULL; i++)
    g_string_append_printf (names, ", %s", choices[i].name);

  return g_string_free (names, FALSE);
}

gboolean
snail_choices_parse_set (const SnailChoice *choices, const char *text, guint *set, GError **error)
{
  g_auto (GStrv) names = g_strsplit_set (text, ", ", -1);
  guint bits = 0;

  for (char **name = names; *name != NULL; name++)
    {
      int index;

      if (**name == '\0')
        continue;

      index = snail_choices_find (choices, *name, error);
      if (index < 0)
        return FALSE;
      bits |= 1U << index;
    }

  *set = bits;
  return TRUE;
}

char *
snail_choices_format_set (const SnailChoice *choices, guint set)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; choices[i].name != NULL; i++)
    if ((set >> i & 1) != 0)
      g_string_append_printf (text, "%s%s", text->len > 0 ? "," : "", choices[i].name);

  return g_string_free (text, FALSE);
}
