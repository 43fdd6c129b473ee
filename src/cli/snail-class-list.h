/* The table of a class, laid out for a terminal: a line for each file, and then a tally. */

#pragma once

#include "snail-class-table.h"

/* The width of the column of names. */
int snail_measure_class_names (const GArray *roster);

char *snail_format_class_line (const SnailMark *mark, int name_width);

/* Every file has its mark. */
char *snail_format_class_tally (const SnailClassTable *table);
