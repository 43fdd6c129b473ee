/* One slide of a lesson: a title over a picture, with words. */

#pragma once

#include "snail-layout.h"

typedef enum
{
  SNAIL_SLIDE_FIGURE,
  SNAIL_SLIDE_COMPASS, /* The figure's four directions, in place of its grid. */
  SNAIL_SLIDE_SOURCE,
} SnailSlideKind;

typedef struct
{
  SnailSlideKind kind;
  SnailFigure figure;
  char *title;
  char *text; /* Beside the picture. A figure with a panel may leave it to its narration. */
  char *notes;
  char *source;
} SnailSlide;

void snail_slide_clear (SnailSlide *self);

/* Fills SNAIL_SLIDE_WIDTH by SNAIL_SLIDE_HEIGHT pixels. */
void snail_draw_slide (SnailDrawing *drawing, const SnailSlide *slide);
