/* The mistakes, each as a question and then its answer. */

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-error.h"
#include "snail-lesson-builder.h"
#include "snail-playback.h"

#define N_USUAL_MISTAKES 3

/* Where a mistake does no harm at the lesson's size, it is shown at the next that a judge allows.
 */
static void
show_mistake (SnailFigure *figure, SnailMistake mistake)
{
  figure->style.mistake = mistake;
  if (snail_figure_find_fault (figure) < 0)
    {
      if (MAX (figure->spiral.rows, figure->spiral.cols) < SNAIL_MAX_JUDGE_SIDE)
        snail_lesson_enlarge (figure);
      else
        snail_figure_set_size (figure, figure->spiral.rows - 1, figure->spiral.cols - 1);
    }
  figure->step = snail_figure_count_steps (figure);
}

gboolean
snail_lesson_check_mistake (const SnailFigure *chosen, SnailMistake mistake, GError **error)
{
  SnailFigure figure = *chosen;

  figure.style.shape = NULL;
  show_mistake (&figure, mistake);
  if (!snail_figure_check_mistake (&figure, error))
    return FALSE;
  if (snail_figure_find_fault (&figure) >= 0)
    return TRUE;

  g_set_error_literal (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
                       _ ("This mistake does no harm to this spiral"));
  return FALSE;
}

/* The grid that such a program leaves is a riddle, and tells nothing of its bug. */
static gboolean
writes_outside (const SnailFigure *chosen, SnailMistake mistake)
{
  SnailFigure figure = *chosen;
  g_autoptr (SnailSimulation) simulation = NULL;
  SnailCell last;

  show_mistake (&figure, mistake);
  simulation = snail_figure_ref_simulation (&figure);
  last = snail_simulation_get_last_cell (simulation);
  return last.row >= figure.spiral.rows || last.col >= figure.spiral.cols;
}

static gboolean
suits (const SnailLessonBuilder *self, SnailMistake mistake)
{
  SnailLanguage only = snail_mistake_get_traits (mistake)->language;
  SnailMethod method = snail_mistake_get_method (mistake);
  SnailSlide slide = { .figure = self->base };

  /* A crash, or a mistake of one language, makes no sense without its line of code. */
  snail_lesson_show_method (self, &slide, self->method);
  return (method == SNAIL_METHOD_NONE || method == self->method) &&
         (only == SNAIL_LANGUAGE_NONE || self->code == only) &&
         (self->listing != NULL || !snail_mistake_get_traits (mistake)->reads_outside) &&
         snail_lesson_check_mistake (&slide.figure, mistake, NULL) &&
         !writes_outside (&slide.figure, mistake);
}

static gboolean
overwrites (const SnailSimulation *simulation)
{
  for (gint64 step = 1; step <= snail_simulation_count_steps (simulation); step++)
    if (snail_simulation_get_state (simulation, step).overwritten > 0)
      return TRUE;

  return FALSE;
}

static void
add_question (SnailLessonBuilder *self, SnailMistake mistake, int number, int count)
{
  g_autofree char *title = count > 1
                               ? g_strdup_printf (_ ("Find the bug (%d of %d)"), number, count)
                               : g_strdup (_ ("Find the bug"));
  SnailSlide *slide = snail_lesson_add_slide (
      self, title,
      _ ("This is what the faulty program really leaves behind. Ask first where the numbers stop being right, and then what the program must have done there. The answer is on the next slide."));
  g_autoptr (SnailSimulation) simulation = NULL;
  g_auto (SnailNarration) narration = { NULL };

  snail_lesson_show_method (self, slide, self->method);
  show_mistake (&slide->figure, mistake);
  slide->figure.is_question = TRUE;

  narration = snail_figure_narrate (&slide->figure);
  snail_slide_say (slide, "%s", narration.sentence);
  simulation = snail_figure_ref_simulation (&slide->figure);
  if (overwrites (simulation))
    snail_slide_add_note (slide, _ ("A tag on a cell is the number that was overwritten there."));
}

