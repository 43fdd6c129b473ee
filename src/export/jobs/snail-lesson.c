#include "snail-lesson.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "snail-figure.h"
#include "snail-runs.h"

typedef struct
{
  GArray *slides;
  SnailFigure base; /* What every slide starts from: the finished spiral, with no panel. */
  SnailLanguage code;
  SnailMethod method;
} Lesson;

/* The slide is valid until the next one is added. */
static SnailSlide *
add_slide (Lesson *self, const char *title, const char *notes)
{
  SnailSlide slide = { .figure = snail_figure_copy (&self->base),
                       .title = g_strdup (title),
                       .notes = g_strdup (notes) };

  g_array_append_val (self->slides, slide);
  return &g_array_index (self->slides, SnailSlide, self->slides->len - 1);
}

/* Adds a paragraph to the words on @slide. */
G_GNUC_PRINTF (2, 3)
static void
say (SnailSlide *slide, const char *format, ...)
{
  g_autofree char *earlier = slide->text;
  g_autofree char *paragraph = NULL;
  va_list arguments;

  va_start (arguments, format);
  paragraph = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  slide->text = earlier != NULL ? g_strconcat (earlier, "\n\n", paragraph, NULL)
                                : g_steal_pointer (&paragraph);
}

/* The problem, the grid and the directions */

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
add_problem (Lesson *self, const char *title)
{
  const SnailSpiral *spiral = &self->base.spiral;
  SnailSlide *slide = add_slide (
      self, title != NULL ? title : _ ("Snail numbers: fill a grid in a spiral"),
      _ ("Follow the numbers with the pointer, from the first to the last. Then ask: how did you know where to turn? A program needs a rule for just that, and finding it is today’s lesson."));

  /* A slide's title is one line. */
  g_strdelimit (slide->title, "\n", ' ');

  slide->figure.style.indices = FALSE;
  slide->figure.style.arrows = TRUE;
  say (slide,
       _ ("Write the numbers from %" PRId64 " to %" PRId64 " into a %" PRId64 "×%" PRId64 " grid."),
       spiral->first, snail_spiral_last_number (spiral), spiral->rows, spiral->cols);
  say (slide, "%s", tell_start (spiral));
  say (slide, "%s", tell_sense (spiral));
  say (slide, "%s", _ ("We call each straight stretch a run."));
}

static void
add_grid (Lesson *self)
{
  const SnailSpiral *spiral = &self->base.spiral;
  int base = self->base.style.index_base;
  SnailCell cell = { 1, MAX (spiral->cols - 2, 2) };
  SnailSlide *slide = add_slide (
      self, _ ("A cell is a row and a column"),
      _ ("The row comes first, and it grows downward, unlike y in mathematics. Point at a few cells, and have the class name them. End with the last row and column, as the edge will matter soon."));

  slide->figure.step = 0;
  snail_figure_set (&slide->figure, "highlights",
                    snail_numeral_make (snail_spiral_number_of_cell (spiral, cell)).text, NULL);

  say (slide, _ ("Rows count down, and columns to the right. Both start at %d."), base);
  say (slide, _ ("The marked cell is %s: row %" PRId64 ", column %" PRId64 "."),
       snail_name_cell (cell, base).text, cell.row + base, cell.col + base);
  if (self->code != SNAIL_LANGUAGE_NONE)
    say (slide, _ ("In the code, it is a[%" PRId64 "][%" PRId64 "]."), cell.row, cell.col);
}

static void
add_directions (Lesson *self)
{
  const char *row = snail_names_get_row (self->base.style.names);
  const char *col = snail_names_get_col (self->base.style.names);
  SnailSlide *slide = add_slide (
      self, _ ("Four directions, four vectors"),
      _ ("Go round the four neighbors in the order of d. Each move changes the row or the column by one, never both. Because the table is in turning order, one line of code makes every turn, and the remainder leads from the last direction back to the first."));

  slide->kind = SNAIL_SLIDE_COMPASS;
  /* Translators: With the d, these are the names of two arrays, such as dr and dc. */
  say (slide, _ ("A move adds d%s to the row, and d%s to the column."), row, col);
  say (slide, "%s", _ ("The directions are numbered in the order of the turns."));
  say (slide, "%s\nd = (d + 1) %% 4", _ ("So every turn is the same:"));
}

static void
add_opening (Lesson *self, const char *title)
{
  add_problem (self, title);
  add_grid (self);
  add_directions (self);
}

