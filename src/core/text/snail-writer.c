#include "snail-writer.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-error.h"
#include "snail-grouping.h"

#define FLUSH_SIZE ((gsize) 64 * 1024)
#define LONGEST_NUMBER 32
#define GROUP 10000
#define EIGHT_DIGITS 100000000
#define SEVEN_ZEROS G_GUINT64_CONSTANT (0x0030303030303030)

struct _SnailWriter
{
  SnailFlushFunc flush_func;
  gpointer user_data;
  GError *error;
  gint64 n_cells;
  gint64 n_cells_done;
  char *end;
  char buffer[FLUSH_SIZE + LONGEST_NUMBER];
};

/* "0000" to "9999", since printf would be nearly the whole cost of a table. */
static guint32 groups[GROUP];

static gpointer
fill_groups (gpointer unused)
{
  for (guint32 group = 0; group < GROUP; group++)
    for (guint32 place = 1; place < GROUP; place *= 10)
      groups[group] = groups[group] << 8 | ('0' + group / place % 10);

  return NULL;
}

/* Returns eight digits, with the first in the lowest byte. */
static inline guint64
spell_eight (guint32 number)
{
  return groups[number / GROUP] | (guint64) groups[number % GROUP] << 32;
}

/* Storing all eight bytes is quickest; any surplus is overwritten next. */
static inline char *
store_digits (char *out, guint64 digits, int n_dropped)
{
  digits = GUINT64_TO_LE (digits >> 8 * n_dropped);
  memcpy (out, &digits, sizeof digits);
  return out + sizeof digits - n_dropped;
}

static inline char *
format_short (char *out, guint32 number)
{
  guint64 digits = spell_eight (number);

  return store_digits (out, digits, __builtin_ctzll (digits ^ SEVEN_ZEROS) / 8);
}

/* Sixteen digits are enough for any number of any spiral. */
static inline char *
format_number (char *out, gint64 number)
{
  if (G_LIKELY (number >= 0 && number < EIGHT_DIGITS))
    return format_short (out, number);

  if (number < 0)
    {
      *out++ = '-';
      number = -number;
    }

  if (number < EIGHT_DIGITS)
    return format_short (out, number);
  return store_digits (format_short (out, number / EIGHT_DIGITS),
                       spell_eight (number % EIGHT_DIGITS), 0);
}

gboolean
snail_limit_text_cells (gint64 n_cells, gint64 limit, GError **error)
{
  if (n_cells <= limit)
    return TRUE;

  g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
               _ ("The text would have %s cells, and the limit is %s"),
               snail_group_digits (n_cells).text, snail_group_digits (limit).text);
  return FALSE;
}

SnailWriter *
snail_writer_new (gint64 n_cells, SnailFlushFunc flush_func, gpointer user_data)
{
  static GOnce once = G_ONCE_INIT;
  SnailWriter *self = g_new0 (SnailWriter, 1);

  g_once (&once, fill_groups, NULL);

  self->flush_func = flush_func;
  self->user_data = user_data;
  self->n_cells = n_cells;
  self->end = self->buffer;
  return self;
}

static gboolean
append_cb (const char *data, gsize size, double fraction, gpointer text, GError **error)
{
  g_string_append_len (text, data, (gssize) size);
  return TRUE;
}

SnailWriter *
snail_writer_new_for_string (GString *text)
{
  return snail_writer_new (1, append_cb, text);
}

void
snail_writer_free (SnailWriter *self)
{
  g_clear_error (&self->error);
  g_free (self);
}

static void
flush (SnailWriter *self)
{
  double fraction = (double) self->n_cells_done / (double) MAX (self->n_cells, 1);

  if (self->error == NULL)
    self->flush_func (self->buffer, self->end - self->buffer, fraction, self->user_data,
                      &self->error);
  self->end = self->buffer;
}

/* Takes the new end of the text, and returns where the next number can go. */
static inline char *
make_room (SnailWriter *self, char *end)
{
  if (G_LIKELY (end < self->buffer + FLUSH_SIZE))
    return end;

  self->end = end;
  flush (self);
  return self->end;
}

void
snail_writer_put (SnailWriter *self, const char *text)
{
  for (const char *p = text; *p != '\0'; p++)
    {
      *self->end = *p;
      self->end = make_room (self, self->end + 1);
    }
}

void
snail_writer_put_number (SnailWriter *self, gint64 number)
{
  self->end = make_room (self, format_number (self->end, number));
}

/* Neighbors mostly have the same length, and knowing it halves the work. Writes numbers for as long
 * as they have @length digits, which is at most eight, and returns how many those were. */
static inline gsize
put_alike (char *out,
           const gint64 *numbers,
           gsize count,
           gint64 offset,
           char separator,
           gsize length)
{
  static const guint64 powers[] = { 1, 10, 100, 1000, 10000, 100000, 1000000, 10000000 };
  guint64 lowest = powers[length - 1];
  gsize i = 0;

  for (; i < count && (guint64) (numbers[i] + offset) - lowest < 9 * lowest; i++)
    {
      out = store_digits (out, spell_eight (numbers[i] + offset), 8 - (int) length);
      *out++ = separator;
    }

  return i;
}

void
snail_writer_put_numbers (SnailWriter *self,
                          const gint64 *numbers,
                          gsize count,
                          gint64 offset,
                          char separator)
{
  for (gsize done = 0; done < count;)
    {
      char *end = format_number (self->end, numbers[done++] + offset);
      gsize length = end - self->end;

      *end++ = separator;
      if (length <= 8)
        {
          gsize room = MAX (self->buffer + FLUSH_SIZE - end, 0) / (length + 1);
          gsize n_alike =
              put_alike (end, numbers + done, MIN (count - done, room), offset, separator, length);

          end += n_alike * (length + 1);
          done += n_alike;
        }

      self->end = make_room (self, end);
    }
}

gboolean
snail_writer_advance (SnailWriter *self, gint64 n_cells)
{
  self->n_cells_done += n_cells;
  return self->error == NULL;
}

gboolean
snail_writer_finish (SnailWriter *self, GError **error)
{
  flush (self);
  if (self->error == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}
