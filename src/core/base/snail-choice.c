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
