/* Tells the header of a case from any other use of "#". */

#pragma once

#include "snail-line.h"

/* Whether @p is at what was meant for a header: "#1", "# 1" or "#{tc}", but not "# my grid". */
gboolean snail_is_header (const char *p);

/* The first header from @start up to @end, or NULL. */
const char *snail_find_header (const char *start, const char *end);

/* Whether @line starts with a header, perhaps as in "Case #1". */
gboolean snail_line_has_header (const SnailLine *line);
