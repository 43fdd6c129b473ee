/* Segments, the straight stretches of a spiral, and the other units that divide its steps. */

#pragma once

#include "snail-spiral.h"

/* A segment starts on the cell where the one before it ended. Only a 1×1 grid has a segment of no
 * moves. */
typedef struct
{
  gint64 start_step;
  gint64 end_step;
  SnailCell start;
  SnailHeading heading;
} SnailSegment;

typedef enum
{
  SNAIL_UNIT_CELL,
  SNAIL_UNIT_SEGMENT,
  SNAIL_UNIT_RING,
} SnailUnit;

extern const SnailChoice snail_units[];

gint64 snail_segments_count (const SnailSpiral *spiral);

/* Segments count from 0 in fill order. */
SnailSegment snail_segments_get (const SnailSpiral *spiral, gint64 index);
SnailHeading snail_segments_get_heading (const SnailSpiral *spiral, gint64 index);

/* The segment that fills @cell. The first cell counts with the first segment. */
gint64 snail_segments_find (const SnailSpiral *spiral, SnailCell cell);

/* Gives a range of segments that holds every segment crossing the block between two cells. */
void snail_segments_near_block (const SnailSpiral *spiral,
                                SnailCell top_left,
                                SnailCell bottom_right,
                                gint64 *first,
                                gint64 *last);

/* The nearest step after or before @step that ends a segment; at the ends, the last step or 0. */
gint64 snail_segments_next_turn (const SnailSpiral *spiral, gint64 step);
gint64 snail_segments_previous_turn (const SnailSpiral *spiral, gint64 step);

gint64 snail_units_count (const SnailSpiral *spiral, SnailUnit unit);

/* The step that completes a cell, run or ring, counted from 0 in fill order. */
gint64 snail_units_get_end (const SnailSpiral *spiral, SnailUnit unit, gint64 index);
