#include "snail-diagnosis.h"

#include <string.h>

#include "snail-simulator.h"

/* Where the size of the case that crashed is not known, these are tried. */
#define MAX_GUESSED_SIDE 6

/* A program that prints nothing may have held its output back, and crashed in any of these. */
#define MAX_HELD_CASES 10

typedef struct
{
  SnailReport *report;
  const SnailCheckOptions *options;
  SnailSimulator *simulator;
  gboolean went_straight; /* At some step since the program began. */
} Search;

static SnailSpiral
make_spiral (const Search *self, SnailCell size)
{
  SnailSpiral spiral = self->options->spiral;

  spiral.rows = size.row;
  spiral.cols = size.col;
  return spiral;
}

/* Whether the next case of the running program prints @numbers. */
static gboolean
gives_case (Search *self,
            const SnailLoopShape *shape,
            const SnailSpiral *spiral,
            const gint64 *numbers)
{
  const SnailStepState *now;

  if (!snail_loop_shape_can_run (shape, spiral))
    return FALSE;

  /* Numbers only grow, so most runs are ruled out by a write within their first few steps. */
  for (now = snail_simulator_start (self->simulator, spiral); !now->move.is_last;)
    {
      now = snail_simulator_step (self->simulator);
      if (snail_spiral_contains (spiral, now->written) &&
          numbers[now->written.row * spiral->cols + now->written.col] < now->before.number)
        return FALSE;
      self->went_straight =
          self->went_straight || (!now->move.is_last && now->move.turn == SNAIL_TURN_NONE);
    }

  for (gint64 row = 0; row < spiral->rows; row++)
    if (memcmp (snail_simulator_get_row (self->simulator, row), numbers + row * spiral->cols,
                spiral->cols * sizeof *numbers) != 0)
      return FALSE;

  return now->crash == SNAIL_CRASH_NONE;
}

/* Starts the program, and returns whether it prints the first @n_cases cases of the answer. */
static gboolean
gives_cases (Search *self, const SnailLoopShape *shape, gint64 n_cases)
{
  const SnailTally *tally = self->report->tally;
  const gint64 *numbers = (const gint64 *) tally->numbers->data;

  snail_simulator_begin (self->simulator, shape);
  self->went_straight = FALSE;
  for (gint64 i = 0; i < n_cases; i++)
    {
      SnailSpiral spiral = make_spiral (self, g_array_index (tally->sizes, SnailCell, i));

      if (!gives_case (self, shape, &spiral, numbers))
        return FALSE;
      numbers += snail_spiral_count_cells (&spiral);
    }

  return TRUE;
}

static gboolean
gives_answer (Search *self, const SnailLoopShape *shape, const SnailCase *worst)
{
  /* The case that shows the fault is the quickest to rule a shape out. */
  snail_simulator_begin (self->simulator, shape);
  if (!snail_mistake_spans_cases (shape->mistake) &&
      !gives_case (self, shape, &worst->spiral, (const gint64 *) worst->found->values->data))
    return FALSE;

  return gives_cases (self, shape, self->report->n_cases);
}

/* Whether the way in which a run ended could have given the error message. */
static gboolean
gives_error (const SnailCrashReport *crash,
             const SnailLoopShape *shape,
             const SnailSpiral *spiral,
             const SnailStepState *end)
{
  SnailCell cell = end->crash == SNAIL_CRASH_READ ? end->move.ahead : end->move.next;
  gint64 index = cell.row < 0 || cell.row >= spiral->rows + shape->spare ? cell.row : cell.col;
  gboolean has_wrapped = index < -(spiral->rows + shape->spare);

  if (end->crash == SNAIL_CRASH_NONE || end->crash == SNAIL_CRASH_ENDLESS)
    return FALSE;

  if (end->crash == SNAIL_CRASH_DIRECTION)
    return (!crash->has_index || crash->index == end->after.dir) &&
           (crash->length == 0 || crash->length == SNAIL_N_HEADINGS);
  if (crash->language != SNAIL_LANGUAGE_NONE && snail_language_get_traits (crash->language)->wraps)
    return index >= 0 || has_wrapped;

  return (!crash->has_index || crash->index == index) &&
         (crash->length == 0 ||
          (shape->spare > 0 ? crash->length > spiral->rows : crash->length == spiral->rows));
}

