#include "snail-export-task.h"

#include <glib/gi18n.h>

#include "snail-export.h"
#include "snail-grouping.h"
#include "snail-series.h"

typedef struct
{
  GPtrArray *jobs;
  char *path;
  SnailProgress progress;
  GPtrArray *results;
} Work;

static void
work_free (gpointer data)
{
  Work *work = data;

  g_ptr_array_unref (work->jobs);
  g_ptr_array_unref (work->results);
  g_free (work->path);
  g_free (work);
}

static char *
describe_success (const Work *work)
{
  const SnailJob *job = work->jobs->pdata[0];
  gint64 n_frames = snail_job_count_frames (job);
  g_autofree char *path = NULL;
  g_autofree char *name = NULL;

  if (work->path == NULL && work->jobs->len > 1)
    return g_strdup (_ ("Copied the picture and the table"));
  if (work->path == NULL)
    return g_strdup (!snail_job_is_text (job) ? _ ("Copied the picture") : _ ("Copied the text"));

  path = snail_series_has_many_files (job) ? snail_series_get_path (job, work->path, 0)
                                           : g_strdup (work->path);
  name = g_filename_display_basename (path);
  if (!snail_series_has_many_files (job))
    return g_strdup_printf (_ ("Saved “%s”"), name);

  return g_strdup_printf (
      ngettext ("Saved %s picture: “%s”", "Saved %s pictures, from “%s” on", n_frames),
      snail_group_digits (n_frames).text, name);
}

static char *
compose_message (const Work *work)
{
  const SnailJob *job = work->jobs->pdata[0];
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *success = describe_success (work);
  g_autofree char *leftovers =
      work->path != NULL ? snail_series_describe_leftovers (job, work->path) : NULL;
  g_auto (GStrv) warnings = snail_job_list_warnings (job);
  g_auto (GStrv) lines = NULL;

  g_strv_builder_add_many (builder, success, leftovers, NULL);
  g_strv_builder_addv (builder, (const char **) warnings);
  lines = g_strv_builder_end (builder);
  return g_strjoinv ("\n", lines);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Work *work = data;
  GError *error = NULL;

  if (work->path != NULL)
    snail_export_to_path (work->jobs->pdata[0], work->path, &work->progress, &error);
  else
    for (guint i = 0; i < work->jobs->len && error == NULL; i++)
      g_ptr_array_add (work->results,
                       snail_export_to_bytes (work->jobs->pdata[i], &work->progress, &error));

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, compose_message (work), g_free);
}

void
snail_export_async (GPtrArray *jobs,
                    const char *path,
                    const SnailProgress *progress,
                    GAsyncReadyCallback callback,
                    gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, progress->cancellable, callback, user_data);
  Work *work = g_new (Work, 1);

  *work = (Work){ g_ptr_array_ref (jobs), g_strdup (path), *progress,
                  g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref) };

  /* A file that was saved just as Cancel was pressed is still saved. */
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, work, work_free);
  g_task_run_in_thread (task, work_in_thread);
}

char *
snail_export_finish (GAsyncResult *result, GPtrArray **results, GError **error)
{
  const Work *work = g_task_get_task_data (G_TASK (result));

  *results = g_ptr_array_ref (work->results);
  return g_task_propagate_pointer (G_TASK (result), error);
}