/* The walk, its mistakes, and the other methods */

#define N_MISTAKES 3

/* An inward walk meets the edge at the end of three runs, and a filled cell after the fourth. */
#define FIRST_BLOCKED_RUN 3

static SnailSlide *
add_step (Lesson *self, const char *title, const char *notes, gint64 step)
{
  SnailSlide *slide = add_slide (self, title, notes);

  slide->figure.style.explain = self->method;
  slide->figure.style.code = self->code;
  slide->figure.step = step;
  return slide;
}

static char *
name_run (const Lesson *self, gint64 index)
{
  const SnailSpiral *spiral = &self->base.spiral;
  SnailRun run = snail_runs_get (spiral, index);
  SnailCellName end = snail_name_cell (snail_spiral_cell_of_step (spiral, run.end_step),
                                       self->base.style.index_base);

  switch (run.heading)
    {
    case SNAIL_HEADING_RIGHT:
      /* Translators: A slide's title. A run is a straight stretch, and %s is its last cell. */
      return g_strdup_printf (_ ("Run %" PRId64 " goes right to %s"), index + 1, end.text);
    case SNAIL_HEADING_DOWN:
      return g_strdup_printf (_ ("Run %" PRId64 " goes down to %s"), index + 1, end.text);
    case SNAIL_HEADING_LEFT:
      return g_strdup_printf (_ ("Run %" PRId64 " goes left to %s"), index + 1, end.text);
    default:
      return g_strdup_printf (_ ("Run %" PRId64 " goes up to %s"), index + 1, end.text);
    }
}

static void
add_runs (Lesson *self, gint64 first)
{
  const SnailSpiral *spiral = &self->base.spiral;
  gint64 last = snail_runs_count (spiral) - 1;

  for (gint64 run = first; run < last; run++)
    {
      g_autofree char *title = name_run (self, run);
      SnailSlide *slide = add_step (self, title, NULL, snail_runs_get (spiral, run).end_step);
      g_auto (SnailNarration) narration = snail_figure_narrate (&slide->figure);

      slide->notes = g_strjoin ("\n", narration.sentence,
                                _ ("Before you go on, ask where the next run will end."), NULL);
    }

  add_step (
      self, _ ("The last run fills the grid"),
      _ ("Nothing tests for the middle. The loop runs once for each cell, so it ends just as the grid is full. The work grows with the number of cells, and no method can do less."),
      snail_spiral_count_cells (spiral));
}

static void
add_look_ahead (Lesson *self)
{
  const SnailSpiral *spiral = &self->base.spiral;

  add_step (
      self, _ ("While the way is free, go straight"),
      _ ("Every step is the same: write the number, look at the cell ahead, and move. Two questions decide the move. Is that cell outside the grid? Is it filled? Here both answers are no, so the direction stays."),
      2);
  add_step (
      self, _ ("At the edge, turn"),
      _ ("The cell ahead does not exist, so it must not be read. That is why the bounds are tested first: once that test says outside, the second one never runs. The walk turns, and only then moves. The next two corners go the same way."),
      snail_runs_get (spiral, 0).end_step);
  add_step (
      self, _ ("At a filled cell, turn too"),
      _ ("The outer ring is done. The cell ahead is inside the grid, so this time the second test runs, and finds a number there. From here on, the numbers already written are the walls."),
      snail_runs_get (spiral, FIRST_BLOCKED_RUN).end_step);
  add_runs (self, FIRST_BLOCKED_RUN + 1);
}

static void
add_run_lengths (Lesson *self)
{
  add_step (
      self, _ ("While moves are left, go straight"),
      _ ("An outward walk never runs into anything, so it has to count. The length of a run is known before it starts. Each move writes the next number."),
      1);
  add_step (
      self, _ ("At the end of a run, turn"),
      _ ("The run has used up its moves, so the walk turns. Have the class count the moves of each run on the coming slides, and find the pattern: the runs grow by one after every second turn."),
      snail_runs_get (&self->base.spiral, 0).end_step);
  add_runs (self, 1);
}

static void
add_walk (Lesson *self)
{
  if (self->method == SNAIL_METHOD_LOOK_AHEAD)
    add_look_ahead (self);
  else
    add_run_lengths (self);
}

