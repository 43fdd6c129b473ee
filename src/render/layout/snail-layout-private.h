#pragma once

#include "snail-layout.h"

/* Fits the grid, or only @block of it, with its indices and marks into the stage. When it is
 * zoomed, it may cover @bleed. */
void snail_layout_place_grid (SnailLayout *self,
                              const SnailFigure *figure,
                              const SnailView *view,
                              const SnailBlock *block,
                              SnailBox bleed);
