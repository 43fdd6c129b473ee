/* Where a step is marked: the current cell, the cell that turns it away, and the next move. */

#pragma once

#include "snail-layout.h"

typedef enum
{
  SNAIL_BLOCKER_NONE,
  SNAIL_BLOCKER_OUTSIDE,
  SNAIL_BLOCKER_INSIDE,
} SnailBlocker;

typedef struct
{
  gboolean shown;
  gboolean enlarged; /* The cells are too small to see, so the marks float above them. */
  double size;       /* That of a cell, unless enlarged. */
  double ring_width;
  double inset; /* What a ring takes off each side of its tile. */

  SnailCell current;
  SnailBox current_box;

  SnailBlocker blocker;
  SnailCell blocker_cell;
  SnailBox blocker_box;

  gboolean has_arrow;
  SnailHeading heading;
} SnailMarks;

SnailMarks snail_marks_find (const SnailFigure *figure, const SnailLayout *layout);

/* Sets the sides of the grid past which any step of @program marks a cell. */
void snail_marks_find_outside_sides (const SnailProgram *program, gboolean sides[SNAIL_N_HEADINGS]);

/* Whether @cell has a ring round it. */
gboolean snail_marks_surround (const SnailMarks *self, SnailCell cell);

/* Encloses the marks, and what they do to the ribbon beside them. */
SnailBox snail_marks_get_reach (const SnailMarks *self);
