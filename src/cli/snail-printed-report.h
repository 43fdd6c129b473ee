/* One answer's report, laid out for a terminal. */

#pragma once

#include "snail-advice.h"

/* The verdict and the summary, with no line feed. */
char *snail_format_headline (const SnailReport *report, int index_base);

char *snail_format_report (const SnailReport *report, const SnailDialect *dialect);
