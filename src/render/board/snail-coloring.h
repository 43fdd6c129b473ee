/* Which color each number has. A shade is one of the things that the colors tell apart: a cell, a
 * segment, a ring or a heading, counted from 0.
 */

#pragma once

#include "snail-figure.h"

/* With 256 entries, large spirals show bands. */
#define SNAIL_RAMP_SIZE 4096

typedef struct
{
  SnailSpiral spiral;
  SnailColorBy by;
  gint64 n_shades;
  gboolean is_cycle; /* A few colors come round again, so that neighbors differ clearly. */
  GArray *stretches;
  SnailColor ramp[SNAIL_RAMP_SIZE];
} SnailColoring;

/* Segments get a smooth ramp unless @segments_show, as a cycle would shimmer where they are too
 * thin.
 */
void snail_coloring_init (SnailColoring *self,
                          const SnailSpiral *spiral,
                          const SnailPalette *palette,
                          SnailColorBy by,
                          gboolean segments_show);
void snail_coloring_clear (SnailColoring *self);

SnailColor snail_coloring_get_shade (const SnailColoring *self, gint64 shade);

/* @cell is where the right spiral has @step. */
SnailColor snail_coloring_get_cell (const SnailColoring *self, SnailCell cell, gint64 step);
