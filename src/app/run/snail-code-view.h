/* Edits a program, and shows on its lines what a run did there. */

#pragma once

#include "snail-code-document.h"
#include "snail-snapshot.h"
#include "snail-text-view.h"

#define SNAIL_TYPE_CODE_VIEW (snail_code_view_get_type ())
G_DECLARE_FINAL_TYPE (SnailCodeView, snail_code_view, SNAIL, CODE_VIEW, SnailTextView)

SnailCodeDocument *snail_code_view_get_document (SnailCodeView *self);

/* Marks the lines of @snapshot that still read as they did in @submission. With NULL, marks none.
 * Returns the line to look at first, or 0. */
int snail_code_view_mark (SnailCodeView *self,
                          const SnailSubmission *submission,
                          const SnailSnapshot *snapshot);

/* Adds a dot to those marks, for a fault that is not the one on show. */
void snail_code_view_flag_line (SnailCodeView *self, const SnailSubmission *submission, int line);

/* Puts the cursor at the code of a line, and the line in the middle unless all are in view. */
void snail_code_view_go_to_line (SnailCodeView *self, int line);

/* Scrolls no more than it takes to see a line. */
void snail_code_view_reveal_line (SnailCodeView *self, int line);
