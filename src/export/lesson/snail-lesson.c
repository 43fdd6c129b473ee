#include "snail-lesson.h"

#include <glib/gi18n.h>

#include "snail-error.h"
#include "snail-lesson-builder.h"
#include "snail-option.h"
#include "snail-playback.h"

typedef struct
{
  void (*add) (SnailLessonBuilder *self);
  int minutes;
} Section;

/* clang-format off */
const SnailChoice snail_lesson_sections[] = {
  [SNAIL_LESSON_COVER] = { "cover", N_ ("Cover"), &(const Section){ snail_lesson_add_cover, 1 } },
  [SNAIL_LESSON_PROBLEM] = { "problem", N_ ("Problem"), &(const Section){ snail_lesson_add_problem, 4 } },
  [SNAIL_LESSON_GRID] = { "grid", N_ ("Rows and Columns"), &(const Section){ snail_lesson_add_grid, 5 } },
  [SNAIL_LESSON_PLAN] = { "plan", N_ ("Plan"), &(const Section){ snail_lesson_add_plan, 8 } },
  [SNAIL_LESSON_TRACE] = { "trace", N_ ("Trace"), &(const Section){ snail_lesson_add_trace, 6 } },
  [SNAIL_LESSON_PROGRAM] = { "program", N_ ("Program"), &(const Section){ snail_lesson_add_program, 15 } },
  [SNAIL_LESSON_MISTAKES] = { "mistakes", N_ ("Mistakes"), &(const Section){ snail_lesson_add_mistakes, 6 } },
  [SNAIL_LESSON_METHODS] = { "methods", N_ ("Other Methods"), &(const Section){ snail_lesson_add_methods, 4 } },
  [SNAIL_LESSON_QUIZ] = { "quiz", N_ ("Quiz"), &(const Section){ snail_lesson_add_quiz, 3 } },
  [SNAIL_LESSON_RECAP] = { "recap", N_ ("Recap"), &(const Section){ snail_lesson_add_recap, 2 } },
  { NULL },
};
/* clang-format on */

/* With no mistake to show, the class has that time to make its own. */
static int
count_minutes (const SnailLessonBuilder *self, const Section *section)
{
  const Section *mistakes = snail_lesson_sections[SNAIL_LESSON_MISTAKES].traits;
  gboolean is_spare =
      (self->plan->sections >> SNAIL_LESSON_MISTAKES & 1) != 0 && self->n_mistakes == 0;

  return section->minutes +
         (section->add == snail_lesson_add_program && is_spare ? mistakes->minutes : 0);
}

static void
add_section (SnailLessonBuilder *self, const SnailChoice *choice)
{
  const Section *section = choice->traits;
  int minutes = count_minutes (self, section);
  guint first = self->slides->len;
  g_autofree char *notes = NULL;
  /* Translators: This starts the notes of a section. %s is its name, such as "Quiz". */
  g_autofree char *time = g_strdup_printf (ngettext ("%s: %d minute.", "%s: %d minutes.", minutes),
                                           _ (choice->label), minutes);
  SnailSlide *slide;

  section->add (self);
  if (self->slides->len == first)
    return;

  slide = &g_array_index (self->slides, SnailSlide, first);
  notes = slide->notes;
  slide->notes = g_strjoin ("\n", time, notes, NULL);
}

static SnailProblem
find_problem (const SnailFigure *chosen, SnailProblem requested)
{
  SnailProblem problem = snail_problem_find (&chosen->spiral, chosen->style.index_base, requested);
  gboolean has_shape = chosen->spiral.rows == chosen->spiral.cols ||
                       snail_problem_get_form (problem) == SNAIL_JUDGE_FORM_SEAT;

  return snail_problem_has_judge (problem) && has_shape ? problem : SNAIL_PROBLEM_CUSTOM;
}

static gboolean
check_plan (const SnailFigure *chosen, const SnailLessonPlan *plan, GError **error)
{
  for (SnailMistake mistake = 0; mistake < SNAIL_N_MISTAKES; mistake++)
    if ((plan->mistakes >> mistake & 1) != 0 &&
        !snail_lesson_check_mistake (chosen, mistake, error))
      {
        g_prefix_error (error, "%s: ", snail_mistakes[mistake].name);
        return FALSE;
      }

  return TRUE;
}

GArray *
snail_lesson_new (const SnailFigure *chosen, const SnailLessonPlan *plan, GError **error)
{
  g_autoptr (GArray) slides = g_array_new (FALSE, FALSE, sizeof (SnailSlide));
  g_autoptr (SnailSimulation) simulation = NULL;
  SnailLessonBuilder self = { slides, snail_figure_make (chosen->spiral), chosen->style.title,
                              plan };
  SnailStyle *style = &self.base.style;
  SnailFigure right = *chosen;
  const SnailSpiral *spiral = &self.base.spiral;

  g_array_set_clear_func (slides, (GDestroyNotify) snail_slide_clear);
  right.style.mistake = SNAIL_MISTAKE_NONE;
  right.style.shape = NULL;
  self.base.problem = self.problem = find_problem (chosen, plan->problem);

  /* A hall is a rectangle, and only then does the code beside a grid take two sizes. */
  if (snail_problem_get_form (self.problem) == SNAIL_JUDGE_FORM_SEAT &&
      spiral->rows == spiral->cols)
    snail_figure_set_size (&self.base, MIN (spiral->rows, SNAIL_MAX_JUDGE_SIDE - 1),
                           MIN (spiral->rows + 1, SNAIL_MAX_JUDGE_SIDE));

  /* A position is asked for only at odd sizes. */
  if (snail_problem_get_form (self.problem) == SNAIL_JUDGE_FORM_POSITION && spiral->rows % 2 == 0)
    snail_figure_set_size (&self.base, spiral->rows - 1, spiral->cols - 1);
  right.spiral = *spiral;
  self.code = snail_figure_check_code (&right, NULL) ? chosen->style.code : SNAIL_LANGUAGE_NONE;
  right.style.code = self.code;
  if (!check_plan (&right, plan, error))
    return NULL;

  self.method = snail_walk_choose_method (spiral, chosen->style.explain);
  self.script = snail_method_script_get (self.method);
  self.judge = snail_judge_script_get (self.problem, spiral->rows == spiral->cols);
  self.simulation = simulation =
      snail_simulation_new (&(SnailProgramSpec){ *spiral, self.method, self.code,
                                                 chosen->style.names, .problem = self.problem },
                            NULL);
  self.listing = snail_simulation_get_listing (simulation);

  style->palette = chosen->style.palette;
  style->background = chosen->style.background;
  style->ink = chosen->style.ink;
  style->names = chosen->style.names;
  style->indices = TRUE;

  /* Code counts from 0, and the slides round it must agree. */
  style->index_base = self.code != SNAIL_LANGUAGE_NONE ? 0 : chosen->style.index_base;

  if ((plan->sections >> SNAIL_LESSON_MISTAKES & 1) != 0)
    snail_lesson_choose_mistakes (&self);
  for (int i = 0; i < SNAIL_N_LESSON_SECTIONS; i++)
    if ((plan->sections >> i & 1) != 0)
      add_section (&self, &snail_lesson_sections[i]);

  snail_figure_clear (&self.base);
  if (slides->len > 0)
    return g_steal_pointer (&slides);

  g_set_error_literal (error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
                       _ ("The chosen sections have no slide for this spiral"));
  return NULL;
}
