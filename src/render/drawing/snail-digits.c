#include "snail-digits.h"

#include <math.h>

#define MINUS 10
#define N_SYMBOLS 11
#define LONGEST_NUMBER 20
#define BATCH_SIZE 512

struct _SnailDigits
{
  cairo_t *cr;
  cairo_scaled_font_t *font;
  gulong glyph_of[N_SYMBOLS];
  double advance_of[N_SYMBOLS];
  double height;

  SnailColor color;
  int n_glyphs;
  cairo_glyph_t glyphs[BATCH_SIZE];
};

static gulong
find_glyph (PangoFont *font, gunichar character)
{
  hb_codepoint_t glyph = 0;

  hb_font_get_nominal_glyph (pango_font_get_hb_font (font), character, &glyph);
  return glyph;
}

/* Returns the advance of the widest symbol. */
static double
load_font (SnailDigits *self, double size, SnailLabelFlags flags)
{
  g_autoptr (PangoLayout) layout = snail_label_make_layout ("", size, flags);
  g_autoptr (PangoFont) font = pango_context_load_font (pango_layout_get_context (layout),
                                                        pango_layout_get_font_description (layout));
  double widest = 0;

  g_clear_pointer (&self->font, cairo_scaled_font_destroy);
  if (font != NULL)
    self->font =
        cairo_scaled_font_reference (pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (font)));
  if (self->font == NULL)
    return 0;

  for (int symbol = 0; symbol < N_SYMBOLS; symbol++)
    {
      cairo_glyph_t glyph = { find_glyph (font, symbol == MINUS ? 0x2212 : '0' + symbol) };
      cairo_text_extents_t extents;

      if (glyph.index == 0)
        glyph.index = find_glyph (font, '-');
      cairo_scaled_font_glyph_extents (self->font, &glyph, 1, &extents);

      /* Glyphs land on whole pixels, and whole advances keep their spacing even. */
      self->glyph_of[symbol] = glyph.index;
      self->advance_of[symbol] = round (extents.x_advance);
      widest = fmax (widest, extents.x_advance);
      if (symbol == 1)
        self->height = -extents.y_bearing;
    }

  return widest;
}

SnailDigits *
snail_digits_new (cairo_t *cr,
                  double size,
                  SnailLabelFlags flags,
                  int n_characters,
                  double max_width)
{
  SnailDigits *self = g_new0 (SnailDigits, 1);
  double width = load_font (self, size, flags) * n_characters;

  if (width > max_width)
    load_font (self, size * max_width / width, flags);

  self->cr = cr;
  return self;
}

void
snail_digits_free (SnailDigits *self)
{
  snail_digits_flush (self);
  g_clear_pointer (&self->font, cairo_scaled_font_destroy);
  g_free (self);
}

/* Fills @symbols from the last digit backwards, and returns how many there are. */
static int
spell (const SnailDigits *self, gint64 number, int symbols[LONGEST_NUMBER], double *width)
{
  gint64 rest = ABS (number);
  int count = 0;

  do
    {
      symbols[count++] = (int) (rest % 10);
      rest /= 10;
    }
  while (rest > 0);

  if (number < 0)
    symbols[count++] = MINUS;

  *width = 0;
  for (int i = 0; i < count; i++)
    *width += self->advance_of[symbols[i]];

  return count;
}

double
snail_digits_measure (const SnailDigits *self, gint64 number)
{
  int symbols[LONGEST_NUMBER];
  double width;

  spell (self, number, symbols, &width);
  return width;
}

void
snail_digits_add (SnailDigits *self, gint64 number, SnailPoint center, SnailColor color)
{
  int symbols[LONGEST_NUMBER];
  double width;
  int count = spell (self, number, symbols, &width);
  double x = rint (center.x - width / 2);
  double y = rint (center.y + self->height / 2);

  /* Batching by color instead would spoil the order in which a PDF's numbers are selected. */
  if (color != self->color || self->n_glyphs + count > BATCH_SIZE)
    snail_digits_flush (self);
  self->color = color;

  while (count-- > 0)
    {
      self->glyphs[self->n_glyphs++] = (cairo_glyph_t){ self->glyph_of[symbols[count]], x, y };
      x += self->advance_of[symbols[count]];
    }
}

void
snail_digits_flush (SnailDigits *self)
{
  if (self->n_glyphs > 0 && self->font != NULL)
    {
      cairo_set_scaled_font (self->cr, self->font);
      snail_set_color (self->cr, self->color);
      cairo_show_glyphs (self->cr, self->glyphs, self->n_glyphs);
    }

  self->n_glyphs = 0;
}
