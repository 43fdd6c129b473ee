/* A row of a class's table: the little that is kept of a finding. It never changes once it is made.
 */

#pragma once

#include "snail-finding.h"

typedef struct
{
  char *path;
  gboolean is_error; /* Then the summary says why, and the rest is empty. */
  char *headline;    /* Such as "Wrong numbers", "Correct, with 2 notes" or "Error". */
  char *summary;     /* What follows that. */
  SnailVerdict verdict;
  int line;         /* Of the program, where it first goes wrong. Or 0. */
  GSList *mistakes; /* The SnailChoices of the classic ones that fit. */

  /* Only a run shows these. Without one, the sizes are NULL. */
  GArray *failed_sizes;
  SnailStageState states[SNAIL_N_STAGES];
  GSList *notes; /* The SnailChoice of each kind. */

  /* Both are NULL unless it printed something wrong. */
  char *fingerprint;  /* The same for the same output. */
  char *output_fault; /* What is wrong with that output, whoever printed it. */
} SnailMark;

SnailMark *snail_mark_new (const SnailFinding *finding, int index_base);
void snail_mark_free (SnailMark *self);

/* As the table and JSON have it. */
const char *snail_mark_name_verdict (const SnailMark *self);

/* The headline and the summary, with any mistakes and notes. */
char *snail_mark_describe (const SnailMark *self);

/* The names of a mark's mistakes, or of its notes. */
char *snail_join_choices (const GSList *choices, const char *separator);
