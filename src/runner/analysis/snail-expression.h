/* Works out an expression of the program from the values that were recorded. It knows whole
 * numbers, truth values, lists and arrays. At anything else it gives up, and claims nothing.
 */

#pragma once

#include "snail-events.h"

/* An operand of "and", "or" or "not", or a whole test. */
typedef struct
{
  SnailCodeSpan span;
  gboolean was_read; /* An earlier part may have settled the test. */
  gboolean is_true;
} SnailTestPart;

/* A test that ran, with the part of it that decided. That may be in a function that it called. */
typedef struct
{
  guint event;
  gboolean is_true; /* For a loop: it went on. */
  GArray *parts;    /* Empty if they cannot be worked out. */

  guint decider_event;
  SnailTestPart decider;
  char *values; /* Those that the decider read, such as "nc = 0, n = 3". It may be empty. */
} SnailTest;

/* An array shows only the cell that changed, and not that its index was −1, or that it was missed.
 */
typedef struct
{
  SnailCodeSpan span;
  SnailCodeSpan name;
  int array; /* 0 for a list, which has only the first index and length. */
  SnailCell index;
  SnailCell length;
  gboolean is_assigned;
  char value[32]; /* Empty if it is not known. */
} SnailSubscript;

/* Works out the test of the statement at @event. Returns NULL if that cannot be done, and then
 * @has_missed says whether that is because an index is out of range. */
SnailTest *snail_test_evaluate (const SnailEvents *events, guint event, gboolean *has_missed);

/* A test of which only the outcome is known. */
SnailTest *snail_test_new_whole (const SnailEvents *events, guint event, gboolean is_true);
void snail_test_free (SnailTest *self);

/* What a loop that starts at @event goes through, such as "range(0, 2)". NULL unless it is that. */
char *snail_range_evaluate (const SnailEvents *events, guint event);

/* The subscripts of a statement that can be worked out for sure, inner ones first. A test has only
 * those that it came to. */
GArray *snail_subscripts_find (const SnailEvents *events, guint event);

/* Finds the one that was out of range as the statement crashed. */
gboolean snail_subscripts_find_miss (const SnailEvents *events, guint event, SnailSubscript *miss);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailTest, snail_test_free)
