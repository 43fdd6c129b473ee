/* The ways in which people write a method and its bugs. A right program gives the same answer in
 * all of them, but a faulty one does not.
 */

#pragma once

#include "snail-mistake.h"

/* A walk that has left the grid turns at every step, so it never gets farther out than this. */
#define SNAIL_AMPLE_SPARE 4

typedef struct
{
  SnailMistake mistake;
  SnailMethod method;
  gboolean looks_first;        /* It looks and then writes, so no look follows the last number. */
  gboolean turns_in_loop;      /* It turns with `while`, not `if`. */
  gboolean steps_in;           /* It starts outside the grid, and looks at the first cell too. */
  gboolean tests_counter;      /* Its loop is `while num <= n * n`. */
  int spare;                   /* How many more rows and columns the array has than the grid. */
  gboolean wraps;              /* A negative index counts from the end, as in Python. */
  SnailAxes axes;              /* Where a bound or a range is wrong. */
  int fixed_bound;             /* What stands for n in the bounds test or a kept array, or 0. */
  int order[SNAIL_N_HEADINGS]; /* For a wrong order, which entries of the right table it has. */
} SnailLoopShape;

/* The plainest shape: it writes, looks and turns with `if`, in an exact array. */
SnailLoopShape snail_loop_shape_make (SnailMistake mistake, SnailMethod method);

/* Every shape of every mistake, with those of one mistake together. */
const SnailLoopShape *snail_loop_shapes_get_all (gsize *n_shapes);

/* Such as "range-short boundaries rows". Pictures store it, so no word of it may change. */
char *snail_loop_shape_to_text (const SnailLoopShape *self);

/* One of all the shapes, or NULL. */
const SnailLoopShape *snail_loop_shape_from_text (const char *text);

/* Whether the shape is a way to write @spiral at all, within the limit on a mistake's size. */
gboolean snail_loop_shape_can_run (const SnailLoopShape *self, const SnailSpiral *spiral);
