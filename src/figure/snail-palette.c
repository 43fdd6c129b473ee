#include "snail-palette.h"

#include <glib/gi18n.h>
#include <pango/pango.h>
#include <string.h>

#include "snail-error.h"

enum
{
  VIRIDIS,
  MAGMA,
  CIVIDIS,
  BLUES,
  GRAY,
  NONE
};

const SnailChoice snail_palettes[] = {
  [VIRIDIS] = { "viridis", N_ ("Purple to Yellow") },
  [MAGMA] = { "magma", N_ ("Purple to Peach") },
  [CIVIDIS] = { "cividis", N_ ("Navy to Yellow") },
  [BLUES] = { "blues", N_ ("Blues") },
  [GRAY] = { "gray", N_ ("Gray") },
  [NONE] = { "none", N_ ("Plain Table") },
  { NULL },
};

/* Viridis and magma (Stéfan van der Walt, Nathaniel Smith and Eric Firing) and cividis (Jamie
 * Nuñez, Christopher Anderton and Ryan Renslow) are every 15th entry of the published tables.
 * Magma, blues and gray stop short of white and black, to stand out from the paper and the empty
 * cells. */
static const SnailPalette named_palettes[] = {
  [VIRIDIS] = { 18,
                { 0x440154, 0x481769, 0x472a7a, 0x433d84, 0x3d4e8a, 0x355e8d, 0x2e6d8e, 0x297b8e,
                  0x23898e, 0x1f978b, 0x21a585, 0x2eb37c, 0x46c06f, 0x65cb5e, 0x89d548, 0xb0dd2f,
                  0xd8e219, 0xfde725 } },
  [MAGMA] = { 14,
              { 0x311165, 0x4a1079, 0x621980, 0x792282, 0x912b81, 0xaa337d, 0xc23b75, 0xd9466b,
                0xec5860, 0xf7725c, 0xfc8e64, 0xfeaa74, 0xfec68a, 0xfde2a3 } },
  [CIVIDIS] = { 18,
                { 0x00224e, 0x002d68, 0x163770, 0x2e416d, 0x3f4c6c, 0x4e566c, 0x5c616e, 0x696b71,
                  0x767676, 0x838179, 0x928c78, 0xa09875, 0xafa471, 0xbfb06b, 0xcfbd62, 0xdfca57,
                  0xf0d846, 0xfee838 } },
  [BLUES] = { 4, { 0xc4dcf4, 0x74aee0, 0x2d76c0, 0x103f85 } },
  [GRAY] = { 2, { 0xd2d2d2, 0x4a4a4a } },
  [NONE] = { 0 },
};

static gboolean
parse_color (const char *text, SnailColor *color, GError **error)
{
  g_autofree char *excerpt = NULL;
  PangoColor parsed;

  if (pango_color_parse (&parsed, text))
    {
      *color = (SnailColor) (parsed.red >> 8) << 16 | (SnailColor) (parsed.green >> 8) << 8 |
               parsed.blue >> 8;
      return TRUE;
    }

  excerpt = snail_excerpt (text, -1);
  g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
               _ ("“%s” is not a color; write colors as in #003366,#ffcc00"), excerpt);
  return FALSE;
}

static gboolean
parse_stops (SnailPalette *self, const char *text, GError **error)
{
  g_auto (GStrv) words = g_strsplit (text, ",", 0);
  SnailPalette palette = { .n_stops = g_strv_length (words) };

  if (palette.n_stops > SNAIL_MAX_STOPS)
    {
      g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
                   _ ("A palette has at most %d colors"), SNAIL_MAX_STOPS);
      return FALSE;
    }

  for (guint i = 0; i < palette.n_stops; i++)
    if (!parse_color (g_strstrip (words[i]), &palette.stops[i], error))
      return FALSE;

  *self = palette;
  return TRUE;
}

gboolean
snail_palette_parse (SnailPalette *self, const char *text, GError **error)
{
  int index;

  if (strpbrk (text, "#,") != NULL)
    return parse_stops (self, text, error);

  index = snail_choices_find (snail_palettes, text, error);
  if (index < 0)
    return FALSE;

  *self = named_palettes[index];
  return TRUE;
}

SnailColor
snail_palette_sample (const SnailPalette *self, double position)
{
  double scaled = position * (self->n_stops - 1);
  guint index = (guint) scaled;

  g_return_val_if_fail (self->n_stops > 0, SNAIL_BLACK);

  return snail_color_mix (self->stops[index], self->stops[MIN (index + 1, self->n_stops - 1)],
                          scaled - index);
}
