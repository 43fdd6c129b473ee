/* A program's run in words. Every sentence is a fact of that run. */

#pragma once

#include "snail-advice.h"
#include "snail-trial.h"

/* A line of the program to mark, with what it last changed. */
typedef struct
{
  int line;
  guint beat; /* When it last ran. */
  char *note; /* Such as "k: 2 → 3". It may be empty. */
} SnailLineNote;

/* What is shown of a watched run, as it stands after one beat. */
typedef struct
{
  char *sentences;
  char *caption; /* Says which lines are marked. */
  GArray *notes; /* SnailLineNotes, in the order of the lines. */
  int line;      /* The one of them to stress, or 0. */
  gboolean is_fault;
  char *variables; /* Such as "N = 3   cnt = 7". */
} SnailStop;

/* Marks the lines from beat @from on, or at the fault those that led to it. */
SnailStop snail_advice_tell_stop (const SnailWatch *watch, guint from, guint beat);
void snail_stop_clear (SnailStop *self);

/* Such as "Wrong numbers at N = 3–10". */
char *snail_advice_name_trial (const SnailTrial *trial);

/* What follows the verdict in a list of files: the first fault, or what else is known. */
char *snail_advice_sum_up_trial (const SnailTrial *trial, int index_base);

/* What there is to say besides the walk, as SnailSection. @watch may be NULL. */
GPtrArray *
snail_advice_explain_trial (const SnailTrial *trial, const SnailWatch *watch, int index_base);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnailStop, snail_stop_clear)
