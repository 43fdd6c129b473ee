/* One case of a run, explained: whether each stage is right, and where it goes wrong. It is worked
 * out from what was recorded, with no program running, and never changes once it is made.
 */

#pragma once

#include "snail-expression.h"
#include "snail-grid-search.h"
#include "snail-judge.h"
#include "snail-output.h"
#include "snail-process-result.h"

typedef enum
{
  SNAIL_STAGE_READING,
  SNAIL_STAGE_FILLING,
  SNAIL_STAGE_PRINTING,
} SnailStage;

#define SNAIL_N_STAGES (SNAIL_STAGE_PRINTING + 1)

typedef enum
{
  SNAIL_STATE_UNKNOWN,
  SNAIL_STATE_RIGHT,
  SNAIL_STATE_WRONG,
} SnailStageState;

typedef enum
{
  SNAIL_RUN_FAULT_NONE,
  SNAIL_RUN_FAULT_READING,
  SNAIL_RUN_FAULT_WRONG_WRITE,
  SNAIL_RUN_FAULT_CRASH,
  SNAIL_RUN_FAULT_ENDLESS,
  SNAIL_RUN_FAULT_UNFINISHED,
  SNAIL_RUN_FAULT_PRINTING,
} SnailRunFaultKind;

extern const SnailChoice snail_stages[];
extern const SnailChoice snail_stage_states[];
extern const SnailChoice snail_run_faults[];

/* What changing the input has shown. */
typedef enum
{
  SNAIL_SIZE_UNKNOWN,
  SNAIL_SIZE_USED,
  SNAIL_SIZE_UNUSED, /* The run is the same for the next larger one. */
  SNAIL_SIZE_LONE,   /* The first number is taken for N, so this run was given N alone. */
} SnailSizeUse;

/* How far the trace can be trusted to show the plain run. */
typedef enum
{
  SNAIL_TRACE_WHOLE,
  SNAIL_TRACE_CUT,     /* The tracer reached a limit. */
  SNAIL_TRACE_DIFFERS, /* Its output or its ending is another, so none of it is used. */
  SNAIL_TRACE_NONE,    /* The case is too large. */
} SnailTraceExtent;

/* A variable or a table whose value came from a line that ran long before. */
typedef struct
{
  char *text; /* Such as "d" or "dc[2]". NULL if there is none. */
  char *value;
  int line;
} SnailOrigin;

/* How the move after the last right number differs from the spiral's. */
typedef enum
{
  SNAIL_MISSTEP_NONE, /* Or the program does not walk from cell to cell. */
  SNAIL_MISSTEP_SAME_CELL,
  SNAIL_MISSTEP_EARLY_TURN,
  SNAIL_MISSTEP_WRONG_WAY,
  SNAIL_MISSTEP_MISSED_TURN,
} SnailMisstep;

typedef struct
{
  SnailRunFaultKind kind;
  guint event;      /* Where it shows, or 0 if it was not traced. */
  guint lead_event; /* The first of those that led to it. */
  int line;         /* That read, wrote, printed or crashed. 0 if it is no one line. */
  GArray *lines;    /* That led to it, as ascending guints. */
  SnailMisstep misstep;
  SnailTest *test;       /* The one that decided, or NULL. */
  SnailOrigin kept;      /* From an earlier case. */
  SnailOrigin tables[2]; /* Those that chose the wrong cell. */
} SnailRunFault;

typedef struct
{
  SnailSpiral variant;
  SnailJudgeInput *input; /* Its last case is the one to explain. */
  SnailProcessResult *plain;
  const SnailProcessResult *traced; /* Or NULL. */
  SnailSizeUse size_use;
  gboolean has_right_numbers;
  guint n_right_before; /* The first so many cases are known to be filled rightly. */
} SnailExecutionFacts;

typedef struct
{
  SnailJudgeInput *input;
  guint case_index; /* In that input. */
  SnailSpiral variant;
  SnailSpiral spiral; /* At the size that the program used. It has 0 rows if that is not known. */
  SnailSizeUse size_use;
  SnailProcessResult *result; /* Of the plain run. */
  char *output;               /* With what a program that was stopped had not yet flushed. */

  SnailTraceExtent extent;
  SnailEvents *events;
  guint first_event; /* Where this case starts. Nothing of it has run yet. */
  guint last_event;
  guint n_filled;   /* How many cases before it were seen to be filled rightly, from the first. */
  guint loop_event; /* Where the first case starts, if there are several. */

  SnailGrid grid;
  guint wrong_write;
  gboolean has_miss;
  SnailSubscript miss; /* The index that it crashed at. */

  GArray *due_lines;
  SnailMismatch mismatch;

  SnailStageState states[SNAIL_N_STAGES];
  SnailRunFault faults[SNAIL_N_STAGES];
} SnailExecution;

SnailExecution *snail_execution_new (SnailSubmission *submission, const SnailExecutionFacts *facts);
SnailExecution *snail_execution_ref (SnailExecution *self);
void snail_execution_unref (SnailExecution *self);

static inline int
snail_execution_get_line (const SnailExecution *self, guint event)
{
  return snail_events_get (self->events, event)->line;
}

/* Whether the program crashed as it read its input. */
gboolean snail_crash_is_in_reading (const SnailCrashReport *crash,
                                    const SnailSubmission *submission);

/* What the program was given, and what it should have printed for that. */
char *snail_execution_get_input (const SnailExecution *self);
char *snail_execution_get_right_output (const SnailExecution *self);

/* The cells of the grid that the statement at @event reads or writes, as SnailCells. */
GArray *snail_execution_list_cells (const SnailExecution *self, guint event);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailExecution, snail_execution_unref)
