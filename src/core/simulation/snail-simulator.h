/* Runs a faulty program over a list of cases, and keeps only what it would print. */

#pragma once

#include "snail-loop-shape.h"
#include "snail-step-state.h"

typedef struct _SnailSimulator SnailSimulator;

SnailSimulator *snail_simulator_new (void);
void snail_simulator_free (SnailSimulator *self);

/* Starts a program afresh. Unless its mistake spans cases, they may be run in any order. */
void snail_simulator_begin (SnailSimulator *self, const SnailLoopShape *shape);

/* Runs the next case, which the shape must be able to run. Returns its last state, with the count
 * of numbers written and the crash, if any. That is valid until the next call. */
const SnailStepState *snail_simulator_run (SnailSimulator *self, const SnailSpiral *spiral);

/* The same a step at a time, from step 0 until move.is_last. A case may be left unfinished, but
 * then the program must begin again. */
const SnailStepState *snail_simulator_start (SnailSimulator *self, const SnailSpiral *spiral);
const SnailStepState *snail_simulator_step (SnailSimulator *self);

/* The numbers that the last case left in a row of the grid. */
const gint64 *snail_simulator_get_row (const SnailSimulator *self, gint64 row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailSimulator, snail_simulator_free)
