#include "snail-enums.h"

#include "snail-figure.h"

static GType
ensure_enum (const char *name, const SnailChoice *choices)
{
  GType type = g_type_from_name (name);
  GArray *values;

  if (type != G_TYPE_INVALID)
    return type;

  values = g_array_new (TRUE, TRUE, sizeof (GEnumValue));
  for (int i = 0; choices[i].name != NULL; i++)
    {
      GEnumValue value = { i, choices[i].name, choices[i].name };

      g_array_append_val (values, value);
    }

  /* The type keeps its values for good. */
  return g_enum_register_static (name, (GEnumValue *) g_array_free (values, FALSE));
}

GType
snail_corner_get_type (void)
{
  return ensure_enum ("SnailCorner", snail_corners);
}

GType
snail_color_by_get_type (void)
{
  return ensure_enum ("SnailColorBy", snail_color_bys);
}

GType
snail_background_get_type (void)
{
  return ensure_enum ("SnailBackground", snail_backgrounds);
}

GType
snail_method_get_type (void)
{
  return ensure_enum ("SnailMethod", snail_methods);
}
