/* What a watcher wrote down about one run. A watcher judges nothing. It writes an event to a line:
 *
 *   line LINE                         that line starts, or goes on after a call
 *   vars VARIABLES                    the running line has left these
 *   scope VARIABLES                   another function's come into view
 *   array ARRAY ROWS COLS IS_SHARED   an array has this shape; its rows may be one and the same
 *   new ARRAY ROW COL VALUE           a cell has come into being
 *   cell ARRAY ROW COL VALUE          a cell has changed
 *   cut                               the watcher has stopped the program, at its limit
 *
 * Arrays are numbered from 1, and a value that is no whole number is "-". Each variable is a tab
 * and NAME=TEXT, where the text is "#ARRAY" for an array, and such as "[0, 1, …]" for a short list.
 */

#pragma once

#include "snail-answer.h"

/* One line that ran, with the variables round it. */
typedef struct
{
  int line;
  const char *before;
  const char *after;
} SnailBeat;

typedef struct
{
  guint beat;
  int array;
  SnailCell cell;
  gint64 value; /* Or SNAIL_ANSWER_BLANK. */
  gboolean is_new;
} SnailChange;

typedef struct
{
  SnailCell size;
  gboolean is_shared;
  guint beat; /* Where it was first seen. */
} SnailArray;

typedef struct
{
  char *text;
  GArray *beats; /* Beat 0 stands for the start, and has no line. */
  GArray *changes;
  GArray *arrays; /* Array 0 is none. */
  gboolean is_cut;
} SnailEvents;

/* Passes over whatever does not make sense for a program of @n_lines. */
SnailEvents *snail_events_new (const char *text, int n_lines);
void snail_events_free (SnailEvents *self);

/* The text of a variable, or NULL if it is not in view. */
char *snail_variables_find (const char *variables, const char *name);

static inline const SnailBeat *
snail_events_get_beat (const SnailEvents *self, guint beat)
{
  return &g_array_index (self->beats, SnailBeat, beat);
}

static inline const SnailArray *
snail_events_get_array (const SnailEvents *self, int array)
{
  return &g_array_index (self->arrays, SnailArray, array);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailEvents, snail_events_free)
