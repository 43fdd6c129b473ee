#include "snail-writer.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snail-error.h"
#include "snail-locale.h"

#define FLUSH_SIZE ((gsize) 64 * 1024)
#define LONGEST_NUMBER 32
#define GROUP_DIGITS 4
#define GROUP G_GUINT64_CONSTANT (10000)

struct _SnailWriter
{
  SnailSinkFunc sink;
  gpointer user_data;
  GError *error;
  gint64 n_cells;
  gint64 n_cells_done;
  char *end;
  char buffer[FLUSH_SIZE + LONGEST_NUMBER];
};

/* "0000" to "9999", since printf would be nearly the whole cost of a table. */
static char groups[GROUP * GROUP_DIGITS + GROUP_DIGITS];

static gpointer
fill_groups (gpointer unused)
{
  for (gsize group = 0; group < GROUP; group++)
    for (gsize i = GROUP_DIGITS, rest = group; i > 0; i--, rest /= 10)
      groups[group * GROUP_DIGITS + i - 1] = (char) ('0' + rest % 10);

  return NULL;
}

static inline char *
format_group (char *out, guint64 group)
{
  memcpy (out, groups + group * GROUP_DIGITS, GROUP_DIGITS);
  return out + GROUP_DIGITS;
}

/* Copying four bytes regardless is quicker; the surplus is overwritten next. */
static inline char *
format_leading_group (char *out, guint64 group)
{
  gsize zeros = (group < 1000) + (group < 100) + (group < 10);

  memcpy (out, groups + group * GROUP_DIGITS + zeros, GROUP_DIGITS);
  return out + GROUP_DIGITS - zeros;
}

static inline char *
format_two_groups (char *out, guint32 number)
{
  if (number < GROUP)
    return format_leading_group (out, number);

  return format_group (format_leading_group (out, number / (guint32) GROUP),
                       number % (guint32) GROUP);
}

/* Sixteen digits are enough for any number of any spiral. */
static inline char *
format_number (char *out, gint64 number)
{
  guint64 magnitude = ABS (number);

  if (G_UNLIKELY (number < 0))
    *out++ = '-';
  if (G_LIKELY (magnitude < GROUP * GROUP))
    return format_two_groups (out, magnitude);

  out = format_two_groups (out, magnitude / (GROUP * GROUP));
  return format_group (format_group (out, magnitude / GROUP % GROUP), magnitude % GROUP);
}

gboolean
snail_check_text_cells (gint64 n_cells, gint64 limit, GError **error)
{
  if (n_cells <= limit)
    return TRUE;

  g_set_error (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_PAST_LIMIT,
               _ ("The text would have %s cells, and the limit is %s"),
               snail_group_digits (n_cells).text, snail_group_digits (limit).text);
  return FALSE;
}

SnailWriter *
snail_writer_new (gint64 n_cells, SnailSinkFunc sink, gpointer user_data)
{
  static GOnce once = G_ONCE_INIT;
  SnailWriter *self = g_new0 (SnailWriter, 1);

  g_once (&once, fill_groups, NULL);

  self->sink = sink;
  self->user_data = user_data;
  self->n_cells = n_cells;
  self->end = self->buffer;
  return self;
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
    self->sink (self->buffer, self->end - self->buffer, fraction, self->user_data, &self->error);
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

void
snail_writer_put_numbers (SnailWriter *self,
                          const gint64 *numbers,
                          gsize count,
                          gint64 offset,
                          char separator)
{
  char *end = self->end;

  for (gsize i = 0; i < count; i++)
    {
      end = format_number (end, numbers[i] + offset);
      *end = separator;
      end = make_room (self, end + 1);
    }

  self->end = end;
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
