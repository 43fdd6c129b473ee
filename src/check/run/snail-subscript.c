#include "snail-subscript.h"

#include <string.h>

#define MAX_DEPTH 8
#define MAX_VALUE 1000000

typedef struct
{
  const char *p;
  const char *variables;
  gboolean has_run;
  const SnailEvents *events;
  GArray *found;
  int depth;
  gboolean is_unsure;
} Reader;

static gboolean
skip (Reader *self, const char *word)
{
  self->p += strspn (self->p, " \t");
  if (!g_str_has_prefix (self->p, word))
    return FALSE;

  self->p += strlen (word);
  return TRUE;
}

static gsize
measure_name (const char *p)
{
  gsize length = 0;

  while (g_ascii_isalnum (p[length]) || p[length] == '_' || p[length] == '.' ||
         (guchar) p[length] >= 0x80)
    length++;

  return length;
}

static gint64
read_number (Reader *self, const char *text)
{
  gint64 number = 0;

  self->is_unsure |=
      text == NULL || !g_ascii_string_to_signed (text, 10, -MAX_VALUE, MAX_VALUE, &number, NULL);
  return number;
}

/* NOLINTBEGIN(misc-no-recursion): expressions nest, up to MAX_DEPTH. */
static gint64 read_sum (Reader *self, const char *closer);

/* After the opening bracket. Returns the item, if @value is a list that has it. */
static gint64
read_subscript (Reader *self, const char *start, const char *name, const char *value)
{
  gboolean is_list = value[0] == '[' || value[0] == '(';
  g_autofree char *inside = g_strndup (value + is_list, MAX (strlen (value), 2) - 2);
  g_auto (GStrv) items = g_strsplit (inside, ", ", -1);
  gint64 array = value[0] == '#' ? g_ascii_strtoll (value + 1, NULL, 10) : 0;
  SnailSubscript subscript = { .index.row = read_sum (self, "]"),
                               .length.row = g_strv_length (items) };
  gint64 item;

  if (array > 0 && array < self->events->arrays->len && skip (self, "["))
    {
      subscript.array = (int) array;
      subscript.index.col = read_sum (self, "]");
      subscript.length = snail_events_get_array (self->events, subscript.array)->size;
    }
  if (!self->is_unsure && (is_list || subscript.array > 0))
    {
      subscript.text = g_strndup (start, self->p - start);
      subscript.name = g_strdup (name);
      subscript.is_assigned = !skip (self, "==") && skip (self, "=");
      g_array_append_val (self->found, subscript);
    }

  item = subscript.index.row;
  return read_number (self,
                      is_list && item >= 0 && item < subscript.length.row ? items[item] : NULL);
}

static gint64
read_atom (Reader *self)
{
  int before = skip (self, "++") ? 1 : -skip (self, "--");
  gint64 sign = before == 0 && skip (self, "-") ? -1 : 1;
  gboolean is_nested = skip (self, "(");
  const char *start = self->p;
  g_autofree char *name = g_strndup (start, measure_name (start));
  g_autofree char *value = snail_variables_find (
      self->variables, name + (g_str_has_prefix (name, "this.") ? strlen ("this.") : 0));
  int after;

  if (is_nested)
    return sign * read_sum (self, ")");

  self->p += strlen (name);
  if (value != NULL && skip (self, "["))
    return sign * read_subscript (self, start, name, value);

  after = skip (self, "++") ? 1 : -skip (self, "--");

  return sign *
         (read_number (self, value != NULL ? value : name) + (self->has_run ? -after : before));
}

static gint64
read_product (Reader *self)
{
  gint64 product = read_atom (self);

  while (!self->is_unsure && skip (self, "") && *self->p != '\0' &&
         strchr ("*/%", *self->p) != NULL)
    {
      char symbol = *self->p++;
      gint64 operand;

      skip (self, "/");
      operand = read_atom (self);

      /* The languages divide negative numbers in different ways. */
      self->is_unsure |= ABS (product) > MAX_VALUE || ABS (operand) > MAX_VALUE ||
                         (symbol != '*' && (product < 0 || operand <= 0));
      if (!self->is_unsure)
        product = symbol == '*'   ? product * operand
                  : symbol == '/' ? product / operand
                                  : product % operand;
    }

  return product;
}

static gint64
read_sum (Reader *self, const char *closer)
{
  gint64 sum = 0;

  self->is_unsure |= ++self->depth > MAX_DEPTH;
  for (int sign = 1; sign != 0 && !self->is_unsure; sign = skip (self, "+") ? 1 : -skip (self, "-"))
    sum += sign * read_product (self);

  self->depth--;
  self->is_unsure |= !skip (self, closer);
  return sum;
}
/* NOLINTEND(misc-no-recursion) */

static void
clear_subscript (gpointer data)
{
  SnailSubscript *subscript = data;

  g_free (subscript->text);
  g_free (subscript->name);
}

GArray *
snail_subscripts_find (const char *code,
                       const char *variables,
                       gboolean has_run,
                       const SnailEvents *events)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (SnailSubscript));

  g_array_set_clear_func (found, clear_subscript);

  /* A comprehension has variables of its own, which the watcher does not see. */
  if (g_regex_match_simple ("[[(][^;{]*\\bfor\\b[^;]*\\bin\\b|\\blambda\\b", code, 0, 0))
    return found;

  for (const char *p = code; *p != '\0'; p += MAX (measure_name (p), 1))
    if (measure_name (p) > 0 && p[measure_name (p)] == '[')
      read_atom (&(Reader){ p, variables, has_run, events, found });

  return found;
}
