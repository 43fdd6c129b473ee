/* One grid of an answer, held against the spiral that it should be. */

#pragma once

#include "snail-format-errors.h"
#include "snail-pattern.h"

#define SNAIL_MAX_LISTED 6

/* From best to worst. */
typedef enum
{
  SNAIL_VERDICT_CORRECT,
  SNAIL_VERDICT_WRONG_FORMAT,
  SNAIL_VERDICT_WRONG_NUMBERS,
  SNAIL_VERDICT_CRASHED,   /* Only a whole report. */
  SNAIL_VERDICT_TIMED_OUT, /* Only a program that Snail has run. */
  SNAIL_VERDICT_NOT_COMPILED,
} SnailVerdict;

#define SNAIL_N_VERDICTS (SNAIL_VERDICT_NOT_COMPILED + 1)

extern const SnailChoice snail_verdicts[];

/* The first few of something, and how many there are in all. */
typedef struct
{
  gint64 count;
  gint64 items[SNAIL_MAX_LISTED];
} SnailShortList;

/* Where to take up the right walk. A grid does not show what was overwritten, so this is the last
 * step that went right only if it comes from the run of a mistake. */
typedef struct
{
  gint64 step;
  gboolean is_from_run;
  gint64 stray_step; /* The first whose number is in a wrong cell and not in its own, or 0. */
  SnailCell stray;   /* That cell. It may be outside the grid. */
} SnailDivergence;

typedef struct
{
  gint64 number; /* From 1 in judge output; 0 for a grid on its own. */
  SnailSpiral spiral;
  SnailAnswer *found;
  SnailVerdict verdict;
  SnailFormatErrors format_errors;

  SnailShortList wrong_steps; /* In fill order. */
  SnailShortList missing;     /* Numbers, ascending. */
  SnailShortList repeated;
  gint64 n_surplus; /* Cells outside the spiral's shape. */

  SnailPattern pattern;
  SnailDivergence divergence;
} SnailCase;

/* Takes over @found. @format_errors are those already seen in its text. A case never changes once
 * its report is made. */
SnailCase *snail_case_new (gint64 number,
                           const SnailSpiral *spiral,
                           SnailAnswer *found,
                           const SnailFormatErrors *format_errors);
SnailCase *snail_case_ref (SnailCase *self);
void snail_case_unref (SnailCase *self);

/* The rows and columns that cover both what was found and what is expected. */
void snail_case_get_extent (const SnailCase *self, gint64 *rows, gint64 *cols);

/* For any cell, also outside the spiral. */
gboolean snail_case_is_wrong_at (const SnailCase *self, SnailCell cell);
