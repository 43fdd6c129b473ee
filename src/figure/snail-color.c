#include "snail-color.h"

#include <math.h>

/* Where black and white have the same WCAG contrast: sqrt (1.05 × 0.05) − 0.05. */
#define MID_LUMINANCE 0.17913

enum
{
  BLUE = 0,
  GREEN = 8,
  RED = 16
};

const SnailTheme snail_light_theme = {
  .paper = SNAIL_WHITE,
  .ink = 0x211f2b,
  .dim_ink = 0x5e5c6c,
  .empty_cell = 0xf3f3f6,
  .rule = 0x868494,
  .highlight = 0xe0196b,
  .alarm = 0xc81e14,
  .boundary = 0x1559c2,
  .lit_line = 0xffefbf,
  .faulty_line = 0xffe4e1,
  .keyword = 0x1257b8,
  .literal = 0x8a1fa3,
};

const SnailTheme snail_dark_theme = {
  .paper = 0x1e1e1e,
  .ink = 0xf6f5f4,
  .dim_ink = 0xb4b3bd,
  .empty_cell = 0x2b2b30,
  .rule = 0x7e7d8a,
  .highlight = 0xff6fa5,
  .alarm = 0xff8a7d,
  .boundary = 0x8fbcff,
  .lit_line = 0x4a3f14,
  .faulty_line = 0x52201c,
  .keyword = 0x99c1ff,
  .literal = 0xe5a9f0,
};

SnailTheme
snail_theme_make_plain (const SnailTheme *self)
{
  SnailColor paper = self->paper;
  SnailColor ink = snail_color_choose_ink (paper);

  return (SnailTheme){ .paper = paper,
                       .ink = ink,
                       .dim_ink = ink,
                       .keyword = ink,
                       .literal = ink,
                       .empty_cell = paper,
                       .rule = ink,
                       .highlight = ink,
                       .alarm = ink,
                       .boundary = ink,
                       .lit_line = paper,
                       .faulty_line = paper };
}

static double
get_channel (SnailColor color, int shift)
{
  return (double) (color >> shift & 0xff) / 255;
}

/* Every cell asks for a luminance, so the powers are worked out once. */
static const double *
get_linear_levels (void)
{
  static double levels[256];
  static gsize is_ready;

  if (g_once_init_enter (&is_ready))
    {
      for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
        {
          double value = get_channel (i, 0);

          levels[i] = value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
        }
      g_once_init_leave (&is_ready, TRUE);
    }

  return levels;
}

SnailColor
snail_color_mix (SnailColor from, SnailColor to, double amount)
{
  SnailColor mixed = 0;

  for (int shift = BLUE; shift <= RED; shift += 8)
    {
      double value = (from >> shift & 0xff) * (1 - amount) + (to >> shift & 0xff) * amount;

      mixed |= (SnailColor) lrint (value) << shift;
    }

  return mixed;
}

static double
get_luminance (SnailColor color)
{
  const double *levels = get_linear_levels ();

  return 0.2126 * levels[color >> RED & 0xff] + 0.7152 * levels[color >> GREEN & 0xff] +
         0.0722 * levels[color >> BLUE & 0xff];
}

double
snail_color_get_contrast (SnailColor a, SnailColor b)
{
  double ratio = (get_luminance (a) + 0.05) / (get_luminance (b) + 0.05);

  return fmax (ratio, 1 / ratio);
}

SnailColor
snail_color_choose_ink (SnailColor ground)
{
  return get_luminance (ground) > MID_LUMINANCE ? SNAIL_BLACK : SNAIL_WHITE;
}

SnailColor
snail_color_choose_edge (SnailColor color, SnailColor paper)
{
  SnailColor ink = snail_color_choose_ink (paper);
  double too_faint = 0;
  double enough = 1;

  if (snail_color_get_contrast (color, paper) >= SNAIL_EDGE_CONTRAST)
    return color;

  while (enough - too_faint > 0.02)
    {
      double amount = (too_faint + enough) / 2;

      if (snail_color_get_contrast (snail_color_mix (color, ink, amount), paper) >=
          SNAIL_EDGE_CONTRAST)
        enough = amount;
      else
        too_faint = amount;
    }

  return snail_color_mix (color, ink, enough);
}
