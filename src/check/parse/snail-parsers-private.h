/* The parsers add the cases that they find in a text to a report. */

#pragma once

#include "snail-line.h"
#include "snail-report.h"

gboolean snail_read_grid (SnailReport *report,
                          const char *text,
                          const SnailCheckOptions *options,
                          GError **error);
void snail_read_output (SnailReport *report, const char *text, const SnailCheckOptions *options);

/* Adds the part of @line from @start to @end as a row that a judge would read. */
void snail_read_row (SnailAnswer *answer,
                     SnailFormatErrors *format_errors,
                     const SnailLine *line,
                     const char *start,
                     const char *end);

/* Whether a seat is asked for or, with no input to tell, the text is one rather than a grid. */
gboolean snail_text_is_seat (const char *text, const SnailCheckOptions *options);
gboolean snail_read_seat (SnailReport *report,
                          const char *text,
                          const SnailCheckOptions *options,
                          GError **error);
