/* What a tracer wrote down about one run. A tracer judges nothing. It writes an event to a line:
 *
 *   line LINE DEPTH                   that line starts, so many calls deep
 *   loop LINE DEPTH                   the same, at a place that a loop jumps back to
 *   back LINE DEPTH                   that line goes on after a call
 *   call NAME                         the next line is the first of that function
 *   vars VARIABLES                    the running line has left these
 *   scope VARIABLES                   another function's come into view
 *   array ARRAY ROWS COLS IS_SHARED   an array has this shape; its rows may be one and the same
 *   new ARRAY ROW COL VALUE           a cell has come into being
 *   cell ARRAY ROW COL VALUE          a cell has changed
 *   out BYTES                         the output has grown to this length
 *   cut                               the tracer could follow the program no further
 *
 * Arrays are numbered from 1, and have 0 columns if their rows differ in length. A value is as the
 * language writes it, or "-" if it is not short and simple. Each variable is a tab and NAME=VALUE,
 * where the value is "#ARRAY" for an array.
 *
 * In every run, traced or not, the launcher adds "reads LINE" or "writes LINE" as a file is opened.
 */

#pragma once

#include "snail-answer.h"
#include "snail-submission.h"

/* One statement that ran, or its part up to or after a call. */
typedef struct
{
  int line; /* The statement's first. */
  int depth;
  gboolean is_resumed;
  gboolean is_loop_start;
  const char *function; /* If it is the first of a call. */
  const char *before;   /* The variables. */
  const char *after;
  gsize n_printed; /* Bytes of output, with its own. */
} SnailLineEvent;

typedef struct
{
  guint event;
  int array;
  SnailCell cell;
  const char *text;
  gint64 value; /* Or SNAIL_ANSWER_BLANK. A number may be kept as text, ready for join (). */
  gboolean is_new;
} SnailChange;

typedef struct
{
  SnailCell size;
  gboolean is_shared;
  guint event; /* Where it was first seen. */
} SnailArray;

typedef struct
{
  SnailSubmission *submission;
  char *text;
  GArray *lines; /* Event 0 stands for the start, and has no line. */
  GArray *changes;
  GArray *arrays; /* Array 0 is none. */
  gboolean is_cut;
} SnailEvents;

/* Passes over whatever does not make sense for the program. */
SnailEvents *snail_events_new (const char *text, SnailSubmission *submission);
void snail_events_free (SnailEvents *self);

static inline const SnailLineEvent *
snail_events_get (const SnailEvents *self, guint event)
{
  return &g_array_index (self->lines, SnailLineEvent, event);
}

static inline const SnailStatement *
snail_events_get_statement (const SnailEvents *self, guint event)
{
  return &self->submission->statements[snail_events_get (self, event)->line];
}

static inline const SnailArray *
snail_events_get_array (const SnailEvents *self, int array)
{
  return &g_array_index (self->arrays, SnailArray, array);
}

static inline const SnailChange *
snail_events_get_change (const SnailEvents *self, guint index)
{
  return &g_array_index (self->changes, SnailChange, index);
}

/* The first event after the statement that starts at @event, and after all that it calls. */
guint snail_events_skip_statement (const SnailEvents *self, guint event);

/* The event at which the statement that goes on at @event started. */
guint snail_events_find_statement_start (const SnailEvents *self, guint event);

/* The event that printed a byte of the output, or 0. */
guint snail_events_find_printer (const SnailEvents *self, gsize offset);

/* What a cell held just before @event, or NULL. */
const char *
snail_events_find_cell (const SnailEvents *self, int array, SnailCell cell, guint event);

/* Whether two runs went through the same lines, and did the same to their arrays. */
gboolean snail_events_go_alike (const SnailEvents *self, const SnailEvents *other);

/* The value of a variable, or NULL if it is not in view. */
char *snail_variables_find (const char *variables, const char *name);
GStrv snail_variables_list_names (const char *variables);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailEvents, snail_events_free)
