#include "snail-events.h"

#include <string.h>

#define N_FIELDS 4

typedef struct
{
  SnailEvents *events;
  int n_lines;
  const char *variables;
} Reader;

static void
read_fields (const char *text, gint64 fields[N_FIELDS])
{
  for (int i = 0; i < N_FIELDS; i++)
    {
      char *end;

      fields[i] = g_ascii_strtoll (text, &end, 10);
      if (end == text)
        fields[i] = SNAIL_ANSWER_BLANK;
      text = end;
    }
}

static void
read_event (Reader *self, const char *kind, const char *rest)
{
  SnailEvents *events = self->events;
  guint beat = events->beats->len - 1;
  gboolean is_new = g_str_equal (kind, "new");
  gint64 fields[N_FIELDS];

  read_fields (rest, fields);
  if (g_str_equal (kind, "scope") || g_str_equal (kind, "vars"))
    self->variables = rest;
  if (g_str_equal (kind, "vars"))
    g_array_index (events->beats, SnailBeat, beat).after = rest;

  if (g_str_equal (kind, "line") && fields[0] >= 1 && fields[0] <= self->n_lines)
    g_array_append_vals (events->beats,
                         &(SnailBeat){ (int) fields[0], self->variables, self->variables }, 1);

  if (fields[0] < 1 || fields[0] > events->arrays->len || fields[1] < 0 || fields[2] < 0)
    return;

  if (g_str_equal (kind, "array"))
    {
      SnailArray array = { { fields[1], fields[2] }, fields[3] == 1, beat };

      if (fields[0] < events->arrays->len)
        array.beat = snail_events_get_array (events, (int) fields[0])->beat;
      else
        g_array_set_size (events->arrays, fields[0] + 1);
      g_array_index (events->arrays, SnailArray, fields[0]) = array;
    }
  else if ((is_new || g_str_equal (kind, "cell")) && fields[0] < events->arrays->len)
    {
      g_array_append_vals (
          events->changes,
          &(SnailChange){ beat, (int) fields[0], { fields[1], fields[2] }, fields[3], is_new }, 1);
    }
}

SnailEvents *
snail_events_new (const char *text, int n_lines)
{
  SnailEvents *self = g_new (SnailEvents, 1);
  Reader reader = { self, n_lines, "" };

  *self = (SnailEvents){ g_strdup (text), g_array_new (FALSE, FALSE, sizeof (SnailBeat)),
                         g_array_new (FALSE, FALSE, sizeof (SnailChange)),
                         g_array_new (FALSE, TRUE, sizeof (SnailArray)),
                         g_str_has_suffix (text, "\ncut\n") };
  g_array_append_vals (self->beats, &(SnailBeat){ 0, "", "" }, 1);
  g_array_set_size (self->arrays, 1);

  /* A line with no end was cut off as the watcher was stopped. */
  for (char *line = self->text, *end; (end = strchr (line, '\n')) != NULL; line = end + 1)
    {
      char *space = line + strcspn (line, " \n");

      *end = *space = '\0';
      read_event (&reader, line, MIN (space + 1, end));
    }

  return self;
}

void
snail_events_free (SnailEvents *self)
{
  g_free (self->text);
  g_array_unref (self->beats);
  g_array_unref (self->changes);
  g_array_unref (self->arrays);
  g_free (self);
}

char *
snail_variables_find (const char *variables, const char *name)
{
  g_autofree char *key = g_strconcat ("\t", name, "=", NULL);
  const char *found = strstr (variables, key);

  return found != NULL ? g_strndup (found + strlen (key), strcspn (found + strlen (key), "\t"))
                       : NULL;
}
