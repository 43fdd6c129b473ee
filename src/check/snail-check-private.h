#pragma once

#include "snail-check.h"

/* Takes over @answer. */
void snail_report_add_case (SnailReport *self, SnailCase *answer);

gboolean snail_check_grid (SnailReport *report,
                           const char *text,
                           const SnailQuestion *question,
                           GError **error);
void snail_check_output (SnailReport *report, const char *text, const SnailQuestion *question);

/* Sets the pattern and the lookalike of a case whose cells have been compared. */
void snail_case_find_pattern (SnailCase *self);
