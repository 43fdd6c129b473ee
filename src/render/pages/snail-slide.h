/* One slide of a lesson: a title over a picture, with words. */

#pragma once

#include "snail-code.h"
#include "snail-layout.h"

typedef enum
{
  SNAIL_SLIDE_FIGURE,
  SNAIL_SLIDE_COVER,
  SNAIL_SLIDE_NEIGHBORS,  /* In place of the grid, those of the cell that the figure highlights. */
  SNAIL_SLIDE_DIRECTIONS, /* The same with the entries of the direction table, beside its code. */
  SNAIL_SLIDE_SAMPLE,
  SNAIL_SLIDE_CODE,
} SnailSlideKind;

typedef struct
{
  SnailSlideKind kind;
  SnailFigure figure;
  char *title;
  char *text; /* Beside the picture. A figure with a panel may leave it to its narration. */
  char *notes;
  SnailCodePage code;   /* In a figure, it takes the place of the listing. It may have no lines. */
  char *sample[2];      /* An input, and its output. Beside a figure, they stand under the words. */
  gboolean is_animated; /* Where a format can, the figure plays all its steps. */
} SnailSlide;

void snail_slide_clear (SnailSlide *self);

/* Fills SNAIL_SLIDE_WIDTH by SNAIL_SLIDE_HEIGHT pixels. */
void snail_draw_slide (SnailDrawing *drawing, const SnailSlide *slide, int number);

/* Where a figure with no panel stands. */
SnailBox snail_slide_get_picture_box (void);