static gboolean
does_harm (const Lesson *self, SnailMistake mistake)
{
  SnailLanguage only = snail_mistake_get_traits (mistake)->language;
  SnailFigure figure = self->base;

  figure.style.explain = self->method;
  figure.style.code = self->code;
  figure.style.mistake = mistake;

  /* A mistake of one language makes no sense without its line of code. */
  return snail_figure_find_fault (&figure) >= 0 &&
         (only == SNAIL_LANGUAGE_NONE || self->code == only);
}

static void
add_mistakes (Lesson *self)
{
  static const SnailMistake by_merit[] = {
    SNAIL_MISTAKE_FILLED_TEST_FIRST, SNAIL_MISTAKE_NO_FILLED_TEST, SNAIL_MISTAKE_SHARED_ROWS,
    SNAIL_MISTAKE_BOUND_TOO_LARGE,   SNAIL_MISTAKE_STOPS_EARLY,    SNAIL_MISTAKE_DIRECTION_ORDER,
  };
  int count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (by_merit) && count < N_MISTAKES; i++)
    {
      SnailMistake mistake = by_merit[i];
      g_autofree char *notes = g_strjoin (
          "\n",
          _ ("This is what the faulty program really leaves behind. Let the class say what is wrong with it first."),
          snail_mistake_get_cause (mistake), snail_mistake_get_mend (mistake), NULL);
      SnailSlide *slide;

      if (!does_harm (self, mistake))
        continue;

      slide = add_step (self, snail_mistake_get_title (mistake), notes, 0);
      slide->figure.style.mistake = mistake;
      slide->figure.step = snail_figure_count_steps (&slide->figure);
      count++;
    }
}

static void
add_other_methods (Lesson *self)
{
  const SnailSpiral *spiral = &self->base.spiral;
  SnailSlide *slide;

  if (self->method != SNAIL_METHOD_LOOK_AHEAD)
    return;

  slide = add_slide (
      self, _ ("Another way: count the moves"),
      _ ("Have the class read the lengths off the picture. This method never reads the grid, and it is the one that also works for a spiral that winds outward."));
  slide->figure.style.explain = SNAIL_METHOD_RUN_LENGTHS;
  slide->figure.step = snail_runs_get (spiral, MIN (snail_runs_count (spiral) - 2, 5)).end_step;
  say (
      slide, "%s",
      _ ("The length of every straight run is known in advance. Make that many moves, then turn. No cell is ever tested."));

  slide = add_slide (
      self, _ ("A third way: move the boundaries in"),
      _ ("The four boundaries enclose the cells that are still empty. Here two sides are done, so two boundaries have moved in. This method needs no direction table, but four loops, each with its own limits to get right."));
  slide->figure.style.explain = SNAIL_METHOD_BOUNDARIES;
  slide->figure.step = snail_runs_get (spiral, 1).end_step;
  say (
      slide, "%s",
      _ ("Four boundaries enclose the empty cells. Fill one side, move its boundary in, and go on with the next side."));
}

/* The whole program */

/* More lines than these could not be read from the back row. */
#define MAX_LINES 24

static int
count_lines (const char *source)
{
  int count = 0;

  for (const char *p = source; *p != '\0'; p++)
    count += *p == '\n';

  return count;
}

static SnailSlide *
add_source (Lesson *self, const char *title, const char *notes, const char *source, gsize length)
{
  SnailSlide *slide = add_slide (self, title, notes);

  slide->kind = SNAIL_SLIDE_SOURCE;
  slide->source = g_strchomp (g_strndup (source, length));
  return slide;
}

static void
add_program (Lesson *self)
{
  SnailRecipe recipe = { self->base.spiral, self->method, self->code, self->base.style.names };
  g_autoptr (SnailProgram) program = snail_program_new (&recipe, NULL);
  const char *filling = _ ("The function snail holds the lines that we stepped through.");
  const char *filling_notes = _ (
      "Nothing here is new. All that the walk needs is set inside the function, so each case starts afresh.");
  const char *printing =
      _ ("For each case, read the size, fill the grid, and print it under its number.");
  const char *printing_notes = _ (
      "A judge compares the output exactly: “#1” on a line of its own, then the rows, with one space between numbers. Print no prompts.");
  g_autofree char *both_notes = g_strjoin ("\n", filling_notes, printing_notes, NULL);
  const char *source, *rest;
  SnailSlide *slide;

  if (self->code == SNAIL_LANGUAGE_NONE)
    return;

  source = snail_listing_get_source (snail_program_get_listing (program));
  if (count_lines (source) <= MAX_LINES)
    {
      slide = add_source (self, _ ("The whole program"), both_notes, source, strlen (source));
      say (slide, "%s", filling);
      say (slide, "%s", printing);
      return;
    }

  /* The last blank line stands between the function and its caller. */
  rest = g_strrstr (source, "\n\n") + 2;
  slide = add_source (self, _ ("The whole program: filling the grid"), filling_notes, source,
                      rest - source);
  say (slide, "%s", filling);
  slide = add_source (self, _ ("The whole program: input and output"), printing_notes, rest,
                      strlen (rest));
  say (slide, "%s", printing);
}

