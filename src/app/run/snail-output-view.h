/* What a program is given, what it printed and what it should have, side by side. */

#pragma once

#include <adwaita.h>

#define SNAIL_TYPE_OUTPUT_VIEW (snail_output_view_get_type ())
G_DECLARE_FINAL_TYPE (SnailOutputView, snail_output_view, SNAIL, OUTPUT_VIEW, AdwBin)

/* Marks the first difference, and scrolls to it. @output is NULL for a program that has not run. */
void snail_output_view_show (SnailOutputView *self,
                             const char *input,
                             const char *output,
                             const char *expected);

/* Marks the line of the output that holds the byte at @offset as well. */
void snail_output_view_point_at (SnailOutputView *self, gsize offset);
