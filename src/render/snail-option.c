#include "snail-option.h"

#include <inttypes.h>

#include "snail-parse.h"
#include "snail-playback.h"

static const SnailChoice switch_states[] = { { "false" }, { "true" }, { NULL } };

const SnailOption *
snail_option_find (const char *name)
{
  for (const SnailOption *option = snail_options; option->name != NULL; option++)
    if (g_str_equal (option->name, name))
      return option;

  return NULL;
}

static const SnailChoice *
get_choices (const SnailOption *self)
{
  return self->type == SNAIL_OPTION_SWITCH ? switch_states : self->choices;
}

gint64
snail_option_get_integer (const SnailOption *self, const SnailFigure *figure)
{
  return self->size == sizeof (gint64) ? G_STRUCT_MEMBER (gint64, figure, self->offset)
                                       : G_STRUCT_MEMBER (int, figure, self->offset);
}

static void
set_integer (const SnailOption *self, SnailFigure *figure, gint64 value)
{
  if (self->size == sizeof (gint64))
    G_STRUCT_MEMBER (gint64, figure, self->offset) = value;
  else
    G_STRUCT_MEMBER (int, figure, self->offset) = (int) value;
}

SnailNumberList **
snail_option_get_list (const SnailOption *self, const SnailFigure *figure)
{
  return G_STRUCT_MEMBER_P (figure, self->offset);
}

gboolean
snail_option_parse_field (const SnailOption *self,
                          SnailFigure *figure,
                          const char *text,
                          GError **error)
{
  gint64 value;

  if (self->type == SNAIL_OPTION_NUMBER_LIST)
    return snail_number_list_parse (snail_option_get_list (self, figure), text, &figure->spiral,
                                    error);

  if (self->type == SNAIL_OPTION_INTEGER)
    {
      if (!snail_parse_integer (text, self->min, self->max, &value, error))
        return FALSE;
    }
  else
    {
      value = snail_choices_find (get_choices (self), text, error);
      if (value < 0)
        return FALSE;
    }

  set_integer (self, figure, value);
  return TRUE;
}

gboolean
snail_option_parse (const SnailOption *self, SnailFigure *figure, const char *text, GError **error)
{
  SnailFigure before = *figure;

  if (!(self->parse != NULL ? self->parse : snail_option_parse_field) (self, figure, text, error))
    return FALSE;

  snail_figure_carry_step (figure, &before);
  return TRUE;
}

char *
snail_option_format_integer (const SnailOption *self, gint64 value)
{
  return self->type == SNAIL_OPTION_INTEGER ? g_strdup_printf ("%" PRId64, value)
                                            : g_strdup (get_choices (self)[value].name);
}

char *
snail_option_format (const SnailOption *self, const SnailFigure *figure)
{
  if (self->format != NULL)
    return self->format (figure);
  if (self->type == SNAIL_OPTION_NUMBER_LIST)
    return snail_number_list_format (*snail_option_get_list (self, figure));

  return snail_option_format_integer (self, snail_option_get_integer (self, figure));
}

gboolean
snail_option_differs (const SnailOption *self, const SnailFigure *a, const SnailFigure *b)
{
  g_autofree char *first = snail_option_format (self, a);
  g_autofree char *second = snail_option_format (self, b);

  return !g_str_equal (first, second);
}

gboolean
snail_option_check (const SnailOption *self, const SnailFigure *figure, GError **error)
{
  if (self->check != NULL)
    return self->check (figure, error);

  return self->type != SNAIL_OPTION_NUMBER_LIST ||
         snail_number_list_check (*snail_option_get_list (self, figure), &figure->spiral, error);
}

gboolean
snail_figure_set (SnailFigure *self, const char *name, const char *text, GError **error)
{
  const SnailOption *option = snail_option_find (name);

  g_return_val_if_fail (option != NULL, FALSE);

  return snail_option_parse (option, self, text, error);
}
