#pragma once

#include "snail-lesson.h"

typedef struct
{
  GArray *slides;
  SnailFigure base; /* What every slide starts from: the finished spiral, with no panel. */
  SnailLanguage code;
  SnailMethod method;
} SnailLesson;

/* The slide is valid until the next one is added. */
SnailSlide *snail_lesson_add (SnailLesson *self, const char *title, const char *notes);

/* Adds a paragraph to the words on @slide. */
void snail_slide_say (SnailSlide *slide, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The parts of a lesson, in their order. */
void snail_lesson_add_opening (SnailLesson *self, const char *title);
void snail_lesson_add_walk (SnailLesson *self);
void snail_lesson_add_program (SnailLesson *self);
void snail_lesson_add_mistakes (SnailLesson *self);
void snail_lesson_add_other_methods (SnailLesson *self);
void snail_lesson_add_quiz (SnailLesson *self);
