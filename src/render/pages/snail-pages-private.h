/* The parts of slides and worksheets. */

#pragma once

#include "snail-scene-private.h"

/* A view that fills @box. */
static inline SnailView
snail_view_make_part (SnailBox box)
{
  return (SnailView){ (int) snail_box_width (box),
                      (int) snail_box_height (box),
                      1,
                      .is_scalable = TRUE,
                      (int) box.left,
                      (int) box.top };
}

/* A cell and its four neighbors, each with its entry of the direction table, or else with its row
 * and column. Then the cell is the first that @figure highlights. */
void snail_draw_compass (SnailDrawing *drawing,
                         const SnailFigure *figure,
                         const SnailTheme *theme,
                         SnailPoint center,
                         gboolean has_entries);

/* The variables at a few steps round the turns. All but the first row are left to fill in,
 * unless @is_key. */
void snail_draw_trace_table (SnailDrawing *drawing,
                             const SnailFigure *figure,
                             SnailBox box,
                             gboolean is_key);

typedef struct
{
  SnailDrawing *drawing;
  const SnailFigure *chosen;
  gboolean is_key;
} SnailSheet;

#define SNAIL_TASK_HEIGHT 64

/* The chosen kind of spiral, as a plain table of another size. */
SnailFigure snail_sheet_make_table (const SnailSheet *self, gint64 rows, gint64 cols);
void snail_sheet_draw_words (const SnailSheet *self,
                             const char *string,
                             SnailBox box,
                             SnailTextFlags flags);

/* Takes the room for the task's words off the top of @box. */
void snail_sheet_draw_task (const SnailSheet *self, int number, const char *task, SnailBox *box);

void snail_sheet_draw_code (const SnailSheet *self, SnailBox box);
