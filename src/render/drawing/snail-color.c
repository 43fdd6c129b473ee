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
  .empty_cell = 0xececf1,
  .highlight = 0xe0196b,
  .alarm = 0xcf2318,
};

const SnailTheme snail_dark_theme = {
  .paper = 0x1e1e1e,
  .ink = 0xf6f5f4,
  .dim_ink = 0xb4b3bd,
  .empty_cell = 0x35353b,
  .highlight = 0xff6fa5,
  .alarm = 0xe5362b,
};

static double
get_channel (SnailColor color, int shift)
{
  return (double) (color >> shift & 0xff) / 255;
}

static double
get_linear_channel (SnailColor color, int shift)
{
  double value = get_channel (color, shift);

  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

SnailColor
snail_color_mix (SnailColor from, SnailColor to, double amount)
{
  SnailColor mixed = 0;

  for (int shift = BLUE; shift <= RED; shift += 8)
    {
      double value = get_channel (from, shift) * (1 - amount) + get_channel (to, shift) * amount;

      mixed |= (SnailColor) lrint (value * 255) << shift;
    }

  return mixed;
}

static double
get_luminance (SnailColor color)
{
  return 0.2126 * get_linear_channel (color, RED) + 0.7152 * get_linear_channel (color, GREEN) +
         0.0722 * get_linear_channel (color, BLUE);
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

void
snail_set_color (cairo_t *cr, SnailColor color)
{
  snail_set_color_alpha (cr, color, 1);
}

void
snail_set_color_alpha (cairo_t *cr, SnailColor color, double alpha)
{
  cairo_set_source_rgba (cr, get_channel (color, RED), get_channel (color, GREEN),
                         get_channel (color, BLUE), alpha);
}

void
snail_add_color_stop (cairo_pattern_t *gradient, double offset, SnailColor color)
{
  cairo_pattern_add_color_stop_rgb (gradient, offset, get_channel (color, RED),
                                    get_channel (color, GREEN), get_channel (color, BLUE));
}
