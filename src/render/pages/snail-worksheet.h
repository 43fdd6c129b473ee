/* A page of exercises in black and white, and the same page with its answers. */

#pragma once

#include "snail-layout.h"

/* A page is drawn at two pixels to the point. */
#define SNAIL_PAGE_PIXELS_PER_POINT 2

typedef enum
{
  SNAIL_PAPER_A4,
  SNAIL_PAPER_LETTER,
} SnailPaper;

extern const SnailChoice snail_papers[];

SnailCanvasSize snail_paper_get_size (SnailPaper self);

/* Of @chosen, the spiral, the title, the names and the index base count. */
void snail_draw_worksheet (SnailDrawing *drawing,
                           const SnailFigure *chosen,
                           SnailPaper paper,
                           gboolean is_key);

/* FALSE if the numbers are too long for the cells of the first grid, which has the smallest. */
gboolean snail_worksheet_fits_numbers (const SnailFigure *chosen, SnailPaper paper);
