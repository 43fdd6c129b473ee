/* Well-known ways for a grid to be wrong. Each is tested against every cell, so none is a guess. */

#pragma once

#include "snail-answer.h"

typedef enum
{
  SNAIL_PATTERN_NONE,
  SNAIL_PATTERN_OTHER_SIZE,
  SNAIL_PATTERN_OTHER_FIRST,
  SNAIL_PATTERN_OTHER_SENSE,
  SNAIL_PATTERN_TRANSPOSED,
  SNAIL_PATTERN_REVERSED,
  SNAIL_PATTERN_OTHER_CORNER,
  SNAIL_PATTERN_OTHER_VARIANT,
  SNAIL_PATTERN_CENTER_UNFILLED,
  SNAIL_PATTERN_STOPPED,
  SNAIL_PATTERN_NUMBER_LEFT_OUT,
  SNAIL_PATTERN_ADDRESSES,
} SnailPatternKind;

typedef struct
{
  SnailPatternKind kind;
  SnailSpiral lookalike; /* What was found instead, for the patterns that are spirals. */
  SnailCell left_out;
} SnailPattern;

/* @found differs from @spiral in @n_wrong cells, of which the walk meets @first_wrong first. */
SnailPattern snail_pattern_find (const SnailAnswer *found,
                                 const SnailSpiral *spiral,
                                 gint64 first_wrong,
                                 gint64 n_wrong);
