/* The problem, the grid and the directions. */

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-lesson-private.h"
#include "snail-option.h"

static const char *
tell_start (const SnailSpiral *spiral)
{
  static const char *const corners[] = {
    [SNAIL_CORNER_TOP_LEFT] = N_ ("Start in the top left corner."),
    [SNAIL_CORNER_TOP_RIGHT] = N_ ("Start in the top right corner."),
    [SNAIL_CORNER_BOTTOM_RIGHT] = N_ ("Start in the bottom right corner."),
    [SNAIL_CORNER_BOTTOM_LEFT] = N_ ("Start in the bottom left corner."),
  };

  return spiral->outward ? _ ("Start in the middle.") : _ (corners[spiral->corner]);
}

static const char *
tell_sense (const SnailSpiral *spiral)
{
  if (spiral->outward)
    return spiral->counterclockwise ? _ ("Wind outward, counterclockwise.")
                                    : _ ("Wind outward, clockwise.");

  return spiral->counterclockwise ? _ ("Wind inward, counterclockwise.")
                                  : _ ("Wind inward, clockwise.");
}

static void
add_problem (SnailLesson *self, const char *title)
{
  const SnailSpiral *spiral = &self->base.spiral;
  SnailSlide *slide = snail_lesson_add (
      self, title != NULL ? title : _ ("Snail numbers: fill a grid in a spiral"),
      _ ("Follow the numbers with the pointer, from the first to the last. Then ask: how did you know where to turn? A program needs a rule for just that, and finding it is today’s lesson."));

  /* A slide's title is one line. */
  g_strdelimit (slide->title, "\n", ' ');

  slide->figure.style.indices = FALSE;
  slide->figure.style.arrows = TRUE;
  snail_slide_say (
      slide,
      _ ("Write the numbers from %" PRId64 " to %" PRId64 " into a %" PRId64 "×%" PRId64 " grid."),
      spiral->first, snail_spiral_last_number (spiral), spiral->rows, spiral->cols);
  snail_slide_say (slide, "%s", tell_start (spiral));
  snail_slide_say (slide, "%s", tell_sense (spiral));
  snail_slide_say (slide, "%s", _ ("We call each straight stretch a run."));
}

static void
add_grid (SnailLesson *self)
{
  const SnailSpiral *spiral = &self->base.spiral;
  int base = self->base.style.index_base;
  SnailCell cell = { 1, MAX (spiral->cols - 2, 2) };
  SnailSlide *slide = snail_lesson_add (
      self, _ ("A cell is a row and a column"),
      _ ("The row comes first, and it grows downward, unlike y in mathematics. Point at a few cells, and have the class name them. End with the last row and column, as the edge will matter soon."));

  slide->figure.step = 0;
  snail_figure_set (&slide->figure, "highlights",
                    snail_numeral_make (snail_spiral_number_of_cell (spiral, cell)).text, NULL);

  snail_slide_say (slide, _ ("Rows count down, and columns to the right. Both start at %d."), base);
  snail_slide_say (slide, _ ("The marked cell is %s: row %" PRId64 ", column %" PRId64 "."),
                   snail_name_cell (cell, base).text, cell.row + base, cell.col + base);
  if (self->code != SNAIL_LANGUAGE_NONE)
    snail_slide_say (slide, _ ("In the code, it is a[%" PRId64 "][%" PRId64 "]."), cell.row,
                     cell.col);
}

static void
add_directions (SnailLesson *self)
{
  const char *row = snail_names_get_row (self->base.style.names);
  const char *col = snail_names_get_col (self->base.style.names);
  SnailSlide *slide = snail_lesson_add (
      self, _ ("Four directions, four vectors"),
      _ ("Go round the four neighbors in the order of d. Each move changes the row or the column by one, never both. Because the table is in turning order, one line of code makes every turn, and the remainder leads from the last direction back to the first."));

  slide->kind = SNAIL_SLIDE_COMPASS;
  /* Translators: With the d, these are the names of two arrays, such as dr and dc. */
  snail_slide_say (slide, _ ("A move adds d%s to the row, and d%s to the column."), row, col);
  snail_slide_say (slide, "%s", _ ("The directions are numbered in the order of the turns."));
  snail_slide_say (slide, "%s\nd = (d + 1) %% 4", _ ("So every turn is the same:"));
}

void
snail_lesson_add_opening (SnailLesson *self, const char *title)
{
  add_problem (self, title);
  add_grid (self);
  add_directions (self);
}
