/* The numbers of an answer as they were found, in rows of any length. */

#pragma once

#include "snail-spiral.h"

/* The value of a cell that is empty or not there at all. */
#define SNAIL_GRID_BLANK G_MININT64

typedef struct
{
  guint start;
  guint length;
  guint line;
} SnailGridRow;

typedef struct
{
  GArray *values;
  GArray *rows;
  GPtrArray *oddities; /* The text of cells that hold no whole number. */
  gboolean row_is_open;
} SnailGrid;

SnailGrid *snail_grid_new (void);
void snail_grid_free (SnailGrid *self);

/* Adds a cell to the open row, or opens one that comes from @line. */
void snail_grid_add (SnailGrid *self, gint64 value, gint64 line);
void snail_grid_add_oddity (SnailGrid *self, const char *text, gssize length, gint64 line);
void snail_grid_end_row (SnailGrid *self);
void snail_grid_drop_open_row (SnailGrid *self);

SnailGrid *snail_grid_copy_rows (const SnailGrid *self, guint first, guint count);

/* Lays the same cells out in rows of @cols. */
void snail_grid_reshape (SnailGrid *self, gint64 cols);

static inline SnailGridRow
snail_grid_get_row (const SnailGrid *self, gint64 row)
{
  return g_array_index (self->rows, SnailGridRow, row);
}

gint64 snail_grid_get (const SnailGrid *self, SnailCell cell);
gboolean snail_grid_has_shape (const SnailGrid *self, gint64 rows, gint64 cols);
gboolean snail_grid_is_row_or_column (const SnailGrid *self);
gint64 snail_grid_find_usual_width (const SnailGrid *self);
gint64 snail_grid_find_greatest_width (const SnailGrid *self);

/* Whether a row of the grid is exactly a row of @spiral. */
gboolean snail_grid_row_matches (const SnailGrid *self,
                                 gint64 row,
                                 const SnailSpiral *spiral,
                                 gint64 spiral_row);

/* Whether the cells are those of @spiral in reading order, wherever the rows break. */
gboolean snail_grid_reads_as (const SnailGrid *self, const SnailSpiral *spiral);

/* Whether all rows of @spiral are there in order, perhaps among others. */
gboolean snail_grid_includes (const SnailGrid *self, const SnailSpiral *spiral);

/* Whether each row is one word: a row of @spiral with no spaces in it. */
gboolean snail_grid_lacks_spaces (const SnailGrid *self, const SnailSpiral *spiral);

gboolean snail_grid_is_blank (const SnailGrid *self);
char *snail_grid_format_value (const SnailGrid *self, gint64 value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailGrid, snail_grid_free)
