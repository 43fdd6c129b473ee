/* What the sections of a lesson share while it is made. */

#pragma once

#include "snail-lesson-script.h"
#include "snail-lesson.h"

typedef struct
{
  GArray *slides;
  SnailFigure base; /* What every slide starts from: the finished spiral, with no panel. */
  const char *title;
  const SnailLessonPlan *plan;
  SnailLanguage code;
  SnailMethod method;
  const SnailMethodScript *script;
  SnailProblem problem; /* Custom unless it has a judge. */
  const SnailJudgeScript *judge;
  SnailSimulation *simulation;
  const SnailListing *listing; /* Or NULL. */
  SnailMistake mistakes[SNAIL_N_MISTAKES];
  int n_mistakes;
} SnailLessonBuilder;

/* The slide is valid until the next one is added. */
SnailSlide *snail_lesson_add_slide (SnailLessonBuilder *self, const char *title, const char *notes);

/* These add a paragraph to the words on the slide, a line to them, and a line to its notes. */
void snail_slide_say (SnailSlide *slide, const char *format, ...) G_GNUC_PRINTF (2, 3);
void snail_slide_add_line (SnailSlide *slide, const char *line);
void snail_slide_add_note (SnailSlide *slide, const char *note);

/* Translates a line of the script, and says it with its placeholders filled. Besides those that
 * any line may have, there are @values, which are names and values by turns, or NULL. */
void snail_lesson_recite (const SnailLessonBuilder *self,
                          SnailSlide *slide,
                          const char *line,
                          const char *const *values);

void
snail_lesson_show_method (const SnailLessonBuilder *self, SnailSlide *slide, SnailMethod method);
void
snail_lesson_show_code (const SnailLessonBuilder *self, SnailSlide *slide, int first, int last);

/* Puts @input on @slide, with the output that the problem has for it. */
void
snail_lesson_show_sample (const SnailLessonBuilder *self, SnailSlide *slide, const char *input);

void snail_lesson_highlight (SnailFigure *figure, gint64 number);

/* The same kind of spiral, a little larger. */
void snail_lesson_enlarge (SnailFigure *figure);

const char *snail_lesson_tell_sense (const SnailSpiral *spiral);

/* The sections, by the files that hold them. */

/* snail-lesson-opening.c */
void snail_lesson_add_cover (SnailLessonBuilder *self);
void snail_lesson_add_problem (SnailLessonBuilder *self);
void snail_lesson_add_grid (SnailLessonBuilder *self);

/* snail-lesson-method.c */
void snail_lesson_add_plan (SnailLessonBuilder *self);
void snail_lesson_add_trace (SnailLessonBuilder *self);
void snail_lesson_add_methods (SnailLessonBuilder *self);

/* snail-lesson-program.c */
void snail_lesson_add_program (SnailLessonBuilder *self);

/* snail-lesson-mistakes.c */
void snail_lesson_choose_mistakes (SnailLessonBuilder *self);
void snail_lesson_add_mistakes (SnailLessonBuilder *self);

/* snail-lesson-review.c */
void snail_lesson_add_quiz (SnailLessonBuilder *self);
void snail_lesson_add_recap (SnailLessonBuilder *self);
