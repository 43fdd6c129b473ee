/* A matrix for slide programs and word processors, which paste plain text small and ragged. */

#pragma once

#include <glib.h>

/* Word's tables end at 63 columns, and a spreadsheet takes a long table faster as plain text. */
#define SNAIL_MAX_RICH_COLUMNS 63
#define SNAIL_MAX_RICH_ROWS 200

/* Each takes a matrix as Snail writes it, in which no character needs escaping, and sets it as
 * large as fits under a slide's title. */
GBytes *snail_rich_text_make_html_table (const char *tsv);
GBytes *snail_rich_text_make_rtf_table (const char *tsv);
GBytes *snail_rich_text_make_rtf_lines (const char *aligned);
