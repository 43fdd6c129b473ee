/* What a lesson says of each method, judge and mistake. All of it is marked for translation. In any
 * text, $r and $c stand for the names of the row and the column, and $empty for an empty cell.
 */

#pragma once

#include "snail-mistake.h"
#include "snail-problem.h"
#include "snail-step-state.h"

/* These stand for a segment, on a slide that comes before any. */
enum
{
  SNAIL_SCRIPT_EMPTY_GRID = -2,
  SNAIL_SCRIPT_FIRST_CELL
};

/* A slide that stops the walk as it leaves a segment's first cell, or at the end of that segment.
 */
typedef struct
{
  const char *title;
  const char *text; /* Or NULL, for the narration. */
  const char *notes;
  int segment;
  gboolean is_at_end;

  /* While the code is built up, each stage but the first starts at a line with @role, after this
   * many others. */
  SnailRole role;
  int n_skipped;

  const char *code_notes; /* What the notes add if the slide has code, or NULL. */
} SnailScriptSlide;

typedef struct
{
  SnailScriptSlide rule;
  SnailScriptSlide stages[6]; /* These two end with an empty row. */
  SnailScriptSlide traces[4];
  SnailScriptSlide aside; /* For a lesson that teaches another method. */
  const char *prediction; /* What to ask about the next turn. */
  const char *summary;
} SnailMethodScript;

typedef struct
{
  const char *filling; /* The task, if it is not to fill a grid of any size. Else NULL. */
  const char *search;  /* What it asks of $number, which is in $row and $column, or NULL. That row
                          is $height from the bottom. */

  const char *input;
  const char *output;
  const char *sizes;  /* What the limits call them. */
  const char *sample; /* An input, or NULL for that of the problem. */
  const char *sample_notes;

  const char *setup; /* Of the function that fills the grid. */
  const char *reading;
  const char *printing;
  const char *adaptation; /* How to submit the filling, in place of those two. Else NULL. */

  const char *first_try; /* The cases to try first, in words and as an input. */
  const char *first_try_input;

  const char *summary;
  const char *cost;
  const char *homework;
} SnailJudgeScript;

const SnailMethodScript *snail_method_script_get (SnailMethod method);

/* Rectangles where the problem has squares are read as the listings do. */
const SnailJudgeScript *snail_judge_script_get (SnailProblem problem, gboolean is_square);

/* The values that decide a mistake's first wrong step. snail-lesson-mistakes.c fills them in. */
const char *snail_mistake_script_get (SnailMistake mistake);
