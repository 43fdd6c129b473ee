/* A short outline of lines and cubic curves, which every back end can take as it is. */

#pragma once

#include "snail-geometry.h"

#define SNAIL_MAX_PATH_ELEMENTS 12

typedef enum
{
  SNAIL_PATH_MOVE,
  SNAIL_PATH_LINE,
  SNAIL_PATH_CURVE,
  SNAIL_PATH_CLOSE,
} SnailPathElementKind;

typedef struct
{
  SnailPathElementKind kind;
  SnailPoint end;
  SnailPoint controls[2];
} SnailPathElement;

/* Zeroed memory is an empty path. */
typedef struct
{
  int length;
  SnailPathElement elements[SNAIL_MAX_PATH_ELEMENTS];
} SnailPath;

void snail_path_move (SnailPath *self, SnailPoint to);

/* Starts the path at @to if it is empty. */
void snail_path_line (SnailPath *self, SnailPoint to);

/* Goes the short way round @center, by a quarter of a circle at most. */
void snail_path_arc (SnailPath *self, SnailPoint center, SnailPoint to);
void snail_path_close (SnailPath *self);

SnailPath snail_path_make_box (SnailBox box, double radius);

/* Encloses the ends of the elements, which for the arcs of a box is the whole path. */
SnailBox snail_path_get_bounds (const SnailPath *self);
