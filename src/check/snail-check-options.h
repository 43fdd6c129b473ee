/* What an answer is checked against. */

#pragma once

#include "snail-judge.h"

typedef struct
{
  SnailSpiral spiral;     /* With 0 rows, sizes come from @input or else from the answer itself. */
  SnailJudgeInput *input; /* Or NULL. */
  SnailProblem problem;   /* It decides which judge's format is due. */
  gboolean is_console;    /* The text is a console's, so lines that repeat the input were typed. */
  gboolean is_exact;      /* The text is just what a program printed, so none of it is skipped. */
} SnailCheckOptions;

/* The size that the input gives to case @number, counted from 1, or else 0. */
static inline gint64
snail_check_options_get_size (const SnailCheckOptions *self, gint64 number)
{
  return self->input != NULL && number >= 1 && number <= self->input->sizes->len
             ? g_array_index (self->input->sizes, int, number - 1)
             : 0;
}

static inline SnailSpiral
snail_check_options_make_square (const SnailCheckOptions *self, gint64 size)
{
  SnailSpiral square = self->spiral;

  square.rows = square.cols = CLAMP (size, 1, SNAIL_MAX_SIDE);
  return square;
}
