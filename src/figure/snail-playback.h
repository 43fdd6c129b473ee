/* A figure as a program at work: its steps, and what it shows and says at the current one. With a
 * mistake these are not the spiral's, so whoever steps through a figure asks here.
 *
 * A figure may hold options that cannot go together, such as a mistake at N = 200, because the app
 * keeps them for when N changes again. The simulation then goes without the mistake or the code.
 * The two checks below say what was left out and why, and every caller that takes options asks
 * them.
 *
 * Making a simulation runs its mistake, and one picture asks about its figure many times, so each
 * thread keeps the last simulation that it made. That depends on the requested spec alone and never
 * changes, so the cache alters no answer, and a figure stays a plain value.
 */

#pragma once

#include "snail-figure.h"
#include "snail-narration.h"
#include "snail-numeral.h"
#include "snail-simulation.h"

/* The program that the figure's options ask for, whether or not it can be made. */
SnailProgramSpec snail_figure_get_requested_spec (const SnailFigure *self);

/* Fails if the figure's mistake cannot occur, or no listing can follow it. */
gboolean snail_figure_check_mistake (const SnailFigure *self, GError **error);
gboolean snail_figure_check_code (const SnailFigure *self, GError **error);

/* The simulation that the figure shows, which goes without what those checks refuse. */
SnailSimulation *snail_figure_ref_simulation (const SnailFigure *self);

/* The first step that goes wrong, or -1. */
gint64 snail_figure_find_fault (const SnailFigure *self);

gboolean snail_figure_shows_mistake (const SnailFigure *self);
gboolean snail_figure_has_panel (const SnailFigure *self);

/* FALSE if the mistake that it shows belongs to one method. */
gboolean snail_figure_can_choose_method (const SnailFigure *self);

gint64 snail_figure_count_steps (const SnailFigure *self);
gboolean snail_figure_is_finished (const SnailFigure *self);
SnailStepState snail_figure_get_state (const SnailFigure *self);
SnailNarration snail_figure_narrate (const SnailFigure *self);

/* Such as "Spiral, 5 by 5: Top Left, Clockwise, Inward". */
char *snail_figure_describe (const SnailFigure *self);

/* Such as "Step 5 of 25". Where that would tell a hidden number it is the step's cell, or NULL at
 * step 0. */
char *snail_figure_name_step (const SnailFigure *self);

/* The spiral and its step, for those who cannot see them. No hidden number is told. */
char *snail_figure_describe_step (const SnailFigure *self);

/* What to say about its step. No hidden number is told. */
char *snail_figure_make_notes (const SnailFigure *self);

/* Another size shows the finished spiral. */
void snail_figure_set_size (SnailFigure *self, gint64 rows, gint64 cols);

/* A change may give the same grid more steps or fewer. What was finished @before stays so. */
void snail_figure_carry_step (SnailFigure *self, const SnailFigure *before);

/* The nearest step after or before the current one that ends a segment; at the ends, the last or 0.
 */
gint64 snail_figure_find_next_turn (const SnailFigure *self);
gint64 snail_figure_find_previous_turn (const SnailFigure *self);

/* Where @step writes. A mistake that has no such step gives the first cell. */
SnailCell snail_figure_get_cell (const SnailFigure *self, gint64 step);
gint64 snail_figure_number_of_step (const SnailFigure *self, gint64 step);
gint64 snail_figure_step_of_number (const SnailFigure *self, gint64 number);

/* The number that belongs in @cell. With a mistake, the one that it holds now, if any. */
gboolean snail_figure_read_cell (const SnailFigure *self, SnailCell cell, gint64 *number);

/* @number, or "?" if a quiz hides it. */
SnailNumeral snail_figure_write_number (const SnailFigure *self, gint64 number);

/* The length in characters of the longest number, sign included. */
int snail_figure_get_number_width (const SnailFigure *self);

/* A listing counts from 0, and the picture must agree with it. */
int snail_figure_choose_index_base (const SnailFigure *self);

/* Run lengths color by segment in place of fill order, and a mistake has only its fill order. */
SnailColorBy snail_figure_choose_color_by (const SnailFigure *self);
