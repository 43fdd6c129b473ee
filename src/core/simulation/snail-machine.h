/* The three methods, and their bugs, as a machine that takes one step at a time.
 *
 * It serves both kinds of simulation. A faulty one runs from the start on a real array. A right
 * one is set down at any step by closed forms and has no array, as the spiral says what is filled.
 */

#pragma once

#include "snail-loop-shape.h"
#include "snail-step-state.h"

typedef struct
{
  SnailSpiral spiral;
  SnailLoopShape shape;
  SnailHeading table[SNAIL_N_HEADINGS]; /* The directions, or the order of a ring's loops. */
  SnailCell extent;                     /* The size of the array. */
  gint64 empty;                         /* What a cell holds until it is written. */
  gint64 end;                           /* The number at which a counting loop stops. */
  gint64 *cells;                        /* Not owned. NULL for a right program. */
  SnailStepState now;
} SnailMachine;

/* Sets the variables in now.after, and runs nothing yet. */
void
snail_machine_init (SnailMachine *self, const SnailSpiral *spiral, const SnailLoopShape *shape);

/* Makes every one of the cells empty. */
void snail_machine_clear_array (SnailMachine *self);

/* Runs step 0, and then each later one, until now.move.is_last. */
void snail_machine_start (SnailMachine *self);
void snail_machine_step (SnailMachine *self);

/* A step of the right program, in closed form. @method is chosen as for the walk. */
SnailStepState
snail_machine_compute_step (const SnailSpiral *spiral, SnailMethod method, gint64 step);

/* Where @cell is in the array, which must hold it. */
static inline gint64
snail_machine_locate (const SnailMachine *self, SnailCell cell)
{
  gboolean is_shared = self->shape.mistake == SNAIL_MISTAKE_SHARED_ROWS;

  return (is_shared ? 0 : cell.row * self->extent.col) + cell.col;
}

/* The side that a ring's loop number @dir fills. */
SnailSide snail_machine_get_side (const SnailMachine *self, int dir);

/* The moves in segment number @segment. */
gint64 snail_machine_count_moves (const SnailMachine *self, gint64 segment);

/* The row or the column of @cell, whichever the boundary of @side counts. */
static inline gint64
snail_side_measure (SnailSide side, SnailCell cell)
{
  return snail_side_is_row (side) ? cell.row : cell.col;
}