/* The quiz */

#define N_QUESTIONS 3

/* Early, halfway and late, so that each takes more thought than the one before. */
static gint64
get_asked_step (const SnailSpiral *spiral, int question)
{
  return snail_spiral_count_cells (spiral) * 3 * (question + 1) / 10;
}

static SnailSlide *
add_quiz_slide (Lesson *self, const char *title, const char *notes, const char *marking)
{
  SnailSlide *slide = add_slide (self, title, notes);
  const SnailSpiral *spiral = &slide->figure.spiral;
  g_autoptr (GString) asked = g_string_new (NULL);

  snail_figure_set_size (&slide->figure, spiral->rows + 1, spiral->cols + 1);
  for (int i = 0; i < N_QUESTIONS; i++)
    g_string_append_printf (asked, "%" PRId64 " ",
                            snail_spiral_number_of_step (spiral, get_asked_step (spiral, i)));

  snail_figure_set (&slide->figure, marking, asked->str, NULL);
  return slide;
}

static void
add_quiz (Lesson *self)
{
  int base = self->base.style.index_base;
  SnailSlide *slide = add_quiz_slide (
      self, _ ("Quiz: which numbers are hidden?"),
      _ ("Give the class two minutes. Counting cell by cell works, but is slow. A hint for the quick way: add up the lengths of whole runs, and count only in the last one."),
      "blank");
  SnailSpiral spiral = slide->figure.spiral;

  slide->figure.style.numbers = FALSE;
  snail_figure_set (&slide->figure, "highlights", snail_numeral_make (spiral.first).text, NULL);
  say (slide, _ ("This spiral is %" PRId64 "×%" PRId64 ", and starts with %" PRId64 "."),
       spiral.rows, spiral.cols, spiral.first);
  for (int i = 0; i < N_QUESTIONS; i++)
    say (slide, _ ("What is in %s?"),
         snail_name_cell (snail_spiral_cell_of_step (&spiral, get_asked_step (&spiral, i)), base)
             .text);

  slide = add_quiz_slide (
      self, _ ("The answer to the quiz"),
      _ ("Ask who found each number, and how. Then set the task: write the program without looking, and try it on the smallest grids first, where most mistakes show."),
      "highlights");
  for (int i = 0; i < N_QUESTIONS; i++)
    {
      gint64 step = get_asked_step (&spiral, i);

      say (slide, _ ("%s holds %" PRId64 "."),
           snail_name_cell (snail_spiral_cell_of_step (&spiral, step), base).text,
           snail_spiral_number_of_step (&spiral, step));
    }
}

GArray *
snail_lesson_new (const SnailFigure *chosen)
{
  Lesson self = { g_array_new (FALSE, FALSE, sizeof (SnailSlide)),
                  snail_figure_make (chosen->spiral) };
  SnailStyle *style = &self.base.style;

  g_array_set_clear_func (self.slides, (GDestroyNotify) snail_slide_clear);
  self.method = snail_walk_choose_method (&chosen->spiral, SNAIL_METHOD_LOOK_AHEAD);
  self.code = snail_figure_check_code (chosen, NULL) ? chosen->style.code : SNAIL_LANGUAGE_NONE;

  style->palette = chosen->style.palette;
  style->background = chosen->style.background;
  style->ink = chosen->style.ink;
  style->names = chosen->style.names;
  style->indices = TRUE;

  /* Code counts from 0, and the slides round it must agree. */
  style->index_base = self.code != SNAIL_LANGUAGE_NONE ? 0 : chosen->style.index_base;

  add_opening (&self, chosen->style.title);
  add_walk (&self);
  add_program (&self);
  add_mistakes (&self);
  add_other_methods (&self);
  add_quiz (&self);

  snail_figure_clear (&self.base);
  return self.slides;
}