/* Says which values send the program wrong at the slide's step. */
static void
tell_evidence (const SnailLessonBuilder *self, SnailSlide *slide)
{
  const SnailFigure *figure = &slide->figure;
  g_autoptr (SnailSimulation) simulation = snail_figure_ref_simulation (figure);
  SnailStepState now = snail_figure_get_state (figure);
  const gint64 *bounds = now.after.bounds;
  gint64 due = MIN (now.step + 1, snail_spiral_count_cells (&figure->spiral));
  SnailSide side = now.before.side;
  SnailSide goal = snail_side_ahead (now.move.arrival);
  gboolean rows_meet = bounds[SNAIL_SIDE_TOP] == bounds[SNAIL_SIDE_BOTTOM];
  g_autofree char *side_bound =
      g_strdup_printf ("%s = %" PRId64, snail_side_names[side], now.before.bounds[side]);
  g_autofree char *goal_bound =
      g_strdup_printf ("%s = %" PRId64, snail_side_names[goal], now.before.bounds[goal]);
  g_autofree char *meeting =
      g_strdup_printf (rows_meet ? "top = bottom = %" PRId64 : "left = right = %" PRId64,
                       bounds[rows_meet ? SNAIL_SIDE_TOP : SNAIL_SIDE_LEFT]);

  /* clang-format off */
  snail_lesson_recite (self, slide, snail_mistake_script_get (figure->style.mistake), (const char *const[]){
    "$number", snail_numeral_make (now.before.number).text,
    "$here", snail_name_cell (now.move.cell, 0).text,
    "$ahead", snail_name_cell (now.move.ahead, 0).text,
    "$found", snail_numeral_make (snail_simulation_read (simulation, now.move.ahead, now.step)).text,
    "$next", snail_name_cell (now.move.next, 0).text,
    "$due", snail_name_cell (snail_spiral_cell_of_step (&figure->spiral, due), 0).text,
    "$dir", snail_numeral_make (now.after.dir).text,
    "$run", snail_numeral_make (now.before.segment).text,
    "$moves", snail_numeral_make (now.before.moves).text,
    "$side", side_bound,
    "$goal", goal_bound,
    "$meeting", meeting,
    NULL,
  });
  /* clang-format on */
}

/* If the walk is about to move onto another cell's number, that number is the thing to see. */
static void
mark_victim (SnailFigure *figure)
{
  g_autoptr (SnailSimulation) simulation = snail_figure_ref_simulation (figure);
  SnailStepState now = snail_figure_get_state (figure);
  gint64 written = snail_simulation_find_write (simulation, now.move.next, now.step);

  if (!now.move.is_last && written > 0 && written < now.step)
    snail_lesson_highlight (figure, snail_simulation_number_of_step (simulation, written));
}

static void
add_answer (SnailLessonBuilder *self, SnailMistake mistake)
{
  SnailSlide *slide = snail_lesson_add_slide (self, snail_mistake_get_title (mistake),
                                              snail_mistake_get_cause (mistake));

  snail_lesson_show_method (self, slide, self->method);
  show_mistake (&slide->figure, mistake);
  slide->figure.step = snail_figure_find_fault (&slide->figure);
  mark_victim (&slide->figure);

  snail_slide_add_note (slide, snail_mistake_get_fix (mistake));
  snail_slide_add_note (
      slide,
      _ ("The picture stops at the first step that goes wrong. Ask who has met this one in their own program."));

  /* Without code there are no variables, and the narration has the cause. */
  if (self->listing == NULL)
    return;

  tell_evidence (self, slide);
  snail_slide_add_line (slide, snail_mistake_get_fix (mistake));
}

void
snail_lesson_choose_mistakes (SnailLessonBuilder *self)
{
  /* From the most worth a class's time. */
  static const SnailMistake best_first[] = {
    SNAIL_MISTAKE_FILLED_TEST_FIRST, SNAIL_MISTAKE_NO_FILLED_TEST,  SNAIL_MISTAKE_CENTER_SKIPPED,
    SNAIL_MISTAKE_RANGE_SHORT,       SNAIL_MISTAKE_MISSING_RUN,     SNAIL_MISTAKE_SHARED_ROWS,
    SNAIL_MISTAKE_CORNER_TWICE,      SNAIL_MISTAKE_BOUND_TOO_SMALL, SNAIL_MISTAKE_STOPS_EARLY,
  };

  for (SnailMistake mistake = 0; mistake < SNAIL_N_MISTAKES; mistake++)
    if ((self->plan->mistakes >> mistake & 1) != 0)
      self->mistakes[self->n_mistakes++] = mistake;
  if (self->n_mistakes > 0)
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (best_first) && self->n_mistakes < N_USUAL_MISTAKES; i++)
    if (suits (self, best_first[i]))
      self->mistakes[self->n_mistakes++] = best_first[i];
}

void
snail_lesson_add_mistakes (SnailLessonBuilder *self)
{
  for (int i = 0; i < self->n_mistakes; i++)
    {
      add_question (self, self->mistakes[i], i + 1, self->n_mistakes);
      add_answer (self, self->mistakes[i]);
    }
}
