/* Which part of a run fills the grid. */

#pragma once

#include "snail-execution.h"

/* A pattern for code that assigns to a cell of some array. */
#define SNAIL_WRITES_CELL "\\]\\[[^=]*\\]\\s*=(?!=)"

/* Whether @event is in the code that fills the grid, or in what that calls. */
gboolean snail_filling_has_event (const SnailExecution *execution, guint event);

/* The last event of the code that did write, or else the one that made the array. */
guint snail_filling_find_end_of_writing (const SnailExecution *execution);

/* The last event that could have filled a cell. */
guint snail_filling_find_end (const SnailExecution *execution);
