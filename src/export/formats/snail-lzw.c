#include "snail-lzw.h"

#include <string.h>

#define MIN_BITS 2
#define MAX_CODES 4096
#define N_SLOTS 8192
#define BLOCK_SIZE 255
#define NO_PREFIX (-1)

struct _SnailLzw
{
  GifFileType *gif;
  gboolean is_whole;
  int clear_code;

  /* A hash table of the known strings. A slot holds a prefix, an index and their code, or 0. */
  guint32 slots[N_SLOTS];
  int n_codes;

  /* The codes of the strings of zeros, by their length. */
  guint16 zero_codes[MAX_CODES];
  int max_zeros;

  int prefix;  /* The code of the pixels that are not yet written. */
  int n_zeros; /* How many those are, if they are all 0. */

  guint32 bits;
  int n_bits;
  GifByteType block[1 + BLOCK_SIZE]; /* Its length comes first. */
};

static void
flush_block (SnailLzw *self)
{
  if (self->block[0] > 0)
    self->is_whole &= EGifPutCodeNext (self->gif, self->block) == GIF_OK;
  self->block[0] = 0;
}

static void
write_bits (SnailLzw *self, guint32 bits, int n_bits)
{
  self->bits |= bits << self->n_bits;

  for (self->n_bits += n_bits; self->n_bits >= 8; self->n_bits -= 8)
    {
      self->block[++self->block[0]] = (GifByteType) self->bits;
      self->bits >>= 8;
      if (self->block[0] == BLOCK_SIZE)
        flush_block (self);
    }
}

/* A code is as wide as the last one that has been given out. */
static void
write_code (SnailLzw *self, int code)
{
  write_bits (self, code, (int) g_bit_storage (self->n_codes - 1));
}

static void
start_afresh (SnailLzw *self)
{
  write_code (self, self->clear_code);
  memset (self->slots, 0, sizeof self->slots);

  /* The code after the clear code ends the image. */
  self->n_codes = self->clear_code + 2;
  self->max_zeros = 1;
}

SnailLzw *
snail_lzw_new (GifFileType *gif, int n_bits)
{
  SnailLzw *self = g_new0 (SnailLzw, 1);

  self->gif = gif;
  self->is_whole = TRUE;
  self->clear_code = 1 << MAX (n_bits, MIN_BITS);
  self->n_codes = self->clear_code + 2;
  self->prefix = NO_PREFIX;
  start_afresh (self);
  return self;
}

static guint32 *
find_slot (SnailLzw *self, guint32 key)
{
  guint32 i = key * 2654435761U / (G_MAXUINT32 / N_SLOTS + 1);

  while (self->slots[i] != 0 && self->slots[i] / MAX_CODES != key)
    i = (i + 1) % N_SLOTS;

  return &self->slots[i];
}

static void
put_pixel (SnailLzw *self, guint8 index)
{
  if (self->prefix != NO_PREFIX)
    {
      guint32 key = (guint32) self->prefix << 8 | index;
      guint32 *slot = find_slot (self, key);

      if (*slot != 0)
        {
          self->prefix = (int) (*slot % MAX_CODES);
          self->n_zeros = 0;
          return;
        }

      write_code (self, self->prefix);
      if (index == 0 && self->n_zeros > 0)
        self->zero_codes[++self->max_zeros] = self->n_codes;
      *slot = key * MAX_CODES + self->n_codes++;

      if (self->n_codes == MAX_CODES)
        start_afresh (self);
    }

  self->prefix = index;
  self->n_zeros = index == 0;
}

void
snail_lzw_put (SnailLzw *self, guint8 index, int count)
{
  while (count > 0)
    {
      int known =
          index == 0 && self->n_zeros > 0 ? MIN (count, self->max_zeros - self->n_zeros) : 0;

      if (known > 0)
        {
          self->n_zeros += known;
          self->prefix = self->zero_codes[self->n_zeros];
          count -= known;
        }
      else
        {
          put_pixel (self, index);
          count--;
        }
    }
}

gboolean
snail_lzw_finish (SnailLzw *self)
{
  gboolean is_whole;

  /* A decoder gives out a code for this one too. */
  write_code (self, self->prefix);
  self->n_codes++;
  write_code (self, self->clear_code + 1);
  write_bits (self, 0, 7);
  flush_block (self);

  is_whole = EGifPutCodeNext (self->gif, NULL) == GIF_OK && self->is_whole;
  g_free (self);
  return is_whole;
}
