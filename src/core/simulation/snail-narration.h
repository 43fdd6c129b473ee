/* A step in words, for the panel, the transport bar and screen readers. It never names a cell's
 * number, which a quiz may be hiding.
 */

#pragma once

#include "snail-simulation.h"

typedef struct
{
  char *progress; /* Step 16 of 25 */
  const char *headline;
  char *sentence;
  gsize move_offset; /* Where the sentence turns from the reason to the move, or 0. */
} SnailNarration;

/* Returned by value, so that it can stand among printf arguments. */
typedef struct
{
  char text[48];
} SnailCellName;

/* Writes "(row, col)". */
SnailCellName snail_name_cell (SnailCell cell, int index_base);

/* Such as "Top Left, Clockwise, Inward". */
char *snail_name_variant (const SnailSpiral *spiral);

SnailNarration
snail_simulation_narrate (const SnailSimulation *simulation, gint64 step, int index_base);

/* A sentence has two parts: why, and what to do. */
void snail_narration_set_sentence (SnailNarration *self, const char *reason, const char *action);

void snail_narration_clear (SnailNarration *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnailNarration, snail_narration_clear)
