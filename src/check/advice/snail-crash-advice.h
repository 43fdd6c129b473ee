/* A crash in words. They say only what its message proves. */

#pragma once

#include "snail-report.h"
#include "snail-section.h"

/* Such as "on line 9, an index was out of range". */
char *snail_advice_describe_error (const SnailCrashReport *crash);

/* Adds the message, and what such a message means. */
void snail_advice_quote_error (GPtrArray *sections, const SnailCrashReport *crash);

/* The same two for a whole report, with the case in which it happened. */
char *snail_advice_sum_up_crash (const SnailReport *report);
void snail_advice_explain_crash (GPtrArray *sections, const SnailReport *report);
