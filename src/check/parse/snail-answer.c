#include "snail-answer.h"

#include <inttypes.h>
#include <string.h>

#include "snail-error.h"

/* The values just above the blank one stand for oddities. Past the last, their text is not kept. */
#define FIRST_ODDITY (SNAIL_ANSWER_BLANK + 1)
#define MAX_ODDITIES 1000

/* Longer rows are cut short as oddities, so they could not be compared. */
#define MAX_UNSPACED_COLS 20

SnailAnswer *
snail_answer_new (void)
{
  SnailAnswer *self = g_new0 (SnailAnswer, 1);

  self->values = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->rows = g_array_new (FALSE, FALSE, sizeof (SnailAnswerRow));
  self->oddities = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
snail_answer_free (SnailAnswer *self)
{
  g_array_unref (self->values);
  g_array_unref (self->rows);
  g_ptr_array_unref (self->oddities);
  g_free (self);
}

void
snail_answer_add (SnailAnswer *self, gint64 value, gint64 line)
{
  if (!self->row_is_open)
    {
      SnailAnswerRow row = { self->values->len, 0, (guint) line };

      g_array_append_val (self->rows, row);
      self->row_is_open = TRUE;
    }

  g_array_append_val (self->values, value);
  g_array_index (self->rows, SnailAnswerRow, self->rows->len - 1).length++;
}

void
snail_answer_add_oddity (SnailAnswer *self, const char *text, gssize length, gint64 line)
{
  snail_answer_add (self, FIRST_ODDITY + self->oddities->len, line);
  if (self->oddities->len < MAX_ODDITIES)
    g_ptr_array_add (self->oddities, snail_excerpt (text, length));
}

void
snail_answer_end_row (SnailAnswer *self)
{
  self->row_is_open = FALSE;
}

void
snail_answer_drop_open_row (SnailAnswer *self)
{
  if (!self->row_is_open)
    return;

  g_array_set_size (self->values, snail_answer_get_row (self, self->rows->len - 1).start);
  g_array_set_size (self->rows, self->rows->len - 1);
  self->row_is_open = FALSE;
}

SnailAnswer *
snail_answer_copy_rows (const SnailAnswer *self, guint first, guint count)
{
  SnailAnswer *copy = snail_answer_new ();

  g_ptr_array_unref (copy->oddities);
  copy->oddities = g_ptr_array_ref (self->oddities);
  copy->n_addresses = snail_answer_holds_addresses (self) ? self->n_addresses : 0;

  for (guint i = first; i < first + count; i++)
    {
      SnailAnswerRow row = snail_answer_get_row (self, i);

      g_array_append_vals (copy->values, &g_array_index (self->values, gint64, row.start),
                           row.length);
      row.start = copy->values->len - row.length;
      g_array_append_val (copy->rows, row);
    }

  return copy;
}

static gboolean
has_indices (const SnailAnswer *self)
{
  gint64 cols = self->rows->len > 1 ? snail_answer_get_row (self, 1).length - 1 : 0;
  gint64 base = snail_answer_get (self, (SnailCell){ 1, 0 });
  gboolean has_corner = snail_answer_get (self, (SnailCell){ 0, 0 }) == SNAIL_ANSWER_BLANK;

  /* One column counted from 1 could as well be a grid gone wrong. */
  if (cols == 0 || (base != 0 && (base != 1 || cols == 1)) ||
      snail_answer_get_row (self, 0).length != cols + has_corner)
    return FALSE;

  for (gint64 col = 0; col < cols; col++)
    if (snail_answer_get (self, (SnailCell){ 0, col + has_corner }) != base + col)
      return FALSE;

  for (guint row = 1; row < self->rows->len; row++)
    if (snail_answer_get_row (self, row).length != cols + 1 ||
        snail_answer_get (self, (SnailCell){ row, 0 }) != base + row - 1)
      return FALSE;

  return TRUE;
}

gboolean
snail_answer_drop_indices (SnailAnswer *self)
{
  gint64 *values = (gint64 *) self->values->data;
  guint n_values = 0;

  if (!has_indices (self))
    return FALSE;

  g_array_remove_index (self->rows, 0);
  for (guint i = 0; i < self->rows->len; i++)
    {
      SnailAnswerRow *row = &g_array_index (self->rows, SnailAnswerRow, i);

      memmove (values + n_values, values + row->start + 1, --row->length * sizeof (gint64));
      row->start = n_values;
      n_values += row->length;
    }

  g_array_set_size (self->values, n_values);
  return TRUE;
}

void
snail_answer_drop_last (SnailAnswer *self, guint count)
{
  g_array_set_size (self->values, self->values->len - count);
  for (guint i = 0; i < count; i++)
    if (--g_array_index (self->rows, SnailAnswerRow, self->rows->len - 1).length == 0)
      g_array_set_size (self->rows, self->rows->len - 1);
}

void
snail_answer_reshape (SnailAnswer *self, gint64 cols)
{
  SnailAnswerRow row = snail_answer_get_row (self, 0);

  g_array_set_size (self->rows, 0);
  for (; row.start < self->values->len; row.start += row.length)
    {
      row.length = (guint) MIN (cols, self->values->len - row.start);
      g_array_append_val (self->rows, row);
    }
}

gint64
snail_answer_get (const SnailAnswer *self, SnailCell cell)
{
  if (cell.row >= self->rows->len || cell.col >= snail_answer_get_row (self, cell.row).length)
    return SNAIL_ANSWER_BLANK;

  return g_array_index (self->values, gint64,
                        snail_answer_get_row (self, cell.row).start + cell.col);
}

gboolean
snail_answer_has_shape (const SnailAnswer *self, gint64 rows, gint64 cols)
{
  return self->rows->len == rows && self->values->len == rows * cols &&
         snail_answer_find_greatest_width (self) == cols;
}

gboolean
snail_answer_is_row_or_column (const SnailAnswer *self)
{
  return self->rows->len == 1 || self->rows->len == self->values->len;
}

gint64
snail_answer_find_greatest_width (const SnailAnswer *self)
{
  guint width = 0;

  for (guint i = 0; i < self->rows->len; i++)
    width = MAX (width, snail_answer_get_row (self, i).length);

  return width;
}

gint64
snail_answer_find_usual_width (const SnailAnswer *self)
{
  gint64 greatest = snail_answer_find_greatest_width (self);
  g_autofree guint *votes = g_new0 (guint, greatest + 1);
  gint64 usual = 0;

  for (guint i = 0; i < self->rows->len; i++)
    votes[snail_answer_get_row (self, i).length]++;

  /* A tie goes to the square, or else to the wider. */
  for (gint64 width = 1; width <= greatest; width++)
    if (votes[width] > votes[usual] || (votes[width] == votes[usual] && usual != self->rows->len))
      usual = width;

  return usual;
}

gboolean
snail_answer_row_matches (const SnailAnswer *self,
                          gint64 row,
                          const SnailSpiral *spiral,
                          gint64 spiral_row)
{
  if (row >= self->rows->len || snail_answer_get_row (self, row).length != spiral->cols)
    return FALSE;

  for (gint64 col = 0; col < spiral->cols; col++)
    if (snail_answer_get (self, (SnailCell){ row, col }) !=
        snail_spiral_number_of_cell (spiral, (SnailCell){ spiral_row, col }))
      return FALSE;

  return TRUE;
}

/* The answer must have no more cells than @spiral. */
static gboolean
begins_as (const SnailAnswer *self, const SnailSpiral *spiral)
{
  for (gint64 i = 0; i < self->values->len; i++)
    if (g_array_index (self->values, gint64, i) !=
        snail_spiral_number_of_cell (spiral, (SnailCell){ i / spiral->cols, i % spiral->cols }))
      return FALSE;

  return TRUE;
}

gboolean
snail_answer_reads_as (const SnailAnswer *self, const SnailSpiral *spiral)
{
  return self->values->len == snail_spiral_count_cells (spiral) && begins_as (self, spiral);
}

gboolean
snail_answer_stops_within (const SnailAnswer *self, const SnailSpiral *spiral)
{
  return self->values->len < snail_spiral_count_cells (spiral) && begins_as (self, spiral);
}

gboolean
snail_answer_includes (const SnailAnswer *self, const SnailSpiral *spiral)
{
  gint64 n_matched = 0;

  for (guint row = 0; row < self->rows->len && n_matched < spiral->rows; row++)
    n_matched += snail_answer_row_matches (self, row, spiral, n_matched);

  return n_matched == spiral->rows;
}

char *
snail_answer_format_value (const SnailAnswer *self, gint64 value)
{
  if (value == SNAIL_ANSWER_BLANK)
    return g_strdup ("");
  if (value > FIRST_ODDITY + MAX_ODDITIES)
    return g_strdup_printf ("%" PRId64, value);

  return g_strdup (value - FIRST_ODDITY < self->oddities->len
                       ? self->oddities->pdata[value - FIRST_ODDITY]
                       : "?");
}

gboolean
snail_answer_lacks_spaces (const SnailAnswer *self, const SnailSpiral *spiral)
{
  if (spiral->cols == 1 || spiral->cols > MAX_UNSPACED_COLS ||
      !snail_answer_has_shape (self, spiral->rows, 1))
    return FALSE;

  for (gint64 row = 0; row < spiral->rows; row++)
    {
      g_autofree char *word =
          snail_answer_format_value (self, snail_answer_get (self, (SnailCell){ row, 0 }));
      g_autoptr (GString) expected = g_string_new (NULL);

      for (gint64 col = 0; col < spiral->cols; col++)
        g_string_append_printf (expected, "%" PRId64,
                                snail_spiral_number_of_cell (spiral, (SnailCell){ row, col }));
      if (!g_str_equal (word, expected->str))
        return FALSE;
    }

  return TRUE;
}

gboolean
snail_answer_is_blank (const SnailAnswer *self)
{
  for (guint i = 0; i < self->values->len; i++)
    if (g_array_index (self->values, gint64, i) != SNAIL_ANSWER_BLANK)
      return FALSE;

  return TRUE;
}
