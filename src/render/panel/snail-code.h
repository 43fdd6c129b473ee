/* A line of code with its number and its syntax colors, for any picture that shows code. */

#pragma once

#include "snail-drawing.h"
#include "snail-language.h"

/* In ems: the room for the line's mark and number, and the width of a character. */
#define SNAIL_CODE_INDENT 1.75
#define SNAIL_CODE_ADVANCE 0.605

typedef struct
{
  SnailDrawing *drawing;
  const SnailTheme *theme;
  SnailLanguage language;
  double size;
} SnailCodePen;

/* A band with a bar for a line that is lit, and with a frame for one that is faulty, so that
 * neither needs its color. */
void
snail_draw_code_band (const SnailCodePen *pen, SnailBox row, gboolean is_lit, gboolean is_faulty);

void snail_draw_code_line (const SnailCodePen *pen, SnailBox row, int number, const char *text);
