/* What was found in one file, laid out for a terminal. */

#pragma once

#include "snail-finding.h"

char *snail_format_finding (const SnailFinding *finding, int index_base);
