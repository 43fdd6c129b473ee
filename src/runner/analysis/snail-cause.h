/* What led to a fault: the move that went wrong, and the test that decided. It is a part of
 * making an execution.
 */

#pragma once

#include "snail-execution.h"

/* Completes a @fault that has its kind, event and line. */
void snail_cause_find (const SnailExecution *execution, SnailRunFault *fault);
void snail_cause_clear (SnailRunFault *fault);

/* In a run that did not end, where the loop that goes on and on last came round. It is 0 if the
 * trace stops in what would have ended by itself. */
guint snail_cause_find_endless_loop (const SnailExecution *execution);
