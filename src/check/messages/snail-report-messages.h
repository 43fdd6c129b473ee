/* A report in words that a beginner can act on. */

#pragma once

#include "snail-check.h"
#include "snail-mistake-messages.h"

const char *snail_verdict_get_label (SnailVerdict verdict);

/* What follows the verdict: the one thing to know first. */
char *snail_report_summarize (const SnailReport *report, int index_base);
char *snail_case_summarize (const SnailCase *test_case, int index_base);

/* All the rest, as SnailSection, with @shown as the case to go into. That is NULL if there is none.
 */
GPtrArray *snail_report_explain (const SnailReport *report,
                                 const SnailCase *shown,
                                 const SnailDialect *dialect);
