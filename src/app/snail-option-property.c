#include "snail-option-property.h"

static void
append_value (GArray *values, const char *name)
{
  GEnumValue value = { (int) values->len, name, name };

  g_array_append_val (values, value);
}

GType
snail_enum_register (const char *name, const SnailChoice *choices, const char *last)
{
  g_autofree char *type_name = g_strconcat ("SnailChoice-", name, NULL);
  GArray *values = g_array_new (TRUE, TRUE, sizeof (GEnumValue));

  for (const SnailChoice *choice = choices; choice->name != NULL; choice++)
    append_value (values, choice->name);
  if (last != NULL)
    append_value (values, last);

  /* The type keeps its values for good. */
  return g_enum_register_static (type_name, (GEnumValue *) g_array_free (values, FALSE));
}

GParamSpec *
snail_option_make_pspec (const SnailOption *self, GParamFlags flags)
{
  g_auto (SnailFigure) defaults = snail_figure_make_default ();
  gint64 initial;

  if (snail_option_is_text (self))
    return g_param_spec_string (self->name, NULL, NULL, self->initial, flags);

  initial = snail_option_get_integer (self, &defaults);

  if (self->type == SNAIL_OPTION_SWITCH)
    return g_param_spec_boolean (self->name, NULL, NULL, (gboolean) initial, flags);
  if (self->type == SNAIL_OPTION_CHOICE)
    return g_param_spec_enum (self->name, NULL, NULL,
                              snail_enum_register (self->name, self->choices, NULL), (int) initial,
                              flags);
  if (self->max > G_MAXINT)
    return g_param_spec_int64 (self->name, NULL, NULL, self->min, self->max, initial, flags);

  return g_param_spec_int (self->name, NULL, NULL, (int) self->min, (int) self->max, (int) initial,
                           flags);
}

void
snail_option_get_value (const SnailOption *self, const SnailFigure *figure, GValue *value)
{
  g_auto (GValue) integer = G_VALUE_INIT;

  if (G_VALUE_HOLDS_STRING (value))
    {
      g_value_take_string (value, snail_option_format (self, figure));
      return;
    }

  g_value_set_int64 (g_value_init (&integer, G_TYPE_INT64),
                     snail_option_get_integer (self, figure));
  g_value_transform (&integer, value);
}

char *
snail_option_format_value (const SnailOption *self, const GValue *value)
{
  g_auto (GValue) integer = G_VALUE_INIT;

  if (G_VALUE_HOLDS_STRING (value))
    return g_strdup (g_value_get_string (value) != NULL ? g_value_get_string (value) : "");

  g_value_transform (value, g_value_init (&integer, G_TYPE_INT64));
  return snail_option_format_integer (self, g_value_get_int64 (&integer));
}
