/* A table for word processors and slide programs, which paste tab-separated values as mere text. */

#pragma once

#include <glib.h>

/* Word's tables end at 63 columns, and a spreadsheet takes a long table faster as plain text. */
#define SNAIL_MAX_RICH_COLUMNS 63
#define SNAIL_MAX_RICH_ROWS 200

/* @tsv is a matrix as Snail writes it, so no cell holds a character that needs escaping. */
GBytes *snail_rich_table_make_html (const char *tsv);
GBytes *snail_rich_table_make_rtf (const char *tsv);
