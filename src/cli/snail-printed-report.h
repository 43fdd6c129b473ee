/* What was found in one file, laid out for a terminal. */

#pragma once

#include "snail-finding.h"

/* The verdict and the summary, with no line feed. */
char *snail_format_headline (const SnailFinding *finding, int index_base);

char *snail_format_finding (const SnailFinding *finding, int index_base);
