/* What led to a fault: the test that decided, the values that came from afar, and the lines to
 * look at. It is a part of making an execution.
 */

#pragma once

#include "snail-execution.h"

/* Completes a @fault that has its kind, event and line. */
void snail_cause_find (const SnailExecution *execution, SnailRunFault *fault);
void snail_cause_clear (SnailRunFault *fault);

/* Whether @event is in the code that fills the grid, or in what that calls. */
gboolean snail_cause_is_in_filling (const SnailExecution *execution, guint event);

/* The last event that could have filled a cell. */
guint snail_cause_find_end_of_filling (const SnailExecution *execution);

/* In a run that did not end, where the loop that goes on and on last came round. It is 0 if the
 * trace stops in what would have ended by itself. */
guint snail_cause_find_endless_loop (const SnailExecution *execution);
