/* What check or run has found in one file. */

#pragma once

#include "snail-trial.h"

typedef struct
{
  const char *path;
  const SnailReport *report; /* NULL if the file could not be checked. */
  const SnailTrial *trial;   /* NULL unless it was run. */
} SnailFinding;

static inline SnailVerdict
snail_finding_get_verdict (const SnailFinding *self)
{
  return self->trial != NULL ? self->trial->verdict : self->report->verdict;
}
