/* What the pages of a worksheet share. */

#include "snail-option.h"
#include "snail-pages-private.h"
#include "snail-playback.h"

#define TEXT_SIZE 22

SnailFigure
snail_sheet_make_table (const SnailSheet *self, gint64 rows, gint64 cols)
{
  SnailFigure figure = snail_figure_make (self->chosen->spiral);

  snail_figure_set_size (&figure, rows, cols);
  figure.style.palette.n_stops = 0;
  figure.style.indices = TRUE;
  figure.style.index_base = self->chosen->style.index_base;
  figure.style.names = self->chosen->style.names;
  return figure;
}

void
snail_sheet_draw_words (const SnailSheet *self,
                        const char *string,
                        SnailBox box,
                        SnailTextFlags flags)
{
  snail_draw_text_part (self->drawing, SNAIL_PART_NARRATION,
                        (SnailText){ string, box, TEXT_SIZE, SNAIL_BLACK, flags });
}

void
snail_sheet_draw_task (const SnailSheet *self, int number, const char *task, SnailBox *box)
{
  g_autofree char *label = g_strdup_printf ("%d.", number);
  SnailBox words = snail_box_cut (box, SNAIL_HEADING_UP, SNAIL_TASK_HEIGHT, 0);

  snail_sheet_draw_words (self, label,
                          snail_box_cut (&words, SNAIL_HEADING_LEFT, 1.5 * TEXT_SIZE, 0),
                          SNAIL_TEXT_BOLD | SNAIL_TEXT_LEFT | SNAIL_TEXT_TOP);
  snail_sheet_draw_words (self, task, words, SNAIL_TEXT_LEFT | SNAIL_TEXT_TOP | SNAIL_TEXT_WRAP);
}
