/* A report in words that a beginner can act on. */

#pragma once

#include "snail-check.h"
#include "snail-mistake-messages.h"

const char *snail_advice_name_verdict (SnailVerdict verdict);

/* What follows the verdict: the one thing to know first. */
char *snail_advice_sum_up_report (const SnailReport *report, int index_base);
char *snail_advice_sum_up_case (const SnailCase *test_case, int index_base);

/* All the rest, as SnailSection, with @shown as the case to go into. That is NULL if there is none.
 */
GPtrArray *snail_advice_explain (const SnailReport *report,
                                 const SnailCase *shown,
                                 const SnailDialect *dialect);
