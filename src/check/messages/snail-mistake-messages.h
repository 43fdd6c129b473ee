/* The classic mistakes that fit an answer, in words, each with its faulty line and the fix. */

#pragma once

#include "snail-report.h"
#include "snail-section.h"

/* How the reader counts cells and writes code. A crash shows its language, which then wins. */
typedef struct
{
  int index_base;
  SnailLanguage language; /* Python, if none. */
  SnailNames names;
} SnailDialect;

void snail_report_explain_mistakes (GPtrArray *sections,
                                    const SnailReport *report,
                                    const SnailDialect *dialect);
