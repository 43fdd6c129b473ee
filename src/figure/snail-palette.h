#pragma once

#include "snail-choice.h"
#include "snail-color.h"

#define SNAIL_MAX_STOPS 32
#define SNAIL_DEFAULT_PALETTE "viridis"

/* Evenly spaced colors. With none, the grid is a plain ruled table. */
typedef struct
{
  guint n_stops;
  SnailColor stops[SNAIL_MAX_STOPS];
} SnailPalette;

extern const SnailChoice snail_palettes[];

/* Reads the name of a palette, or colors separated by commas. */
gboolean snail_palette_parse (SnailPalette *self, const char *text, GError **error);

/* @position runs from 0 to 1. */
SnailColor snail_palette_sample (const SnailPalette *self, double position);
