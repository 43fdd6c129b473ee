#include "snail-test-run-async.h"

/* With a submission, a whole run is made. Else one case of the run is traced. */
typedef struct
{
  SnailSubmission *submission;
  SnailCheckOptions options;
  double time_limit;
  SnailTestRun *run;
  guint index;
  SnailProgress progress;
} Request;

typedef struct
{
  GTask *task;
  double fraction;
} Progress;

static void
request_free (gpointer data)
{
  Request *self = data;

  g_clear_pointer (&self->submission, snail_submission_unref);
  g_clear_pointer (&self->options.input, snail_judge_input_unref);
  g_clear_pointer (&self->run, snail_test_run_unref);
  g_free (self);
}

static void
progress_free (gpointer data)
{
  g_object_unref (((Progress *) data)->task);
  g_free (data);
}

static gboolean
report_cb (gpointer data)
{
  const Progress *progress = data;
  const Request *request = g_task_get_task_data (progress->task);

  if (!g_task_get_completed (progress->task) &&
      !g_cancellable_is_cancelled (g_task_get_cancellable (progress->task)))
    snail_progress_update (&request->progress, progress->fraction, NULL);

  return G_SOURCE_REMOVE;
}

/* g_main_context_invoke () would call at once, on this thread, while nothing owns the context. */
static void
forward_progress_cb (double fraction, gpointer task)
{
  g_autoptr (GSource) source = g_idle_source_new ();
  Progress progress = { g_object_ref (task), fraction };

  g_source_set_callback (source, report_cb, g_memdup2 (&progress, sizeof progress), progress_free);
  g_source_attach (source, g_task_get_context (task));
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  GError *error = NULL;
  SnailTestRun *run =
      snail_test_run_new (request->submission, &request->options, request->time_limit,
                          &(SnailProgress){ cancellable, forward_progress_cb, task }, &error);

  if (run != NULL)
    g_task_return_pointer (task, run, (GDestroyNotify) snail_test_run_unref);
  else
    g_task_return_error (task, error);
}

static void
trace_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  GError *error = NULL;
  SnailExecution *execution =
      snail_test_run_trace (request->run, request->index,
                            &(SnailProgress){ cancellable, forward_progress_cb, task }, &error);

  if (execution != NULL)
    g_task_return_pointer (task, execution, (GDestroyNotify) snail_execution_unref);
  else
    g_task_return_error (task, error);
}

static void
start (const Request *request, GTaskThreadFunc func, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, request->progress.cancellable, callback, data);

  g_task_set_task_data (task, g_memdup2 (request, sizeof *request), request_free);
  g_task_run_in_thread (task, func);
}

void
snail_test_run_new_async (SnailSubmission *submission,
                          const SnailCheckOptions *options,
                          double time_limit,
                          const SnailProgress *progress,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  if (options->input != NULL)
    snail_judge_input_ref (options->input);

  start (
      &(Request){ snail_submission_ref (submission), *options, time_limit, .progress = *progress },
      run_in_thread, callback, user_data);
}

SnailTestRun *
snail_test_run_new_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
snail_test_run_trace_async (SnailTestRun *self,
                            guint index,
                            const SnailProgress *progress,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  start (&(Request){ .run = snail_test_run_ref (self), .index = index, .progress = *progress },
         trace_in_thread, callback, user_data);
}

SnailExecution *
snail_test_run_trace_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
