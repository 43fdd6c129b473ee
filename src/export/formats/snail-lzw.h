/* Compresses the pixels of one GIF image. giflib's own coder looks every pixel up, yet most of a
 * frame is long stretches of index 0, which this one skips over.
 */

#pragma once

#include <gif_lib.h>
#include <glib.h>

typedef struct _SnailLzw SnailLzw;

/* For the image that was just begun in @gif, whose palette has 2^@n_bits entries. */
SnailLzw *snail_lzw_new (GifFileType *gif, int n_bits);
void snail_lzw_put (SnailLzw *self, guint8 index, int count);

/* Ends the image and frees @self. Returns whether all of it was written. */
gboolean snail_lzw_finish (SnailLzw *self);
