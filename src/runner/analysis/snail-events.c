#include "snail-events.h"

#include <string.h>

#define N_FIELDS 3
#define MAX_FIELD 1000000000

typedef struct
{
  SnailEvents *events;
  const char *variables;
  const char *function;
} Reader;

/* Returns what follows them. */
static const char *
read_fields (const char *text, gint64 fields[N_FIELDS])
{
  for (int i = 0; i < N_FIELDS; i++)
    {
      char *end;

      fields[i] = g_ascii_strtoll (text, &end, 10);
      if (end == text || fields[i] > MAX_FIELD)
        fields[i] = -1;
      text = end;
    }

  return text + (*text == ' ');
}

static gint64
read_number (const char *text)
{
  gboolean is_quoted = *text == '\'' || *text == '"';
  char *end;
  gint64 number = g_ascii_strtoll (text + is_quoted, &end, 10);

  return end > text + is_quoted && end[strspn (end, " '\"")] == '\0' && number > G_MININT64 / 2 &&
                 number < G_MAXINT64 / 2
             ? number
             : SNAIL_ANSWER_BLANK;
}

static SnailLineEvent *
get_last (const SnailEvents *self)
{
  return &g_array_index (self->lines, SnailLineEvent, self->lines->len - 1);
}

static void
read_line (Reader *self, const char *kind, int line, int depth)
{
  const SnailStatement *statement = &self->events->submission->statements[line];
  const SnailLineEvent *last = get_last (self->events);
  SnailLineEvent event = { statement->first_line,
                           depth,
                           g_str_equal (kind, "back"),
                           g_str_equal (kind, "loop"),
                           g_steal_pointer (&self->function),
                           self->variables,
                           self->variables,
                           last->n_printed };

  /* A statement of several lines goes back and forth between them. */
  if (statement->first_line == statement->last_line || last->line != event.line ||
      last->depth != depth || event.is_resumed || event.is_loop_start || event.function != NULL)
    g_array_append_val (self->events->lines, event);
}

static void
read_array (SnailEvents *events, const gint64 fields[N_FIELDS], const char *rest)
{
  SnailArray array = { { fields[1], fields[2] }, rest[0] == '1', events->lines->len - 1 };

  if (fields[0] < events->arrays->len)
    array.event = snail_events_get_array (events, (int) fields[0])->event;
  else
    g_array_set_size (events->arrays, fields[0] + 1);
  g_array_index (events->arrays, SnailArray, fields[0]) = array;
}

static void
read_event (Reader *self, const char *kind, const char *text)
{
  SnailEvents *events = self->events;
  gboolean is_new = g_str_equal (kind, "new");
  gint64 fields[N_FIELDS];
  const char *rest = read_fields (text, fields);

  if (g_str_equal (kind, "scope") || g_str_equal (kind, "vars"))
    self->variables = text;
  if (g_str_equal (kind, "vars"))
    get_last (events)->after = text;
  if (g_str_equal (kind, "call"))
    self->function = text;
  if (g_str_equal (kind, "cut"))
    events->is_cut = TRUE;
  if (fields[0] < 1)
    return;

  if (g_str_equal (kind, "out"))
    get_last (events)->n_printed = MAX (get_last (events)->n_printed, (gsize) fields[0]);
  if (g_strv_contains ((const char *[]){ "line", "loop", "back", NULL }, kind) &&
      fields[0] <= events->submission->n_lines)
    read_line (self, kind, (int) fields[0], (int) fields[1]);
  if (fields[0] > events->arrays->len || fields[1] < 0 || fields[2] < 0)
    return;

  if (g_str_equal (kind, "array"))
    read_array (events, fields, rest);
  else if ((is_new || g_str_equal (kind, "cell")) && fields[0] < events->arrays->len)
    g_array_append_vals (events->changes,
                         &(SnailChange){ events->lines->len - 1,
                                         (int) fields[0],
                                         { fields[1], fields[2] },
                                         rest,
                                         read_number (rest),
                                         is_new },
                         1);
}

SnailEvents *
snail_events_new (const char *text, SnailSubmission *submission)
{
  SnailEvents *self = g_new (SnailEvents, 1);
  Reader reader = { self, "" };

  *self = (SnailEvents){ snail_submission_ref (submission), g_strdup (text),
                         g_array_new (FALSE, FALSE, sizeof (SnailLineEvent)),
                         g_array_new (FALSE, FALSE, sizeof (SnailChange)),
                         g_array_new (FALSE, TRUE, sizeof (SnailArray)) };
  g_array_append_vals (self->lines, &(SnailLineEvent){ .before = "", .after = "" }, 1);
  g_array_set_size (self->arrays, 1);

  /* A line with no end was cut off as the tracer was stopped. */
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
  snail_submission_unref (self->submission);
  g_free (self->text);
  g_array_unref (self->lines);
  g_array_unref (self->changes);
  g_array_unref (self->arrays);
  g_free (self);
}

guint
snail_events_skip_statement (const SnailEvents *self, guint event)
{
  int depth = snail_events_get (self, event)->depth;

  while (++event < self->lines->len &&
         snail_events_get (self, event)->depth + snail_events_get (self, event)->is_resumed > depth)
    continue;

  return event;
}

guint
snail_events_find_statement_start (const SnailEvents *self, guint event)
{
  int depth = snail_events_get (self, event)->depth;

  while (event > 1 && (snail_events_get (self, event)->depth > depth ||
                       snail_events_get (self, event)->is_resumed))
    event--;

  return event;
}

guint
snail_events_find_printer (const SnailEvents *self, gsize offset)
{
  guint low = 0, high = self->lines->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (snail_events_get (self, middle)->n_printed > offset)
        high = middle;
      else
        low = middle + 1;
    }

  return low < self->lines->len ? low : 0;
}

const char *
snail_events_find_cell (const SnailEvents *self, int array, SnailCell cell, guint event)
{
  for (guint i = self->changes->len; i-- > 0;)
    {
      const SnailChange *change = snail_events_get_change (self, i);

      if (change->event < event && change->array == array && snail_cells_equal (change->cell, cell))
        return change->text;
    }

  return NULL;
}

gboolean
snail_events_go_alike (const SnailEvents *self, const SnailEvents *other)
{
  gboolean is_alike = self->lines->len == other->lines->len &&
                      self->changes->len == other->changes->len &&
                      self->arrays->len == other->arrays->len;

  for (guint i = 0; is_alike && i < self->lines->len; i++)
    is_alike = snail_events_get (self, i)->line == snail_events_get (other, i)->line;

  for (guint i = 0; is_alike && i < self->changes->len; i++)
    {
      const SnailChange *one = snail_events_get_change (self, i);
      const SnailChange *two = snail_events_get_change (other, i);

      is_alike = snail_cells_equal (one->cell, two->cell) && g_str_equal (one->text, two->text);
    }

  return is_alike;
}

char *
snail_variables_find (const char *variables, const char *name)
{
  g_autofree char *key = g_strconcat ("\t", name, "=", NULL);
  const char *found = strstr (variables, key);

  return found != NULL ? g_strndup (found + strlen (key), strcspn (found + strlen (key), "\t"))
                       : NULL;
}

GStrv
snail_variables_list_names (const char *variables)
{
  GStrv names = g_strsplit (variables + (variables[0] == '\t'), "\t", -1);

  for (char **name = names; *name != NULL; name++)
    (*name)[strcspn (*name, "=")] = '\0';

  return names;
}
