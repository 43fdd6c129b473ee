#include "snail-finding.h"

#include "snail-check.h"
#include "snail-decode.h"
#include "snail-load.h"
#include "snail-normalize.h"
#include "snail-parallel.h"

typedef struct
{
  const GArray *roster;
  const SnailAssignment *assignment;
  SnailFindingFunc *func;
  gpointer user_data;
  const SnailProgress *progress;
  GMutex lock;
  guint n_done;
} Judge;

/* Passing on every step of a run lets the caller cancel in the middle of one. */
static void
run_progress_cb (double fraction, gpointer user_data)
{
  Judge *self = user_data;

  g_mutex_lock (&self->lock);
  snail_progress_update (self->progress, (double) self->n_done / self->roster->len, NULL);
  g_mutex_unlock (&self->lock);
}

static SnailReport *
check_output (const Judge *self, const char *text, GError **error)
{
  g_autofree char *plain = snail_normalize (text);

  return snail_check (plain, &self->assignment->options, error);
}

static SnailTestRun *
run_program (Judge *self, const char *text, const char *path, GError **error)
{
  g_autofree char *source = snail_normalize_line_ends (text);
  g_autoptr (SnailSubmission) submission = snail_submission_new (source, path, error);
  SnailProgress progress = { self->progress->cancellable, run_progress_cb, self };

  return submission != NULL ? snail_test_run_new (submission, &self->assignment->options,
                                                  self->assignment->time_limit, &progress, error)
                            : NULL;
}

static void
judge_file_cb (guint index, gpointer user_data, GError **error)
{
  Judge *self = user_data;
  const SnailRosterEntry *entry = snail_roster_get (self->roster, index);
  g_autoptr (GError) failure = entry->error != NULL ? g_error_copy (entry->error) : NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *text = NULL;
  g_autoptr (SnailReport) report = NULL;
  g_autoptr (SnailTestRun) run = NULL;

  if (failure == NULL)
    bytes = snail_load_bytes (entry->path, self->progress->cancellable, &failure);
  if (bytes != NULL)
    text = snail_decode (bytes, NULL, &failure);
  g_clear_pointer (&bytes, g_bytes_unref);
  if (text != NULL && self->assignment->work == SNAIL_WORK_PROGRAM)
    run = run_program (self, text, entry->path, &failure);
  else if (text != NULL)
    report = check_output (self, text, &failure);

  g_mutex_lock (&self->lock);
  if (snail_progress_update (self->progress, (double) ++self->n_done / self->roster->len, error))
    self->func (index,
                &(SnailFinding){ entry->path, run != NULL ? run->report : report, run, failure },
                self->user_data, error);
  g_mutex_unlock (&self->lock);
}

gboolean
snail_judge_roster (const GArray *roster,
                    const SnailAssignment *assignment,
                    SnailFindingFunc *func,
                    gpointer user_data,
                    const SnailProgress *progress,
                    GError **error)
{
  Judge self = { roster, assignment, func, user_data, progress };
  gboolean ok;

  g_mutex_init (&self.lock);
  ok = snail_parallel_run (roster->len, judge_file_cb, &self, &(SnailProgress){ NULL }, error);
  g_mutex_clear (&self.lock);
  return ok;
}
