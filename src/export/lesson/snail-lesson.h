/* A whole lecture on one spiral, as a list of slides. */

#pragma once

#include "snail-problem.h"
#include "snail-slide.h"

typedef enum
{
  SNAIL_LESSON_COVER,
  SNAIL_LESSON_PROBLEM,
  SNAIL_LESSON_GRID,
  SNAIL_LESSON_PLAN,
  SNAIL_LESSON_TRACE,
  SNAIL_LESSON_PROGRAM,
  SNAIL_LESSON_MISTAKES,
  SNAIL_LESSON_METHODS,
  SNAIL_LESSON_QUIZ,
  SNAIL_LESSON_RECAP,
  SNAIL_N_LESSON_SECTIONS,
} SnailLessonSection;

extern const SnailChoice snail_lesson_sections[];

#define SNAIL_USUAL_SECTIONS (((1U << SNAIL_N_LESSON_SECTIONS) - 1) & ~(1U << SNAIL_LESSON_METHODS))

/* What is chosen for a lesson besides its figure. The sets have a bit for each choice. */
typedef struct
{
  guint sections;
  guint mistakes;       /* With none, Snail chooses. */
  SnailProblem problem; /* Among those that are the same spiral. */
} SnailLessonPlan;

/* Fails if @mistake cannot occur in a lesson on @chosen. */
gboolean
snail_lesson_check_mistake (const SnailFigure *chosen, SnailMistake mistake, GError **error);

/* An array of SnailSlide. Of @chosen, the spiral, the colors, the title, the method, the code and
 * its names count. What does not apply to the spiral is left out, and it fails if that is all. */
GArray *snail_lesson_new (const SnailFigure *chosen, const SnailLessonPlan *plan, GError **error);
