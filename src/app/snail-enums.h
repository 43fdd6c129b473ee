/* Enum types for properties, made from the tables of choices so that their names cannot differ. */

#pragma once

#include <glib-object.h>

#define SNAIL_TYPE_CORNER (snail_corner_get_type ())
#define SNAIL_TYPE_COLOR_BY (snail_color_by_get_type ())
#define SNAIL_TYPE_BACKGROUND (snail_background_get_type ())
#define SNAIL_TYPE_METHOD (snail_method_get_type ())

GType snail_corner_get_type (void);
GType snail_color_by_get_type (void);
GType snail_background_get_type (void);
GType snail_method_get_type (void);
