/* The quiz, the recap and the homework. */

#include <glib/gi18n.h>
#include <inttypes.h>
#include <string.h>

#include "snail-lesson-builder.h"
#include "snail-option.h"
#include "snail-segments.h"

#define N_QUESTIONS 3

/* Early, halfway and late, so that each takes more thought than the one before. */
static gint64
get_asked_step (const SnailSpiral *spiral, int question)
{
  return snail_spiral_count_cells (spiral) * 3 * (question + 1) / 10;
}

static SnailSlide *
add_quiz_slide (SnailLessonBuilder *self, const char *title, const char *notes, const char *marking)
{
  SnailSlide *slide = snail_lesson_add_slide (self, title, notes);
  const SnailSpiral *spiral = &slide->figure.spiral;
  g_autoptr (GString) asked = g_string_new (NULL);

  snail_lesson_enlarge (&slide->figure);
  for (int i = 0; i < N_QUESTIONS; i++)
    g_string_append_printf (asked, "%" PRId64 " ",
                            snail_spiral_number_of_step (spiral, get_asked_step (spiral, i)));

  snail_figure_set (&slide->figure, marking, asked->str, NULL);
  return slide;
}

/* The first number, each whole segment before @step, and the moves that are left, as a sum. */
static char *
work_out (const SnailSpiral *spiral, gint64 step)
{
  GString *sum = g_string_new (snail_numeral_make (spiral->first).text);

  for (gint64 i = 0; i < snail_segments_count (spiral); i++)
    {
      SnailSegment segment = snail_segments_get (spiral, i);

      if (segment.start_step < step)
        g_string_append_printf (sum, " + %" PRId64,
                                MIN (segment.end_step, step) - segment.start_step);
    }

  return g_string_free (sum, FALSE);
}

void
snail_lesson_add_quiz (SnailLessonBuilder *self)
{
  int base = self->base.style.index_base;
  SnailSlide *slide = add_quiz_slide (
      self, _ ("Quiz: which numbers are hidden?"),
      _ ("Give the class two minutes. Counting cell by cell works, but is slow. A hint for the quick way: add up the lengths of whole runs, and count only in the last one."),
      "blank");
  SnailSpiral spiral = slide->figure.spiral;

  slide->figure.style.numbers = FALSE;
  snail_lesson_highlight (&slide->figure, spiral.first);
  snail_slide_say (slide,
                   _ ("This spiral is %" PRId64 "×%" PRId64 ", and starts with %" PRId64 "."),
                   spiral.rows, spiral.cols, spiral.first);
  snail_slide_say (slide, "%s", snail_lesson_tell_sense (&spiral));
  for (int i = 0; i < N_QUESTIONS; i++)
    snail_slide_say (
        slide, _ ("What is in %s?"),
        snail_name_cell (snail_spiral_cell_of_step (&spiral, get_asked_step (&spiral, i)), base)
            .text);

  slide = add_quiz_slide (
      self, _ ("The answer to the quiz"),
      _ ("Ask who found each number, and how. Whoever added up whole runs has done what a faster program would."),
      "highlights");
  slide->figure.style.color_by = SNAIL_COLOR_BY_SEGMENT;
  snail_slide_say (slide, "%s", _ ("To the first number, add the moves of each run on the way."));
  for (int i = 0; i < N_QUESTIONS; i++)
    {
      gint64 step = get_asked_step (&spiral, i);
      g_autofree char *sum = work_out (&spiral, step);

      snail_slide_say (slide, "%s: %" PRId64 " = %s",
                       snail_name_cell (snail_spiral_cell_of_step (&spiral, step), base).text,
                       snail_spiral_number_of_step (&spiral, step), sum);
    }
}

/* The lines in which the listing for @spiral differs from the lesson's. */
static void
note_changed_lines (const SnailLessonBuilder *self, SnailSlide *slide, const SnailSpiral *spiral)
{
  SnailProgramSpec spec = *snail_simulation_get_spec (self->simulation);
  g_auto (GStrv) before = g_strsplit (snail_listing_get_source (self->listing), "\n", -1);
  g_autoptr (SnailListing) listing = NULL;
  g_auto (GStrv) after = NULL;

  spec.spiral = *spiral;
  listing = snail_listing_new (&spec, NULL);
  after = g_strsplit (snail_listing_get_source (listing), "\n", -1);

  snail_slide_add_note (slide, _ ("One answer changes these lines of the program, and no others:"));
  for (int i = 0; before[i] != NULL && after[i] != NULL; i++)
    if (!g_str_equal (before[i], after[i]))
      {
        g_autofree char *line =
            g_strdup_printf ("%d  %s", i + 1, after[i] + strspn (after[i], " "));

        snail_slide_add_note (slide, line);
      }
}

static void
note_homework_answer (const SnailLessonBuilder *self, SnailSlide *slide)
{
  const SnailSpiral *spiral = &slide->figure.spiral;
  const char *headings[SNAIL_N_HEADINGS + 1] = { NULL };
  g_autofree char *order = NULL;
  g_autofree char *answer = NULL;

  for (int i = 0; i < SNAIL_N_HEADINGS; i++)
    headings[i] = _ (snail_headings[snail_segments_get_heading (spiral, i)].label);
  order = g_strjoinv (" → ", (char **) headings);

  /* Translators: %s is as in "Down → Right → Up → Left". */
  answer = g_strdup_printf (_ ("The answer: the walk now goes %s."), order);
  snail_slide_add_note (slide, answer);
  if (self->listing != NULL)
    note_changed_lines (self, slide, spiral);
  if (spiral->rows == spiral->cols)
    snail_slide_add_note (
        slide,
        _ ("A square allows a trick that may take fewer lines: fill it as before, and mirror it in a diagonal."));
}

static void
add_homework (SnailLessonBuilder *self)
{
  SnailSlide *slide = snail_lesson_add_slide (
      self, _ ("Homework"),
      _ ("The picture is the homework’s spiral. Snail runs Python and Java; for C, paste what the program prints."));

  slide->figure.spiral.counterclockwise = !slide->figure.spiral.counterclockwise;
  slide->figure.style.arrows = TRUE;

  /* The other spiral is no judge's, and Snail takes such a one in this form. */
  if (snail_problem_get_form (self->problem) == SNAIL_JUDGE_FORM_CASES)
    snail_slide_add_note (
        slide, _ ("To check that spiral in Snail, first set Turn under Spiral in the sidebar."));
  note_homework_answer (self, slide);

  snail_slide_say (slide, "%s", _ (self->judge->homework));
  snail_slide_say (
      slide, "%s",
      slide->figure.spiral.counterclockwise
          ? _ ("2. Change it to wind counterclockwise, as in the picture. What is the smallest number of lines that you must change?")
          : _ ("2. Change it to wind clockwise, as in the picture. What is the smallest number of lines that you must change?"));
}

void
snail_lesson_add_recap (SnailLessonBuilder *self)
{
  SnailSlide *slide = snail_lesson_add_slide (
      self, _ ("What to remember"),
      _ ("Have someone say the rule once more in their own words. No method can fill the grid faster by more than a constant factor, as every cell has to be written."));

  slide->figure.style.arrows = TRUE;
  snail_slide_say (slide, "%s", _ ("A cell is (row, column), and rows grow downward."));
  snail_slide_say (slide, "%s", _ (self->script->summary));
  snail_slide_say (slide, "%s", _ (self->judge->summary));
  snail_slide_say (slide, _ ("Each cell is written once, so time and memory are both %s."),
                   _ (self->judge->cost));
  add_homework (self);
}
