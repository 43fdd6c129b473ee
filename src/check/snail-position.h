/* The line after the grid, where the problem asks for the position of a number. */

#pragma once

#include "snail-format-errors.h"
#include "snail-judge.h"

typedef struct
{
  gboolean is_due;
  gint64 line; /* 0 if it is missing. */
  SnailCell found;
  gboolean is_known; /* The input was given, and with it the next two. */
  gint64 sought;
  SnailCell expected;
  gboolean is_wrong;
} SnailPosition;

/* Takes the position off the end of @answer, if it is there. */
void
snail_position_take (SnailPosition *self, SnailAnswer *answer, SnailFormatErrors *format_errors);

/* Without @input, any cell of @spiral passes. */
void
snail_position_judge (SnailPosition *self, const SnailSpiral *spiral, const SnailJudgeInput *input);
