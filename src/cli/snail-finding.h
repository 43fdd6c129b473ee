/* What check or run has found in one file. */

#pragma once

#include "snail-test-run.h"

typedef struct
{
  const char *path;
  const SnailReport *report; /* NULL if the file could not be checked. */
  const SnailTestRun *run;   /* NULL unless it was run. */
} SnailFinding;

static inline SnailVerdict
snail_finding_get_verdict (const SnailFinding *self)
{
  return self->run != NULL ? self->run->verdict : self->report->verdict;
}
