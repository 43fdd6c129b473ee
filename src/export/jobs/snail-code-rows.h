/* The lines of a student's program that matter at one moment, folded into rows that fit a slide. */

#pragma once

#include "snail-code.h"
#include "snail-snapshot.h"

/* The rows copy what they need of both. */
GArray *snail_code_rows_choose (const SnailSubmission *submission, const SnailSnapshot *snapshot);

/* The width of the widest, in ems. */
double snail_code_rows_measure (const GArray *rows);

void snail_draw_code_rows (const GArray *rows, SnailCodePen pen, SnailBox box);

/* In narrow characters. @text may be NULL. */
int snail_measure_columns (const char *text);
