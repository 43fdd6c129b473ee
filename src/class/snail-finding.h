/* What check or run finds in each file of a class. */

#pragma once

#include "snail-roster.h"
#include "snail-test-run.h"

/* What is asked of every file. */
typedef struct
{
  SnailWork work;
  SnailCheckOptions options;
  double time_limit;
} SnailAssignment;

typedef struct
{
  const char *path;
  const SnailReport *report; /* NULL if the file could not be checked. */
  SnailTestRun *run;         /* NULL unless it was run. */
  const GError *error;       /* Why there is no report. */
} SnailFinding;

/* @finding lasts only for the call, so that a class of any size takes little memory. */
typedef gboolean
SnailFindingFunc (guint index, const SnailFinding *finding, gpointer user_data, GError **error);

/* Judges the files on all cores, and blocks. @func and @progress are called on other threads, but
 * one at a time, and @func as each file is done. It fails only if @func does, or if canceled. */
gboolean snail_judge_roster (const GArray *roster,
                             const SnailAssignment *assignment,
                             SnailFindingFunc *func,
                             gpointer user_data,
                             const SnailProgress *progress,
                             GError **error);
