/* Undo and redo, as whole states: they are small, so no change needs an inverse of its own. */

#pragma once

#include "snail-figure.h"
#include "snail-option.h"
#include "snail-problem.h"

/* All that a person has chosen. */
typedef struct
{
  SnailFigure figure;
  gboolean square;
  SnailProblem problem;
} SnailState;

SnailState snail_state_copy (const SnailState *self);
void snail_state_clear (SnailState *self);

typedef enum
{
  SNAIL_TRAVEL_UNDO,
  SNAIL_TRAVEL_REDO,
} SnailTravel;

/* All zeros is an empty history. */
typedef struct
{
  GQueue stacks[SNAIL_TRAVEL_REDO + 1];
  const SnailOption *edited; /* The option whose change may still go on. */
  gint64 edit_time;
} SnailHistory;

void snail_history_clear (SnailHistory *self);

/* Notes a change, and returns whether there is one. Where it comes from typing or spinning, @edited
 * is the option, and such changes in a row count as one; otherwise it is NULL. */
gboolean snail_history_record (SnailHistory *self,
                               const SnailState *before,
                               const SnailState *after,
                               const SnailOption *edited,
                               gint64 time);
void snail_history_end_change (SnailHistory *self);

gboolean snail_history_can_travel (const SnailHistory *self, SnailTravel way);
void snail_history_travel (SnailHistory *self, SnailTravel way, SnailState *state);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnailState, snail_state_clear)
