/* The cover, the problem and the grid. */

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-grouping.h"
#include "snail-judge.h"
#include "snail-lesson-builder.h"

void
snail_lesson_add_cover (SnailLessonBuilder *self)
{
  SnailSlide *slide = snail_lesson_add_slide (
      self, self->title != NULL ? self->title : _ ("Snail numbers: fill a grid in a spiral"),
      _ ("Follow the numbers with the pointer, from the first to the last. Anyone can do that by hand; today we teach a program to. Moving about a grid in this way comes up in many other problems."));

  slide->kind = SNAIL_SLIDE_COVER;
  slide->figure.style.indices = FALSE;
  snail_slide_say (
      slide, "%s",
      _ ("After this class, you can:\n• move about a grid by row and column\n• write a program that fills a spiral"));
  if (self->n_mistakes > 0)
    snail_slide_add_line (slide, _ ("• tell from a wrong grid where the bug is"));
}

static const char *
tell_start (const SnailSpiral *spiral)
{
  static const char *const corners[] = {
    [SNAIL_CORNER_TOP_LEFT] = N_ ("Start in the top left corner."),
    [SNAIL_CORNER_TOP_RIGHT] = N_ ("Start in the top right corner."),
    [SNAIL_CORNER_BOTTOM_RIGHT] = N_ ("Start in the bottom right corner."),
    [SNAIL_CORNER_BOTTOM_LEFT] = N_ ("Start in the bottom left corner."),
  };

  if (!spiral->outward)
    return _ (corners[spiral->corner]);

  return snail_spiral_ends_in_center (spiral) ? _ ("Start in the middle.")
                                              : _ ("Start in the innermost ring.");
}

/* An outward spiral sets out another way at another size, but always ends in its corner. */
static const char *
tell_end (const SnailSpiral *spiral)
{
  static const char *const corners[] = {
    [SNAIL_CORNER_TOP_LEFT] = N_ ("End in the top left corner."),
    [SNAIL_CORNER_TOP_RIGHT] = N_ ("End in the top right corner."),
    [SNAIL_CORNER_BOTTOM_RIGHT] = N_ ("End in the bottom right corner."),
    [SNAIL_CORNER_BOTTOM_LEFT] = N_ ("End in the bottom left corner."),
  };

  return _ (corners[spiral->corner]);
}

static void
tell_limits (const SnailLessonBuilder *self, SnailSlide *slide)
{
  const SnailProblemTraits *traits = snail_problem_get_traits (self->problem);
  g_autofree char *limits = g_strdup_printf ("%d ≤ %s ≤ %s", traits->min_side, self->judge->sizes,
                                             snail_group_digits (traits->max_side).text);

  snail_slide_say (slide, _ ("Limits: %s"), limits);
}

static void
tell_filling (const SnailLessonBuilder *self, SnailSlide *slide)
{
  const SnailSpiral *spiral = &self->base.spiral;

  if (self->judge->filling != NULL)
    snail_slide_say (slide, "%s", _ (self->judge->filling));
  else if (spiral->rows != spiral->cols)
    snail_slide_say (
        slide, _ ("For any rows and columns, fill the grid with the numbers from %" PRId64 " up."),
        spiral->first);
  else if (spiral->first == 1)
    snail_slide_say (slide, "%s",
                     _ ("For any N, write the numbers from 1 to N² into an N×N grid."));
  else
    snail_slide_say (slide, _ ("For any N, fill an N×N grid with the numbers from %" PRId64 " up."),
                     spiral->first);
  snail_slide_say (slide, "%s", tell_start (spiral));
  if (spiral->outward && snail_spiral_ends_in_center (spiral) &&
      snail_problem_get_form (self->problem) != SNAIL_JUDGE_FORM_POSITION)
    snail_slide_add_line (slide, _ ("If N is even, start in the innermost ring."));
  snail_slide_say (slide, "%s", snail_lesson_tell_sense (spiral));
  if (spiral->outward)
    snail_slide_say (slide, "%s", tell_end (spiral));
}

/* Marks a number, and says what the judge wants to hear of it. */
static void
tell_search (const SnailLessonBuilder *self, SnailSlide *slide)
{
  const SnailSpiral *spiral = &self->base.spiral;
  gint64 number = snail_spiral_number_of_step (spiral, 2 * snail_spiral_count_cells (spiral) / 3);
  SnailCell place = snail_judge_locate (spiral, number);

  snail_lesson_highlight (&slide->figure, number);
  slide->figure.style.indices = snail_judge_asks_position (self->problem);
  slide->figure.style.index_base = 1;
  snail_lesson_recite (
      self, slide, self->judge->search,
      (const char *const[]){ "$number", snail_numeral_make (number).text, "$row",
                             snail_numeral_make (place.row).text, "$column",
                             snail_numeral_make (place.col).text, "$height",
                             snail_numeral_make (spiral->rows + 1 - place.row).text, NULL });
}

