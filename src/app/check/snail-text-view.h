/* Shows a program, its input or its output, with line numbers, and stays quick however long a line
 * is. */

#pragma once

#include <gtksourceview/gtksource.h>

#include "snail-report.h"
#include "snail-run-messages.h"
#include "snail-snapshot.h"

#define SNAIL_TYPE_TEXT_VIEW (snail_text_view_get_type ())
G_DECLARE_FINAL_TYPE (SnailTextView, snail_text_view, SNAIL, TEXT_VIEW, GtkSourceView)

/* Marks the lines that @report skipped or found fault with. NULL takes the marks away. */
void snail_text_view_mark_lines (SnailTextView *self, const SnailReport *report);

/* Puts the cursor on a line, counted from 1. Returns FALSE if there is no such line. */
gboolean snail_text_view_show_line (SnailTextView *self, int number);

/* Marks the lines of a program, and puts what they changed beside them. */
void snail_text_view_show_stop (SnailTextView *self, const SnailSnapshot *stop, gboolean scrolls);

/* Colors the text as code. @toolchain may be NULL. */
void snail_text_view_set_toolchain (SnailTextView *self, const SnailToolchain *toolchain);
