/* A method at work on one spiral, right or with a mistake. A mistake really runs, once, when the
 * program is made; a right program is a closed form. It never changes, so threads may share it.
 */

#pragma once

#include "snail-listing.h"
#include "snail-moment.h"
#include "snail-narration.h"

typedef struct _SnailProgram SnailProgram;

/* Fails where the mistake cannot occur or is past its limit, or the listing cannot follow. */
SnailProgram *snail_program_new (const SnailRecipe *recipe, GError **error);
SnailProgram *snail_program_ref (SnailProgram *self);
void snail_program_unref (SnailProgram *self);

/* The whole program, for any N. The recipe's size is not used, and it must have a language. Fails
 * if the program cannot be made at one of the small sizes. */
char *snail_program_write_for_judge (const SnailRecipe *recipe, GError **error);

/* Its method is the one in use. */
const SnailRecipe *snail_program_get_recipe (const SnailProgram *self);

/* NULL if the recipe has no language. */
const SnailListing *snail_program_get_listing (const SnailProgram *self);

/* Entry @dir of its direction table, which a mistake may have in the wrong order. With boundaries,
 * the heading of a ring's loop number @dir, and the side that this loop fills. */
SnailHeading snail_program_get_direction (const SnailProgram *self, int dir);
SnailSide snail_program_get_side (const SnailProgram *self, int dir);

/* With run lengths, the moves that it makes in run number @run. */
gint64 snail_program_count_moves (const SnailProgram *self, gint64 run);

/* With a mistake, there may be more steps than cells, or fewer, or none. */
gint64 snail_program_count_steps (const SnailProgram *self);
SnailMoment snail_program_get_moment (const SnailProgram *self, gint64 step);
SnailNarration snail_program_narrate (const SnailProgram *self, gint64 step, int index_base);

/* The step whose number @cell holds at @step, or 0. The cell may be outside the grid. */
gint64 snail_program_find_write (const SnailProgram *self, SnailCell cell, gint64 step);
gint64 snail_program_number_of_step (const SnailProgram *self, gint64 step);

/* What the program would print for @cell at @step, written or not. */
gint64 snail_program_read (const SnailProgram *self, SnailCell cell, gint64 step);

/* The length in characters of the longest number that it may print, sign included. */
int snail_program_get_number_width (const SnailProgram *self);

/* The block that holds the grid and every cell ever written. It starts at (0, 0). */
SnailCell snail_program_get_last_cell (const SnailProgram *self);

/* The first step that writes or decides wrongly, or -1 if the answer comes out right. */
gint64 snail_program_get_fault_step (const SnailProgram *self);

/* For a mistake that does no harm here, a sentence that names a size where it does. Else NULL. */
const char *snail_program_get_harmless_note (const SnailProgram *self);

/* The error that the program ends with, such as "IndexError", or NULL. */
const char *snail_program_get_error_name (const SnailProgram *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailProgram, snail_program_unref)
