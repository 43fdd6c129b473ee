/* Draws many numbers. The digits are shaped once for a size, and go to cairo in batches. */

#pragma once

#include "snail-label.h"

typedef struct _SnailDigits SnailDigits;

/* Both arguments must outlive the result. */
SnailDigits *snail_digits_new (cairo_t *cr, PangoContext *context);
void snail_digits_free (SnailDigits *self);

/* @text must have SNAIL_TEXT_NUMBER. It shows by the next flush. */
void snail_digits_add (SnailDigits *self, const SnailText *text);
void snail_digits_flush (SnailDigits *self);
