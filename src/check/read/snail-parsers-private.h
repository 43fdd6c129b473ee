/* The parsers add the cases that they find in a text to a report. */

#pragma once

#include "snail-report.h"

gboolean snail_read_grid (SnailReport *report,
                          const char *text,
                          const SnailQuestion *question,
                          GError **error);
void snail_read_output (SnailReport *report, const char *text, const SnailQuestion *question);
