/* A report in words that a beginner can act on. Lists are NULL-terminated sentences. */

#pragma once

#include "snail-check.h"

const char *snail_advice_name_verdict (SnailVerdict verdict);

/* What follows the verdict: the one thing to know first. */
char *snail_advice_sum_up_report (const SnailReport *report, int index_base);
char *snail_advice_sum_up_case (const SnailCase *test_case, int index_base);

GStrv snail_advice_explain_numbers (const SnailCase *test_case, int index_base);
GStrv snail_advice_explain_format (const SnailFaults *faults);

/* Counts of cases, and what the check could not know. */
GStrv snail_advice_list_remarks (const SnailReport *report);
