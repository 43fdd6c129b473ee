#include "snail-digits.h"

#include <math.h>
#include <string.h>

#define SYMBOLS "0123456789-?"
#define MINUS_SIGN 0x2212
#define BATCH_SIZE 512

/* Extra space between digits, in ems, as bold ones almost touch. */
#define TRACKING 0.02

typedef struct
{
  gulong glyph;
  double advance;
  double ink_left;
  double ink_right;
} Symbol;

struct _SnailDigits
{
  cairo_t *cr;
  PangoContext *context;

  double size;
  cairo_scaled_font_t *font;
  Symbol symbols[128]; /* By character. */
  double height;

  SnailColor color;
  int n_glyphs;
  cairo_glyph_t glyphs[BATCH_SIZE];
};

static gulong
find_glyph (PangoFont *font, char character)
{
  hb_font_t *face = pango_font_get_hb_font (font);
  hb_codepoint_t glyph = 0;

  if (character != '-' || !hb_font_get_nominal_glyph (face, MINUS_SIGN, &glyph))
    hb_font_get_nominal_glyph (face, character, &glyph);
  return glyph;
}

/* Returns the advance of the widest symbol. */
static double
load_font (SnailDigits *self, double size)
{
  g_autoptr (PangoFontDescription) description = snail_label_make_font (size, SNAIL_TEXT_NUMBER);
  g_autoptr (PangoFont) font = pango_context_load_font (self->context, description);
  double widest = 0;

  g_clear_pointer (&self->font, cairo_scaled_font_destroy);
  if (font != NULL)
    self->font =
        cairo_scaled_font_reference (pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (font)));
  if (self->font == NULL)
    return 0;

  for (const char *p = SYMBOLS; *p != '\0'; p++)
    {
      cairo_glyph_t glyph = { find_glyph (font, *p) };
      cairo_text_extents_t extents;

      cairo_scaled_font_glyph_extents (self->font, &glyph, 1, &extents);

      /* Glyphs land on whole pixels, and whole advances keep their spacing even. */
      self->symbols[(int) *p] = (Symbol){ glyph.index, round (extents.x_advance + TRACKING * size),
                                          extents.x_bearing, extents.x_bearing + extents.width };
      widest = fmax (widest, extents.x_advance + TRACKING * size);
      if (*p == '1')
        self->height = -extents.y_bearing;
    }

  return widest;
}

static void
set_size (SnailDigits *self, double size)
{
  double widest = load_font (self, size);

  /* A substitute font may be wider than the layout has planned for. */
  if (widest > SNAIL_DIGIT_WIDTH * size)
    load_font (self, size * SNAIL_DIGIT_WIDTH * size / widest);

  self->size = size;
}

SnailDigits *
snail_digits_new (cairo_t *cr, PangoContext *context)
{
  SnailDigits *self = g_new0 (SnailDigits, 1);

  self->cr = cr;
  self->context = context;
  return self;
}

void
snail_digits_free (SnailDigits *self)
{
  g_clear_pointer (&self->font, cairo_scaled_font_destroy);
  g_free (self);
}

/* Where the first glyph goes. The ink is what is aligned, as that is what the eye goes by. */
static double
find_start (const SnailDigits *self, const SnailText *text, int length)
{
  const char *string = text->string;
  double left = self->symbols[(int) string[0]].ink_left;
  double right = self->symbols[(int) string[length - 1]].ink_right;

  for (int i = 0; i < length - 1; i++)
    right += self->symbols[(int) string[i]].advance;

  return text->flags & SNAIL_TEXT_RIGHT ? text->box.right - right
                                        : snail_box_center (text->box).x - (left + right) / 2;
}

void
snail_digits_add (SnailDigits *self, const SnailText *text)
{
  int length = (int) strlen (text->string);
  double x, y;

  /* Batching by color instead would spoil the order in which a PDF's numbers are selected. */
  if (text->color != self->color || text->size != self->size ||
      self->n_glyphs + length > BATCH_SIZE)
    snail_digits_flush (self);
  if (text->size != self->size)
    set_size (self, text->size);
  self->color = text->color;

  x = rint (find_start (self, text, length));
  y = rint (snail_box_center (text->box).y + self->height / 2);

  for (int i = 0; i < length; i++)
    {
      const Symbol *symbol = &self->symbols[(int) text->string[i]];

      self->glyphs[self->n_glyphs++] = (cairo_glyph_t){ symbol->glyph, x, y };
      x += symbol->advance;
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
