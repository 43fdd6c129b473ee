/* A scratch folder in which a copy of a program is compiled and run, within limits. Nothing else in
 * Snail runs anything. These calls block, and several threads may run the program at once.
 */

#pragma once

#include "snail-monitor.h"
#include "snail-source.h"

#define SNAIL_MAX_OUTPUT_MIB 16

typedef struct _SnailWorkshop SnailWorkshop;

typedef enum
{
  SNAIL_ENDING_NORMAL,
  SNAIL_ENDING_ERROR,
  SNAIL_ENDING_TIME_LIMIT,
  SNAIL_ENDING_OUTPUT_LIMIT,
} SnailEnding;

/* What came of one run. The texts are valid UTF-8. */
typedef struct
{
  SnailEnding ending;
  char *output; /* Normalized. Only its start, if the program was stopped. */
  char *errors;
  char *events;
} SnailOutcome;

void snail_outcome_free (SnailOutcome *self);

/* Fails if the language's tools are not installed. @monitor must outlive the workshop. */
SnailWorkshop *
snail_workshop_new (SnailSource *source, const SnailMonitor *monitor, GError **error);

/* Removes the folder. */
void snail_workshop_free (SnailWorkshop *self);

/* Each fails only if it is canceled, or the system lets it down. */
SnailOutcome *snail_workshop_compile (SnailWorkshop *self, GError **error);
SnailOutcome *
snail_workshop_run (SnailWorkshop *self, const char *input, double seconds, GError **error);

/* The watcher follows @side rows and columns of each array, for as long as @n_cells may take. */
SnailOutcome *snail_workshop_watch (SnailWorkshop *self,
                                    const char *input,
                                    gint64 side,
                                    gint64 n_cells,
                                    GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailOutcome, snail_outcome_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailWorkshop, snail_workshop_free)
