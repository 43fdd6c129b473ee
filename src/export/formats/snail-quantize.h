/* Chooses the colors of one GIF frame. Flat areas keep their exact color, and the entries that
 * remain go to the blends along the edges of digits.
 */

#pragma once

#include "snail-color.h"

/* One of a GIF's 256 entries is kept for transparency. */
#define SNAIL_MAX_QUANTIZED 255

typedef struct _SnailQuantizer SnailQuantizer;

SnailQuantizer *snail_quantizer_new (void);
void snail_quantizer_free (SnailQuantizer *self);

void snail_quantizer_add (SnailQuantizer *self, SnailColor color, guint n_pixels);

/* Returns how many entries of @palette it filled. */
guint snail_quantizer_choose (SnailQuantizer *self, SnailColor palette[SNAIL_MAX_QUANTIZED]);

/* For a color that was added, once the palette is chosen. */
guint8 snail_quantizer_get_index (const SnailQuantizer *self, SnailColor color);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailQuantizer, snail_quantizer_free)
