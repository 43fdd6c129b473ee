#include "snail-quantize.h"

#define MAX_EXACT 160
#define MIN_FLAT_PIXELS 48

/* No eye tells blends this close apart on an edge, and merging them shrinks the file. */
#define MIN_TOLERANCE 9

typedef struct
{
  SnailColor color;
  guint n_pixels;
  guint8 index;
} Entry;

struct _SnailQuantizer
{
  GHashTable *entry_of_color;
  GPtrArray *entries;
};

SnailQuantizer *
snail_quantizer_new (void)
{
  SnailQuantizer *self = g_new (SnailQuantizer, 1);

  self->entry_of_color = g_hash_table_new (NULL, NULL);
  self->entries = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
snail_quantizer_free (SnailQuantizer *self)
{
  g_hash_table_unref (self->entry_of_color);
  g_ptr_array_unref (self->entries);
  g_free (self);
}

void
snail_quantizer_add (SnailQuantizer *self, SnailColor color, guint n_pixels)
{
  Entry *entry = g_hash_table_lookup (self->entry_of_color, GUINT_TO_POINTER (color));

  if (entry == NULL)
    {
      entry = g_new0 (Entry, 1);
      entry->color = color;
      g_hash_table_insert (self->entry_of_color, GUINT_TO_POINTER (color), entry);
      g_ptr_array_add (self->entries, entry);
    }

  entry->n_pixels += n_pixels;
}

static int
compare_by_use (gconstpointer a, gconstpointer b)
{
  const Entry *first = *(Entry *const *) a;
  const Entry *second = *(Entry *const *) b;

  return (first->n_pixels < second->n_pixels) - (first->n_pixels > second->n_pixels);
}

/* Points @entry at the nearest color of @palette, and returns the squared distance. */
static int
match (Entry *entry, const SnailColor *palette, guint size)
{
  int best = G_MAXINT;

  for (guint i = 0; i < size; i++)
    {
      int distance = 0;

      for (int shift = 0; shift < 24; shift += 8)
        {
          int difference =
              (int) (entry->color >> shift & 0xff) - (int) (palette[i] >> shift & 0xff);

          distance += difference * difference;
        }

      if (distance < best)
        {
          best = distance;
          entry->index = (guint8) i;
        }
    }

  return best;
}

/* Takes each color, most used first, unless one within @tolerance is taken. 0 if they overflow. */
static guint
try_tolerance (SnailQuantizer *self, SnailColor *palette, int tolerance)
{
  guint size = 0;

  for (guint i = 0; i < self->entries->len; i++)
    {
      Entry *entry = self->entries->pdata[i];
      gboolean is_flat = i < MAX_EXACT && entry->n_pixels >= MIN_FLAT_PIXELS;

      if (!is_flat && match (entry, palette, size) <= tolerance * tolerance)
        continue;
      if (size == SNAIL_MAX_QUANTIZED)
        return 0;

      entry->index = (guint8) size;
      palette[size++] = entry->color;
    }

  return size;
}

guint
snail_quantizer_choose (SnailQuantizer *self, SnailColor palette[SNAIL_MAX_QUANTIZED])
{
  guint size = 0;

  g_ptr_array_sort (self->entries, compare_by_use);

  for (int tolerance = MIN_TOLERANCE; size == 0 && self->entries->len > 0;
       tolerance += tolerance / 3)
    size = try_tolerance (self, palette, tolerance);

  return size;
}

guint8
snail_quantizer_get_index (const SnailQuantizer *self, SnailColor color)
{
  const Entry *entry = g_hash_table_lookup (self->entry_of_color, GUINT_TO_POINTER (color));

  return entry->index;
}
