/* A student's own grid at one moment of a run. What is right is the ribbon, and the rest is tiles.
 */

#pragma once

#include "snail-drawing.h"
#include "snail-layout.h"
#include "snail-numeral.h"

typedef enum
{
  SNAIL_TILE_EMPTY,
  SNAIL_TILE_RIGHT,
  SNAIL_TILE_WRONG,
  SNAIL_TILE_DUE,    /* Empty, and where a number that went astray belongs. */
  SNAIL_TILE_MISSED, /* No cell of the array, though an index led there. */
} SnailTileKind;

typedef struct
{
  SnailTileKind kind;
  gboolean is_current;
  SnailNumeral label;
  SnailNumeral old; /* What it held before. Either may be empty. */
} SnailTile;

typedef struct
{
  SnailSpiral spiral;
  int index_base;
  SnailBlock block; /* The grid, and the cells round it that the run ever reaches. */
  SnailTile *tiles; /* Those of the block, row by row. */
} SnailStudentGrid;

/* NULL for a cell outside the block. */
SnailTile *snail_student_grid_get_tile (const SnailStudentGrid *self, SnailCell cell);

/* Of @style, only the background counts. */
void snail_draw_student_grid (SnailDrawing *drawing,
                              const SnailStudentGrid *grid,
                              const SnailStyle *style,
                              const SnailView *view);
