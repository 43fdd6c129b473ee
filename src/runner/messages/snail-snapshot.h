/* What is shown of an execution, as it stands after one event. */

#pragma once

#include "snail-execution.h"

typedef struct
{
  int line;
  guint event;      /* When it last ran. */
  char *note;       /* What it changed then, such as "k: 2 → 3". It may be empty. */
  gboolean decides; /* The sentences name it. The others only ran. */
} SnailMarkedLine;

typedef struct
{
  char *name;
  char *value;
  gboolean has_changed;
} SnailShownVariable;

typedef struct
{
  guint event;
  char *sentences; /* One to a line. */
  char *caption;   /* Says which lines are marked. */
  GArray *lines;   /* SnailMarkedLines, in the order of the program. */
  int line;        /* The one of them to stress, or 0. */
  gboolean is_fault;
  SnailTest *test;   /* The one that the sentences speak of, or NULL. */
  GArray *variables; /* SnailShownVariables. */
} SnailSnapshot;

/* Marks the lines that ran from event @from on. */
SnailSnapshot *snail_snapshot_new (const SnailExecution *execution, guint from, guint event);

/* At the fault of a stage that is wrong, with the lines that led to it. */
SnailSnapshot *snail_snapshot_new_at_fault (const SnailExecution *execution, SnailStage stage);
void snail_snapshot_free (SnailSnapshot *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailSnapshot, snail_snapshot_free)
