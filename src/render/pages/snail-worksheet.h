/* Exercises in black and white, and the same pages with their answers. */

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

/* Of @chosen, the spiral, the title, the method, the code, its names and the index base count. */
int snail_worksheet_count_pages (const SnailFigure *chosen);
void snail_draw_worksheet (SnailDrawing *drawing,
                           const SnailFigure *chosen,
                           SnailPaper paper,
                           int page_index);

/* FALSE if the numbers are too long for the cells of the first grid, which has the smallest. */
gboolean snail_worksheet_fits_numbers (const SnailFigure *chosen, SnailPaper paper);
