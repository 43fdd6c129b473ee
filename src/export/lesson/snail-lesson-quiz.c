/* A quiz and its answer, on a grid that the class has not seen. */

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-lesson-private.h"
#include "snail-option.h"

#define N_QUESTIONS 3

/* Early, halfway and late, so that each takes more thought than the one before. */
static gint64
get_asked_step (const SnailSpiral *spiral, int question)
{
  return snail_spiral_count_cells (spiral) * 3 * (question + 1) / 10;
}

static SnailSlide *
add_quiz_slide (SnailLesson *self, const char *title, const char *notes, const char *marking)
{
  SnailSlide *slide = snail_lesson_add (self, title, notes);
  const SnailSpiral *spiral = &slide->figure.spiral;
  g_autoptr (GString) asked = g_string_new (NULL);

  snail_figure_set_size (&slide->figure, spiral->rows + 1, spiral->cols + 1);
  for (int i = 0; i < N_QUESTIONS; i++)
    g_string_append_printf (asked, "%" PRId64 " ",
                            snail_spiral_number_of_step (spiral, get_asked_step (spiral, i)));

  snail_figure_set (&slide->figure, marking, asked->str, NULL);
  return slide;
}

void
snail_lesson_add_quiz (SnailLesson *self)
{
  int base = self->base.style.index_base;
  SnailSlide *slide = add_quiz_slide (
      self, _ ("Quiz: which numbers are hidden?"),
      _ ("Give the class two minutes. Counting cell by cell works, but is slow. A hint for the quick way: add up the lengths of whole runs, and count only in the last one."),
      "blank");
  SnailSpiral spiral = slide->figure.spiral;

  slide->figure.style.numbers = FALSE;
  snail_figure_set (&slide->figure, "highlights", snail_numeral_make (spiral.first).text, NULL);
  snail_slide_say (slide,
                   _ ("This spiral is %" PRId64 "×%" PRId64 ", and starts with %" PRId64 "."),
                   spiral.rows, spiral.cols, spiral.first);
  for (int i = 0; i < N_QUESTIONS; i++)
    snail_slide_say (
        slide, _ ("What is in %s?"),
        snail_name_cell (snail_spiral_cell_of_step (&spiral, get_asked_step (&spiral, i)), base)
            .text);

  slide = add_quiz_slide (
      self, _ ("The answer to the quiz"),
      _ ("Ask who found each number, and how. Then set the task: write the program without looking, and try it on the smallest grids first, where most mistakes show."),
      "highlights");
  for (int i = 0; i < N_QUESTIONS; i++)
    {
      gint64 step = get_asked_step (&spiral, i);

      snail_slide_say (slide, _ ("%s holds %" PRId64 "."),
                       snail_name_cell (snail_spiral_cell_of_step (&spiral, step), base).text,
                       snail_spiral_number_of_step (&spiral, step));
    }
}
