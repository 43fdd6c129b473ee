/* The numbers of an answer as they were found, in rows of any length. */

#pragma once

#include "snail-spiral.h"

/* The value of a cell that is empty or not there at all. */
#define SNAIL_ANSWER_BLANK G_MININT64

typedef struct
{
  guint start;
  guint length;
  guint line;
} SnailAnswerRow;

typedef struct
{
  GArray *values;
  GArray *rows;
  GPtrArray *oddities; /* The text of cells that hold no whole number. */
  guint n_addresses;   /* Oddities that are what a language prints in place of an array. */
  gboolean row_is_open;
} SnailAnswer;

SnailAnswer *snail_answer_new (void);
void snail_answer_free (SnailAnswer *self);

/* Adds a cell to the open row, or opens one that comes from @line. */
void snail_answer_add (SnailAnswer *self, gint64 value, gint64 line);
void snail_answer_add_oddity (SnailAnswer *self, const char *text, gssize length, gint64 line);
void snail_answer_end_row (SnailAnswer *self);
void snail_answer_drop_open_row (SnailAnswer *self);

SnailAnswer *snail_answer_copy_rows (const SnailAnswer *self, guint first, guint count);

/* If a row above and a column in front count the columns and rows, as pandas prints them, drops
 * them and returns TRUE. */
gboolean snail_answer_drop_indices (SnailAnswer *self);

/* Takes the last @count cells away, and any row that is left empty. */
void snail_answer_drop_last (SnailAnswer *self, guint count);

/* Lays the same cells out in rows of @cols. */
void snail_answer_reshape (SnailAnswer *self, gint64 cols);

static inline SnailAnswerRow
snail_answer_get_row (const SnailAnswer *self, gint64 row)
{
  return g_array_index (self->rows, SnailAnswerRow, row);
}

gint64 snail_answer_get (const SnailAnswer *self, SnailCell cell);
gboolean snail_answer_has_shape (const SnailAnswer *self, gint64 rows, gint64 cols);
gboolean snail_answer_is_row_or_column (const SnailAnswer *self);
gint64 snail_answer_find_usual_width (const SnailAnswer *self);
gint64 snail_answer_find_greatest_width (const SnailAnswer *self);

/* Whether a row of the grid is exactly a row of @spiral. */
gboolean snail_answer_row_matches (const SnailAnswer *self,
                                   gint64 row,
                                   const SnailSpiral *spiral,
                                   gint64 spiral_row);

/* Whether the cells are those of @spiral in reading order, wherever the rows break. */
gboolean snail_answer_reads_as (const SnailAnswer *self, const SnailSpiral *spiral);

/* Whether they are the first of those cells, and the rest are not there. */
gboolean snail_answer_stops_within (const SnailAnswer *self, const SnailSpiral *spiral);

/* Whether all rows of @spiral are there in order, perhaps among others. */
gboolean snail_answer_includes (const SnailAnswer *self, const SnailSpiral *spiral);

/* Whether each row is one word: a row of @spiral with no spaces in it. */
gboolean snail_answer_lacks_spaces (const SnailAnswer *self, const SnailSpiral *spiral);

static inline gboolean
snail_answer_holds_addresses (const SnailAnswer *self)
{
  return self->n_addresses > 0 && self->n_addresses >= self->values->len;
}

gboolean snail_answer_is_blank (const SnailAnswer *self);
char *snail_answer_format_value (const SnailAnswer *self, gint64 value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailAnswer, snail_answer_free)
