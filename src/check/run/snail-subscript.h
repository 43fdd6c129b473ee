/* Works out what a line's subscripts come to, such as a[r + dr[d]][c], from the variables. An array
 * shows only the cell that changed, and not that its index was −1, or that a write missed it.
 */

#pragma once

#include "snail-events.h"

typedef struct
{
  char *text; /* As the line has it. */
  char *name;
  int array; /* 0 for a list, which has only the first index and length. */
  SnailCell index;
  SnailCell length;
  gboolean is_assigned;
} SnailSubscript;

/* Those that can be worked out for sure, inner ones first. @code has no comment and no string.
 * @variables are those before the line or, if @has_run, those after it. */
GArray *snail_subscripts_find (const char *code,
                               const char *variables,
                               gboolean has_run,
                               const SnailEvents *events);
