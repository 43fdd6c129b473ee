/* Shows a program, its input or its output, and stays quick however long a line is. "folded" tells
 * whether a part of one is hidden. Lines are counted from 1.
 */

#pragma once

#include <gtksourceview/gtksource.h>

/* GTK lays a line out whole after every key, so the middle of a longer one is hidden. */
#define SNAIL_MAX_SHOWN_CHARACTERS 1200

/* The parts of its height that a view keeps clear above and below a place that it scrolls to. */
#define SNAIL_SCROLL_INTO_VIEW 0.15
#define SNAIL_SCROLL_MIDDLE 0.5

typedef enum
{
  SNAIL_TINT_SKIPPED,
  SNAIL_TINT_MARKED,
  SNAIL_TINT_WRONG,
  SNAIL_TINT_CURRENT,
} SnailTint;

#define SNAIL_N_TINTS (SNAIL_TINT_CURRENT + 1)

#define SNAIL_TYPE_TEXT_VIEW (snail_text_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (SnailTextView, snail_text_view, SNAIL, TEXT_VIEW, GtkSourceView)

struct _SnailTextViewClass
{
  GtkSourceViewClass parent_class;
};

void snail_text_view_tint_line (SnailTextView *self, int number, SnailTint tint);

/* A range stands out from a line of the same tint. */
void snail_text_view_tint_range (SnailTextView *self,
                                 const GtkTextIter *start,
                                 const GtkTextIter *end,
                                 SnailTint tint);
void snail_text_view_clear_tints (SnailTextView *self);

/* Jumps there in the next frame, and stays until the user edits, scrolls or moves the cursor. */
void snail_text_view_scroll_to (SnailTextView *self, const GtkTextIter *place, double margin);

/* Puts the cursor on a line. Returns FALSE if there is no such line. */
gboolean snail_text_view_show_line (SnailTextView *self, int number);
