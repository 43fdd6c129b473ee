/* Finds the grid among the arrays of a run, and the writes that filled it. */

#pragma once

#include "snail-events.h"

#define SNAIL_MAX_TRACED_SIDE 20

/* How many rows and columns past the grid are traced, as room for padding and for strays. */
#define SNAIL_TRACED_RIM 4

/* Cells are the grid's, counted from 0 wherever in its array it lies. */
typedef struct
{
  guint event;
  SnailCell cell;
  SnailCell aim; /* What the indices came to. It is not the cell if one was negative. */
  gint64 number;
  gint64 old; /* The number that it overwrote, or SNAIL_ANSWER_BLANK. */
  gboolean is_right;
} SnailWrite;

typedef struct
{
  SnailSpiral spiral;   /* As it lies in the array. */
  int array;            /* 0 if none holds it. */
  int origin;           /* The index of its first row and column in the array. */
  gboolean is_right;    /* In the end. */
  GArray *writes;       /* Numbers that an earlier case has left are there from the first event. */
  guint n_left_over;    /* How many those are. */
  SnailAnswer *numbers; /* What it held in the end, as far as the array goes. */
} SnailGrid;

typedef struct
{
  SnailSpiral spiral;
  guint first_event;
  guint last_event;
  const SnailAnswer *printed; /* The grid that the case printed, or NULL. */
  gboolean may_lie_any_way;   /* No grid is due in the output, so it may be turned or flipped. */
  gboolean is_known_right;    /* So no other array will do. */
} SnailGridQuery;

SnailGrid snail_grid_search (const SnailEvents *events, const SnailGridQuery *query);
void snail_grid_clear (SnailGrid *self);

/* The side of the grid that a program filled whatever its input, or 0. */
gint64 snail_grid_infer_side (const SnailEvents *events, const SnailSpiral *variant);

static inline const SnailWrite *
snail_grid_get_write (const SnailGrid *self, guint index)
{
  return &g_array_index (self->writes, SnailWrite, index);
}

/* The last write to @cell up to @event, or NULL. */
const SnailWrite *snail_grid_find_write (const SnailGrid *self, SnailCell cell, guint event);

/* How many numbers, in that order, are in their cells after @event. */
gint64 snail_grid_count_in_place (const SnailGrid *self, guint event);

/* The spiral's step that comes after so many, in that order. */
gint64 snail_grid_get_next_step (const SnailGrid *self, gint64 count);

/* How many writes there are up to and with @event. */
guint snail_grid_count_writes (const SnailGrid *self, guint event);

/* These two leave out the numbers that an earlier case has left. */
static inline guint
snail_grid_count_own_writes (const SnailGrid *self, guint event)
{
  return snail_grid_count_writes (self, event) - self->n_left_over;
}

static inline const SnailWrite *
snail_grid_get_own_write (const SnailGrid *self, guint index)
{
  return snail_grid_get_write (self, self->n_left_over + index);
}
