/* A method at work on one spiral, right or with a mistake. A mistake really runs, once, when the
 * simulation is made; a right program is a closed form. It never changes, so threads may share it.
 */

#pragma once

#include "snail-listing.h"
#include "snail-step-state.h"

typedef struct _SnailSimulation SnailSimulation;

/* Fails where the mistake cannot occur or is past its limit, or the listing cannot follow. */
SnailSimulation *snail_simulation_new (const SnailProgramSpec *spec, GError **error);
SnailSimulation *snail_simulation_ref (SnailSimulation *self);
void snail_simulation_unref (SnailSimulation *self);

/* The whole program, for any N. The spec's size is not used, and it must have a language. Fails
 * if the program cannot be made at one of the small sizes. */
char *snail_simulation_write_for_judge (const SnailProgramSpec *spec, GError **error);

/* Its method is the one in use. */
const SnailProgramSpec *snail_simulation_get_spec (const SnailSimulation *self);

/* NULL if the spec has no language. */
const SnailListing *snail_simulation_get_listing (const SnailSimulation *self);

/* Entry @dir of its direction table, which a mistake may have in the wrong order. With boundaries,
 * the heading of a ring's loop number @dir, and the side that this loop fills. */
SnailHeading snail_simulation_get_direction (const SnailSimulation *self, int dir);
SnailSide snail_simulation_get_side (const SnailSimulation *self, int dir);

/* With run lengths, the moves that it makes in segment number @segment. */
gint64 snail_simulation_count_moves (const SnailSimulation *self, gint64 segment);

/* With a mistake, there may be more steps than cells, or fewer, or none. */
gint64 snail_simulation_count_steps (const SnailSimulation *self);
SnailStepState snail_simulation_get_state (const SnailSimulation *self, gint64 step);

/* The step whose number @cell holds at @step, or 0. The cell may be outside the grid. */
gint64 snail_simulation_find_write (const SnailSimulation *self, SnailCell cell, gint64 step);
gint64 snail_simulation_number_of_step (const SnailSimulation *self, gint64 step);

/* What the program would print for @cell at @step, written or not. */
gint64 snail_simulation_read (const SnailSimulation *self, SnailCell cell, gint64 step);

/* The length in characters of the longest number that it may print, sign included. */
int snail_simulation_get_number_width (const SnailSimulation *self);

/* The block that holds the grid and every cell ever written. It starts at (0, 0). */
SnailCell snail_simulation_get_last_cell (const SnailSimulation *self);

/* The first step that writes or decides wrongly, or -1 if the answer comes out right. */
gint64 snail_simulation_get_fault_step (const SnailSimulation *self);

/* For a mistake that does no harm here, a sentence that names a size where it does. Else NULL. */
const char *snail_simulation_get_harmless_note (const SnailSimulation *self);

/* The error that the program ends with, such as "IndexError", or NULL. */
const char *snail_simulation_get_error_name (const SnailSimulation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailSimulation, snail_simulation_unref)
