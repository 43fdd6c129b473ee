/* Checks an answer on a worker thread. */

#pragma once

#include <gio/gio.h>

#include "snail-report.h"

typedef struct
{
  /* The caller fills these in, all but the options' input. The texts are GRefStrings. */
  char *answer;
  char *input;
  char *earlier_input; /* What the answer was written for, if the input is newer. Or NULL. */
  SnailCheckOptions options;

  GError *input_error;
  char *judged_text;   /* The normalized answer, whose lines the report counts. */
  SnailReport *report; /* NULL after an error, or if there is no answer. */
  GError *answer_error;
  gboolean can_run;     /* The answer is a program, in a language that Snail runs. */
  gboolean is_outdated; /* The program has yet to be run with the newer input. */
} SnailCheckTask;

void snail_check_task_free (SnailCheckTask *self);

/* Whether @text is for the run window, and no answer. @path may be NULL. */
gboolean snail_can_run (const char *text, const char *path);

/* Gives NULL with no error for a blank text. */
SnailJudgeInput *
snail_check_task_parse_input (const char *text, const SnailCheckOptions *options, GError **error);

/* Takes over @self, and gives it back filled in, or NULL if it was canceled. */
void snail_check_task_run (SnailCheckTask *self,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);
SnailCheckTask *snail_check_task_finish (GAsyncResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailCheckTask, snail_check_task_free)
