/* An answer beside the spiral that it should be, or only one grid if they agree. Of a large one,
 * the block round the first fault.
 */

#pragma once

#include "snail-layout.h"

#define SNAIL_COMPARISON_SIDE 12

/* The ribbon at the edge of a block depends on this many cells beyond it. */
#define SNAIL_COMPARISON_RIM 2
#define SNAIL_COMPARISON_SPAN (SNAIL_COMPARISON_SIDE + 2 * SNAIL_COMPARISON_RIM)

typedef struct
{
  SnailSpiral spiral;
  SnailBlock block;

  /* What stands in each cell that is wrong, or else NULL. It starts at the rim of the block. */
  char *found[SNAIL_COMPARISON_SPAN][SNAIL_COMPARISON_SPAN];
} SnailComparison;

void snail_draw_comparison (SnailDrawing *drawing,
                            const SnailComparison *comparison,
                            const SnailStyle *style,
                            const SnailView *view);
