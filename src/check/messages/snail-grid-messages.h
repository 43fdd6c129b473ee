/* The wrong numbers of one grid in words. */

#pragma once

#include "snail-case.h"
#include "snail-section.h"

char *snail_case_summarize_numbers (const SnailCase *test_case, int index_base);

/* Adds where the walk went wrong. @is_named says that a classic mistake has been named for it. */
void snail_case_explain_walk (GPtrArray *sections,
                              const SnailCase *test_case,
                              gboolean is_named,
                              int index_base);

void snail_case_list_wrong_cells (GPtrArray *sections, const SnailCase *test_case, int index_base);
