/* The method at work, its mistakes, and the other methods. */

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-lesson-private.h"
#include "snail-runs.h"

#define N_MISTAKES 3

/* An inward walk meets the edge at the end of three runs, and a filled cell after the fourth. */
#define FIRST_BLOCKED_RUN 3

static SnailSlide *
add_step (SnailLesson *self, const char *title, const char *notes, gint64 step)
{
  SnailSlide *slide = snail_lesson_add (self, title, notes);

  slide->figure.style.explain = self->method;
  slide->figure.style.code = self->code;
  slide->figure.step = step;
  return slide;
}

static char *
name_run (const SnailLesson *self, gint64 index)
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
add_runs (SnailLesson *self, gint64 first)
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
add_look_ahead (SnailLesson *self)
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
add_run_lengths (SnailLesson *self)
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

void
snail_lesson_add_walk (SnailLesson *self)
{
  if (self->method == SNAIL_METHOD_LOOK_AHEAD)
    add_look_ahead (self);
  else
    add_run_lengths (self);
}

static gboolean
does_harm (const SnailLesson *self, SnailMistake mistake)
{
  SnailFigure figure = self->base;

  figure.style.explain = self->method;
  figure.style.code = self->code;
  figure.style.mistake = mistake;

  /* Shared rows make no sense without the line of Python that shares them. */
  return snail_figure_find_fault (&figure) >= 0 &&
         (mistake != SNAIL_MISTAKE_SHARED_ROWS || self->code == SNAIL_LANGUAGE_PYTHON);
}

void
snail_lesson_add_mistakes (SnailLesson *self)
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

void
snail_lesson_add_other_methods (SnailLesson *self)
{
  const SnailSpiral *spiral = &self->base.spiral;
  SnailSlide *slide;

  if (self->method != SNAIL_METHOD_LOOK_AHEAD)
    return;

  slide = snail_lesson_add (
      self, _ ("Another way: count the moves"),
      _ ("Have the class read the lengths off the picture. This method never reads the grid, and it is the one that also works for a spiral that winds outward."));
  slide->figure.style.explain = SNAIL_METHOD_RUN_LENGTHS;
  slide->figure.step = snail_runs_get (spiral, MIN (snail_runs_count (spiral) - 2, 5)).end_step;
  snail_slide_say (
      slide, "%s",
      _ ("The length of every straight run is known in advance. Make that many moves, then turn. No cell is ever tested."));

  slide = snail_lesson_add (
      self, _ ("A third way: move the boundaries in"),
      _ ("The four boundaries enclose the cells that are still empty. Here two sides are done, so two boundaries have moved in. This method needs no direction table, but four loops, each with its own limits to get right."));
  slide->figure.style.explain = SNAIL_METHOD_BOUNDARIES;
  slide->figure.step = snail_runs_get (spiral, 1).end_step;
  snail_slide_say (
      slide, "%s",
      _ ("Four boundaries enclose the empty cells. Fill one side, move its boundary in, and go on with the next side."));
}
