/* A place in an execution, which moves by a write or, while "by-line" is set, by a line. It emits
 * "moved", and after that "jumped" if it went to a fault or into another execution.
 */

#pragma once

#include "snail-player.h"
#include "snail-snapshot.h"

#define SNAIL_TYPE_STEPPER (snail_stepper_get_type ())
G_DECLARE_FINAL_TYPE (SnailStepper, snail_stepper, SNAIL, STEPPER, GObject)

/* Goes to the fault of @stage, or to the end if that is not wrong. @execution may be NULL. */
void snail_stepper_show (SnailStepper *self, SnailExecution *execution, SnailStage stage);

/* Goes back to where it was shown. */
void snail_stepper_go_to_fault (SnailStepper *self);
gboolean snail_stepper_has_fault (SnailStepper *self);
void snail_stepper_move (SnailStepper *self, int n_steps);

SnailPlayer *snail_stepper_get_player (SnailStepper *self);

/* Both are NULL while it has no execution. */
SnailExecution *snail_stepper_get_execution (SnailStepper *self);
const SnailSnapshot *snail_stepper_get_snapshot (SnailStepper *self);

/* The stage at whose fault it stands, or SNAIL_N_STAGES. */
SnailStage snail_stepper_get_stage (SnailStepper *self);
