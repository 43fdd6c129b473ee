/* An option as a GObject property. */

#pragma once

#include <glib-object.h>

#include "snail-figure.h"
#include "snail-option.h"

/* An enum type whose nicks are the names of @choices, and then @last unless that is NULL. */
GType snail_enum_register (const char *name, const SnailChoice *choices, const char *last);

GParamSpec *snail_option_make_pspec (const SnailOption *self, GParamFlags flags);
void snail_option_get_value (const SnailOption *self, const SnailFigure *figure, GValue *value);

/* The text that gives the option @value. */
char *snail_option_format_value (const SnailOption *self, const GValue *value);
