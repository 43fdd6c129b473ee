/* Which way a test went. That is read from the lines that ran next, and the parts of its condition
 * are believed only if they agree.
 */

#pragma once

#include "snail-expression.h"

/* What led to a fault is looked for among this many events before it. */
#define SNAIL_MAX_LOOK_BACK 200

/* The test that the statement at @event made. NULL if it made none, or its outcome is not known. */
SnailTest *snail_branch_read (const SnailEvents *events, guint event);

/* The event at which the loop that comes round at @event was entered. */
guint snail_branch_find_loop_entry (const SnailEvents *events, guint event);

/* Finds the loop over a run's @n_cases: it has as many rounds, and arrays change in them. Returns
 * the event that begins each round as a guint, or NULL. */
GArray *snail_branch_find_cases (const SnailEvents *events, guint n_cases);
