/* The input and output of SW Expert Academy problem 1954. */

#pragma once

#include "snail-spiral.h"
#include "snail-writer.h"

/* The input that asks for every size the judge can: 1 to 10. */
char *snail_judge_make_full_input (void);

/* Validates normalized judge input whole, and returns its sizes as an array of int. */
GArray *snail_judge_parse_input (const char *text, GError **error);

gint64 snail_judge_count_cells (const GArray *sizes);

/* Answers each size with a square spiral that is otherwise like @variant. */
void
snail_judge_write_output (const GArray *sizes, const SnailSpiral *variant, SnailWriter *writer);
