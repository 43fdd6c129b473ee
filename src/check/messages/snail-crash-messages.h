/* A crash in words. They say only what its message proves. */

#pragma once

#include "snail-report.h"
#include "snail-section.h"

/* Such as "on line 9, an index was out of range". */
char *snail_crash_report_describe_kind (const SnailCrashReport *crash);

/* For a whole report, with the case in which it happened. */
char *snail_report_summarize_crash (const SnailReport *report);
void snail_report_explain_crash (GPtrArray *sections, const SnailReport *report);
