/* What a lesson says of each method and each judge. All of it is marked for translation. In any
 * text, $r and $c stand for the names of the row and the column, and $empty for an empty cell.
 */

#pragma once

#include "snail-moment.h"
#include "snail-problem.h"

/* These stand for a run, on a slide that comes before any. */
enum
{
  SNAIL_SCRIPT_EMPTY_GRID = -2,
  SNAIL_SCRIPT_FIRST_CELL
};

/* A slide that stops the walk as it leaves a run's first cell, or at the end of that run. */
typedef struct
{
  const char *title;
  const char *text; /* Or NULL, for the narration. */
  const char *notes;
  int run;
  gboolean is_at_end;

  /* While the code is built up, it is shown as far as this many stretches of lines with @role. With
   * no role, all of it is. */
  SnailRole role;
  int count;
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
  const char *input;
  const char *output;
  const char *sizes; /* What the limits call them. */

  /* Each of these may be NULL. */
  const char *task;       /* What it asks besides the filling. */
  const char *reading;    /* How the code names what it reads. */
  const char *printing;   /* How the code finds what it prints, if that is not the grid. */
  const char *adaptation; /* How to submit the filling, where the listing is not in this form. */
} SnailJudgeScript;

const SnailMethodScript *snail_method_script_get (SnailMethod method);

/* Rectangles where the problem has squares are read as the listings do. */
const SnailJudgeScript *snail_judge_script_get (SnailProblem problem, gboolean is_square);
