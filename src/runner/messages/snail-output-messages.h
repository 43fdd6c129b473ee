/* What an execution printed, in words. Each gives a clause. */

#pragma once

#include "snail-execution.h"

/* Such as "line 15 printed “#3” where “#1” belongs". @due is what @mismatch was found against. */
char *snail_mismatch_describe (const SnailMismatch *mismatch,
                               const GArray *due,
                               const SnailExecution *execution);

/* What @event printed, or NULL if that is nothing but blanks. */
char *snail_execution_describe_print (const SnailExecution *execution, guint event);