/* Runs the next case. Returns whether it was the last, and in @fits whether it crashed as told. */
static gboolean
ends_program (const Search *self, const SnailLoopShape *shape, gint64 size, gboolean *fits)
{
  SnailSpiral spiral = snail_check_options_make_square (self->options, size);
  const SnailStepState *end;

  if (!snail_loop_shape_can_run (shape, &spiral))
    return TRUE;

  end = snail_simulator_run (self->simulator, &spiral);
  *fits = gives_error (&self->report->crash, shape, &spiral, end);
  return end->crash != SNAIL_CRASH_NONE;
}

static gboolean
gives_crash (Search *self, const SnailLoopShape *shape)
{
  const SnailReport *report = self->report;
  SnailLanguage language = report->crash.language;
  gint64 size = report->crashed_case.size;
  gboolean fits = FALSE;

  /* Many bugs can end in the same error, and only these are often the cause. */
  if (!snail_mistake_get_traits (shape->mistake)->reads_outside)
    return FALSE;
  if (shape->wraps && !snail_language_get_traits (language)->wraps)
    return FALSE;

  if (size == 0)
    {
      for (size = 1;
           size <= MAX_GUESSED_SIDE && !fits && gives_cases (self, shape, report->n_cases); size++)
        ends_program (self, shape, size, &fits);
      return fits;
    }

  if (!gives_cases (self, shape, report->n_cases))
    return FALSE;

  for (gint64 next = 2; size > 0 && !ends_program (self, shape, size, &fits) &&
                        report->n_cases == 0 && next <= MAX_HELD_CASES;
       next++)
    size = snail_check_options_get_size (self->options, next);

  return fits;
}

static SnailDivergence
follow_run (const Search *self, const SnailSpiral *spiral)
{
  SnailDivergence divergence = { .is_from_run = TRUE };
  const SnailStepState *now = snail_simulator_start (self->simulator, spiral);

  while (!now->move.is_last)
    {
      now = snail_simulator_step (self->simulator);
      if (divergence.step == snail_spiral_count_cells (spiral) ||
          now->before.number != snail_spiral_number_of_step (spiral, now->step))
        break;

      if (!snail_spiral_contains (spiral, now->written) ||
          snail_spiral_step_of_cell (spiral, now->written) != now->step)
        return (SnailDivergence){ divergence.step, TRUE, now->step, now->written };
      divergence.step++;
    }

  return divergence;
}

/* The run knows every write, also those that the answer no longer shows. */
static void
follow_mistake (Search *self, const SnailLoopShape *shape, SnailCase *test_case)
{
  SnailDivergence divergence;

  gives_cases (self, shape,
               snail_mistake_spans_cases (shape->mistake) ? MAX (test_case->number - 1, 0) : 0);
  divergence = follow_run (self, &test_case->spiral);

  /* With shared rows, every write may be right and the grid still wrong. */
  if (divergence.step < snail_spiral_count_cells (&test_case->spiral) || divergence.stray_step > 0)
    test_case->divergence = divergence;
}

static gboolean
is_worth_trying (const SnailReport *report)
{
  SnailErrorKind error = report->crash.kind;

  if (report->tally->sizes == NULL || report->n_missing > 0 || report->n_extra > 0)
    return FALSE;
  if (error == SNAIL_ERROR_NONE)
    return report->n_failed > 0 && report->cases->len > 0;

  return report->crashed_case.number > 0 && error == SNAIL_ERROR_INDEX;
}

void
snail_diagnose (SnailReport *report, const SnailCheckOptions *options)
{
  g_autoptr (SnailSimulator) simulator = is_worth_trying (report) ? snail_simulator_new () : NULL;
  Search self = { report, options, simulator };
  SnailCase *worst = snail_report_get_worst_case (report);
  gboolean has_crashed = report->verdict == SNAIL_VERDICT_CRASHED;
  SnailMistake named = SNAIL_MISTAKE_NONE;
  const SnailLoopShape *shapes;
  gsize n_shapes;

  if (simulator == NULL)
    return;

  shapes = snail_loop_shapes_get_all (&n_shapes);
  for (const SnailLoopShape *shape = shapes; shape < shapes + n_shapes; shape++)
    {
      if (shape->mistake == named ||
          !(has_crashed ? gives_crash (&self, shape) : gives_answer (&self, shape, worst)))
        continue;

      named = shape->mistake;
      if (snail_mistake_get_traits (named)->may_always_turn && !self.went_straight)
        report->fits_constant_turning = TRUE;
      else
        g_ptr_array_add (report->mistakes, (gpointer) shape);
    }

  if (report->mistakes->len > 0 && !has_crashed)
    follow_mistake (&self, snail_report_get_mistake (report, 0), worst);
}
