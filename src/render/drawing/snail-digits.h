/* Draws many numbers of one size. The digits are shaped once, and glyphs go to cairo in batches. */

#pragma once

#include "snail-label.h"

typedef struct _SnailDigits SnailDigits;

/* Shrinks the font from @size if @n_characters of it would be wider than @max_width. */
SnailDigits *snail_digits_new (cairo_t *cr,
                               double size,
                               SnailLabelFlags flags,
                               int n_characters,
                               double max_width);

/* Draws what is still batched. */
void snail_digits_free (SnailDigits *self);

double snail_digits_measure (const SnailDigits *self, gint64 number);
void snail_digits_add (SnailDigits *self, gint64 number, SnailPoint center, SnailColor color);
void snail_digits_flush (SnailDigits *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailDigits, snail_digits_free)
