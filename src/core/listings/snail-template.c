#include "snail-template.h"

#include <gio/gio.h>
#include <string.h>

#include "snail-listing-resources.h"
#include "snail-resource.h"

#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_DIGITS "_"

static char *
fill_placeholders (const char *text, GHashTable *placeholders)
{
  GString *filled = g_string_new (NULL);

  for (const char *placeholder; (placeholder = strchr (text, '$')) != NULL;)
    {
      g_autofree char *name =
          g_strndup (placeholder + 1, strspn (placeholder + 1, NAME_CHARACTERS));
      const char *value = g_hash_table_lookup (placeholders, name);

      if (value == NULL)
        g_error ("A listing has a placeholder “%s” that nothing fills", name);

      g_string_append_len (filled, text, placeholder - text);
      g_string_append (filled, value);
      text = placeholder + 1 + strlen (name);
    }

  return g_string_free (g_string_append (filled, text), FALSE);
}

static gboolean
holds (const char *condition, GHashTable *placeholders)
{
  gboolean is_negated = condition[0] == '!';
  g_auto (GStrv) parts = g_strsplit (condition + is_negated, "=", 2);
  const char *value = g_hash_table_lookup (placeholders, parts[0]);

  return is_negated != (value != NULL && (parts[1] == NULL || g_str_equal (parts[1], value)));
}

/* Returns the mark that says what the line is, which may be empty, or NULL if it does not count. */
static char *
read_marks (const char *marks, GHashTable *placeholders)
{
  g_auto (GStrv) words = g_strsplit (marks, " ", -1);
  const char *kind = "";

  for (char **word = words; *word != NULL; word++)
    {
      if (strchr ("=<@&>", **word) != NULL)
        kind = *word;
      else if (!holds (*word, placeholders))
        return NULL;
    }

  return g_strdup (kind);
}

/* NOLINTBEGIN(misc-no-recursion): the files are ours, and none includes itself. */
static void
expand_file (GArray *lines, const char *name, int indent, GHashTable *placeholders)
{
  g_autofree char *path = g_strconcat ("/snail/listings/", name, NULL);
  g_autoptr (GBytes) bytes = snail_resource_read (snail_listing_get_resource (), path);
  g_auto (GStrv) rows = g_strsplit (g_bytes_get_data (bytes, NULL), "\n", -1);

  for (char **row = rows; *row != NULL; row++)
    {
      g_auto (GStrv) halves = g_strsplit (*row, "|", 2);
      g_autofree char *marks = NULL;
      g_autofree char *kind = NULL;
      g_autofree char *text = NULL;

      if (**row == '\0' || **row == '#')
        continue;

      marks = fill_placeholders (g_strstrip (halves[0]), placeholders);
      kind = read_marks (marks, placeholders);
      if (kind == NULL)
        continue;

      text = fill_placeholders (halves[1] + (halves[1][0] == ' '), placeholders);
      if (kind[0] == '=')
        {
          g_hash_table_insert (placeholders, g_strdup (kind + 1), g_steal_pointer (&text));
        }
      else if (kind[0] == '<')
        {
          int spaces = (int) strspn (text, " ");

          expand_file (lines, text + spaces, indent + spaces, placeholders);
        }
      else
        {
          SnailTemplateLine line = { g_steal_pointer (&marks),
                                     kind[0] != '\0' ? g_steal_pointer (&kind) : NULL,
                                     g_strdup_printf ("%*s%s", indent, "", text) };

          g_array_append_val (lines, line);
        }
    }
}
/* NOLINTEND(misc-no-recursion) */

static void
clear_line (gpointer data)
{
  SnailTemplateLine *line = data;

  g_free (line->marks);
  g_free (line->role);
  g_free (line->text);
}

GArray *
snail_template_expand (const char *name, GHashTable *placeholders)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (SnailTemplateLine));

  g_array_set_clear_func (lines, clear_line);
  expand_file (lines, name, 0, placeholders);
  return lines;
}