void
snail_lesson_add_problem (SnailLessonBuilder *self)
{
  const SnailSpiral *spiral = &self->base.spiral;
  const char *name =
      snail_problem_has_judge (self->problem) ? snail_problem_get_label (self->problem) : NULL;
  g_autofree char *title =
      name != NULL ? g_strdup_printf (_ ("The problem: %s"), name) : g_strdup (_ ("The problem"));
  SnailSlide *slide = snail_lesson_add_slide (
      self, title,
      _ ("The picture is one size, but the program must do every size that it may be given. Have the class draw another one on paper, and keep it: they will need to know how they did it."));

  slide->figure.style.indices = FALSE;
  slide->figure.style.arrows = TRUE;
  tell_filling (self, slide);
  if (self->judge->search != NULL)
    tell_search (self, slide);
  else
    snail_slide_say (slide, _ ("The picture shows %" PRId64 "×%" PRId64 "."), spiral->rows,
                     spiral->cols);

  slide = snail_lesson_add_slide (
      self, name != NULL ? _ ("The judge’s input and output") : _ ("Our input and output"),
      _ (self->judge->sample_notes));
  slide->kind = SNAIL_SLIDE_SAMPLE;
  snail_lesson_show_sample (self, slide,
                            self->judge->sample != NULL
                                ? self->judge->sample
                                : snail_problem_get_traits (self->problem)->sample);
  snail_slide_say (slide, "%s", _ (self->judge->input));
  snail_slide_say (slide, "%s", _ (self->judge->output));
  if (name != NULL)
    tell_limits (self, slide);
}

/* Returns the cell. It has four neighbors, and its row differs from its column. */
static SnailCell
mark_inner_cell (SnailFigure *figure)
{
  const SnailSpiral *spiral = &figure->spiral;
  SnailCell cell;

  if (MAX (spiral->rows, spiral->cols) == 3)
    snail_lesson_enlarge (figure);

  cell = spiral->cols > 3 ? (SnailCell){ 1, spiral->cols - 2 } : (SnailCell){ spiral->rows - 2, 1 };
  figure->step = 0;
  snail_lesson_highlight (figure, snail_spiral_number_of_cell (spiral, cell));
  return cell;
}

static void
add_directions (SnailLessonBuilder *self)
{
  const char *row = snail_names_get_row (self->base.style.names);
  const char *col = snail_names_get_col (self->base.style.names);
  SnailSlide *slide = snail_lesson_add_slide (
      self, _ ("Four directions, two arrays"),
      _ ("Read the two arrays in pairs, from top to bottom: the first entries are one direction, and so on. Because they are in turning order, one line of code makes every turn, and the remainder leads from the last direction back to the first."));

  slide->kind = SNAIL_SLIDE_DIRECTIONS;
  if (self->listing != NULL)
    {
      int table = snail_listing_find_role (self->listing, SNAIL_ROLE_DIRECTIONS, 0);

      snail_lesson_show_code (self, slide, table, table + 1);
    }

  /* Translators: With the d, these are the names of two arrays, such as dr and dc. */
  snail_slide_say (slide,
                   _ ("A move in direction d adds d%s[d] to the row, and d%s[d] to the column."),
                   row, col);
  snail_slide_say (slide, "%s", _ ("The directions are numbered in the order of the turns."));
  snail_slide_say (slide, "%s\nd = (d + 1) %% 4", _ ("So every turn is the same:"));
}

void
snail_lesson_add_grid (SnailLessonBuilder *self)
{
  int base = self->base.style.index_base;
  SnailSlide *slide = snail_lesson_add_slide (
      self, _ ("A cell is a row and a column"),
      _ ("The row comes first, and it grows downward, unlike y in mathematics. Point at a few cells, and have the class name them. End with the last row and column, as the edge will matter soon."));
  SnailCell cell = mark_inner_cell (&slide->figure);

  snail_slide_say (
      slide, _ ("Rows are numbered from the top, and columns from the left. Both start at %d."),
      base);
  snail_slide_say (slide, _ ("The marked cell is %s: row %" PRId64 ", column %" PRId64 "."),
                   snail_name_cell (cell, base).text, cell.row + base, cell.col + base);
  if (self->code != SNAIL_LANGUAGE_NONE)
    snail_slide_say (slide, _ ("In the code, it is a[%" PRId64 "][%" PRId64 "]."), cell.row,
                     cell.col);
  if (self->code != SNAIL_LANGUAGE_NONE && self->judge->search != NULL)
    snail_slide_add_line (slide, _ ("The judge counts differently, so we convert to print."));
  snail_slide_say (slide, "%s",
                   _ ("Which cells are to its right, below it, to its left and above it?"));
  snail_slide_add_note (
      slide,
      _ ("Give them a minute to write the four cells down. Watch for those who think that going up makes the row larger."));

  slide = snail_lesson_add_slide (
      self, _ ("One move changes one index by one"),
      _ ("Check their answers against the picture. Then ask for the neighbors of a corner: two of them are outside the grid, and a program must not touch those."));
  mark_inner_cell (&slide->figure);
  slide->kind = SNAIL_SLIDE_NEIGHBORS;
  snail_slide_say (slide, "%s",
                   _ ("Right: column + 1\nDown: row + 1\nLeft: column − 1\nUp: row − 1"));
  snail_slide_say (slide, "%s", _ ("The same holds for every cell."));

  if (self->method != SNAIL_METHOD_BOUNDARIES)
    add_directions (self);
}
