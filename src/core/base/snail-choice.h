/* A closed set of named values, such as the palettes. Options, menus, help and completion all
 * read such tables. */

#pragma once

#include <glib.h>

/* One entry of a set of choices. A table is indexed by its enum and ends with an empty entry. */
typedef struct
{
  const char *name;     /* Stable: the command line and the settings use it. */
  const char *label;    /* Marked for translation. */
  gconstpointer traits; /* The rest of its row, in a table that has more to say. */
} SnailChoice;

/* Returns the index of the entry called @name, or -1. */
int snail_choices_find (const SnailChoice *choices, const char *name, GError **error);

char *snail_choices_join_names (const SnailChoice *choices);

/* A set of choices has a bit for each. Its text is their names, with commas between them. */
gboolean
snail_choices_parse_set (const SnailChoice *choices, const char *text, guint *set, GError **error);
char *snail_choices_format_set (const SnailChoice *choices, guint set);
