/* One watched run, as the student's own walk with its first fault. It is worked out from events
 * alone, and never changes once it is made.
 */

#pragma once

#include "snail-report.h"
#include "snail-source.h"
#include "snail-subscript.h"

#define SNAIL_MAX_WATCHED_SIDE 20

/* How many rows and columns past the grid are watched, as room for padding and for strays. */
#define SNAIL_WATCHED_RIM 4

typedef enum
{
  SNAIL_RUN_FAULT_NONE,
  SNAIL_RUN_FAULT_WRONG_WRITE,
  SNAIL_RUN_FAULT_CRASH,
  SNAIL_RUN_FAULT_ENDLESS,
  SNAIL_RUN_FAULT_UNFINISHED,
  SNAIL_RUN_FAULT_PRINTING,
} SnailRunFault;

extern const SnailChoice snail_run_faults[];

/* Cells are the grid's, counted from 0 wherever in its array it lies. */
typedef struct
{
  guint beat;
  SnailCell cell;
  SnailCell aim; /* What the indices came to. It is not the cell if one was negative. */
  gint64 number;
  gint64 old; /* The number that it overwrote, or SNAIL_ANSWER_BLANK. */
  gboolean is_right;
} SnailWrite;

/* What is known of a run besides its events. */
typedef struct
{
  SnailSpiral spiral;
  gboolean may_lie_any_way; /* The grid is not printed, so its array may be turned or flipped. */
  SnailVerdict verdict;
  const SnailAnswer *printed; /* Or NULL. */
  const SnailCrashReport *crash;
  const SnailEvents *earlier; /* A run of only the cases that came before this one, or NULL. */
} SnailWatchFacts;

typedef struct
{
  SnailSource *source;
  SnailEvents *events;
  SnailVerdict verdict;
  SnailCrashReport crash;
  gboolean has_printed;
  guint first_beat; /* Where this case starts. Nothing of it has run yet. */
  guint last_beat;

  SnailSpiral spiral; /* As it lies in the array. */
  int array;          /* 0 if none holds the grid. */
  int origin;         /* The index of the grid's first row and column in it. */
  gboolean was_even;  /* As the walk began, every cell of the grid held the same. */
  GArray *writes;     /* Numbers that an earlier case has left are there from the first beat. */

  SnailRunFault fault;
  guint fault_beat;
  guint fault_write; /* For a wrong write. */
  guint lead_beat;   /* The first of those that led to the fault. */
} SnailWatch;

/* Takes over @events. */
SnailWatch *
snail_watch_new (SnailSource *source, SnailEvents *events, const SnailWatchFacts *facts);
SnailWatch *snail_watch_ref (SnailWatch *self);
void snail_watch_unref (SnailWatch *self);

static inline const SnailWrite *
snail_watch_get_write (const SnailWatch *self, guint index)
{
  return &g_array_index (self->writes, SnailWrite, index);
}

static inline int
snail_watch_get_line (const SnailWatch *self, guint beat)
{
  return snail_events_get_beat (self->events, beat)->line;
}

/* The last write to @cell up to @beat, or NULL. */
const SnailWrite *snail_watch_find_write (const SnailWatch *self, SnailCell cell, guint beat);

/* The lines that ran from one beat to another, as ascending guints. */
GArray *snail_watch_list_lines (const SnailWatch *self, guint from, guint to);

/* Of those that led to the fault, the one that it is at. */
int snail_watch_get_fault_line (const SnailWatch *self);

/* What the grid's array is called at @beat. */
char *snail_watch_name_array (const SnailWatch *self, guint beat);

/* After an index out of range, the subscripts of its line that are so. */
GArray *snail_watch_list_misses (const SnailWatch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailWatch, snail_watch_unref)
