/* What was found in one file, laid out for a terminal. */

#pragma once

#include "snail-mark.h"

char *snail_format_finding (const SnailFinding *finding, const SnailMark *mark, int index_base);
