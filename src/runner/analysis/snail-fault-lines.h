/* The lines to look at for a fault, and the values that came to it from afar. */

#pragma once

#include "snail-execution.h"

/* Sets the lines, the tables and the kept variable of a @fault that has all else. */
void
snail_fault_lines_find (const SnailExecution *execution, SnailRunFault *fault, gboolean is_filling);
