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
  SnailSpan stress; /* Bytes of the line that have a look of their own. It may be empty. */
} SnailCodePen;

/* A band with a bar for a line that is lit, and with a frame for one that is faulty, so that
 * neither needs its color. */
void
snail_draw_code_band (const SnailCodePen *pen, SnailBox row, gboolean is_lit, gboolean is_faulty);

/* Some lines of a program. Those from the first lit one to the last get a band. */
typedef struct
{
  GStrv lines;
  int first; /* The number of the first. */
  int first_lit;
  int last_lit;
} SnailCodePage;

/* Lines @first to @last of @source, with half their indent, less what they all share. Pages that
 * are to be joined must keep that. */
SnailCodePage snail_code_page_make (const char *source, int first, int last, gboolean keeps_indent);

/* In ems, at the least pitch. */
SnailPoint snail_code_page_measure (const SnailCodePage *self);

/* From the top of @box, of which it returns the part that it took. */
SnailBox snail_draw_code_page (const SnailCodePen *pen, const SnailCodePage *page, SnailBox box);

/* In the place of a number, for a line that is yet to be added. It shows as a plus. */
#define SNAIL_ADDED_LINE (-1)

/* A @number of 0 is not drawn. */
void snail_draw_code_line (const SnailCodePen *pen, SnailBox row, int number, const char *text);
