#include "snail-export.h"

#include <glib/gi18n.h>

#include "snail-error.h"
#include "snail-file-system.h"
#include "snail-parallel.h"
#include "snail-safe-file.h"
#include "snail-series.h"

#define BUFFER_SIZE ((gsize) 32 * 1024)

/* What the threads that write numbered pictures share. Each fills its own slot of @files. */
typedef struct
{
  const SnailJob *job;
  const char *path;
  SnailDraft draft;
  SnailProgress progress;
  GPtrArray *files;
} Series;

static const SnailProgress unwatched = { NULL };

static SnailSafeFile *
write_draft (const SnailJob *job,
             const char *path,
             SnailDraft draft,
             const SnailProgress *progress,
             GError **error)
{
  g_autoptr (SnailSafeFile) file = snail_safe_file_open (path, draft, error);
  g_autoptr (GOutputStream) stream = NULL;

  if (file == NULL)
    return NULL;

  /* cairo and giflib write a few bytes at a time, while text comes in large pieces already. */
  if (!snail_job_is_text (job))
    stream = g_buffered_output_stream_new_sized (G_OUTPUT_STREAM (file), BUFFER_SIZE);
  else
    stream = g_object_ref (G_OUTPUT_STREAM (file));

  if (!job->format->encode (job, stream, progress, error) ||
      !g_output_stream_flush (stream, NULL, error) || !snail_safe_file_sync (file, error))
    return NULL;

  return g_steal_pointer (&file);
}

/* Unnamed drafts stay open until the last one is written, so a series needs many descriptors. */
static SnailDraft
choose_draft (gint64 n_files)
{
  return snail_fs_make_room (n_files) ? SNAIL_DRAFT_UNNAMED : SNAIL_DRAFT_HIDDEN;
}

static void
write_frame_draft (guint frame, gpointer user_data, GError **error)
{
  const Series *series = user_data;
  SnailFigure figure = snail_job_peek_frame (series->job, frame);
  SnailView view = snail_job_get_view (series->job);
  g_autofree char *path = snail_series_get_path (series->job, series->path, frame);
  g_autoptr (SnailJob) still = NULL;

  figure.canvas = (SnailCanvasSize){ view.width, view.height };
  still = snail_still_job_new (series->job->format, &figure);
  series->files->pdata[frame] = write_draft (still, path, series->draft, &series->progress, error);
}

static gboolean
write_frame_drafts (const SnailJob *job,
                    const char *path,
                    GPtrArray *files,
                    const SnailProgress *progress,
                    GError **error)
{
  int n_frames = (int) snail_job_count_frames (job);
  Series series = { job, path, choose_draft (n_frames), { progress->cancellable }, files };

  if (snail_path_is_stdout (path) || g_file_test (path, G_FILE_TEST_IS_DIR))
    {
      g_set_error_literal (
          error, SNAIL_INPUT_ERROR, SNAIL_INPUT_ERROR_INVALID,
          _ ("Numbered pictures need a file name, not a folder or standard output"));
      return FALSE;
    }

  g_ptr_array_set_size (files, n_frames);
  return snail_parallel_run (n_frames, write_frame_draft, &series, progress, error);
}

static gboolean
write_drafts (const SnailJob *job,
              const char *path,
              GPtrArray *files,
              const SnailProgress *progress,
              GError **error)
{
  SnailSafeFile *file;

  if (snail_series_has_many_files (job))
    return write_frame_drafts (job, path, files, progress, error);

  file = write_draft (job, path, SNAIL_DRAFT_UNNAMED, progress, error);
  if (file != NULL)
    g_ptr_array_add (files, file);

  return file != NULL;
}

/* After a failure, some frames have no draft. */
static void
drop_draft (gpointer file)
{
  g_clear_object (&file);
}

gboolean
snail_export_to_path (const SnailJob *job,
                      const char *path,
                      const SnailProgress *progress,
                      GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (drop_draft);

  if (progress == NULL)
    progress = &unwatched;

  return snail_job_validate (job, error) && write_drafts (job, path, files, progress, error) &&
         snail_progress_update (progress, 1, error) &&
         snail_safe_file_commit ((SnailSafeFile **) files->pdata, files->len, error);
}

GBytes *
snail_export_to_bytes (const SnailJob *job, const SnailProgress *progress, GError **error)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();

  g_return_val_if_fail (!snail_series_has_many_files (job), NULL);

  if (!snail_job_validate (job, error) ||
      !job->format->encode (job, stream, progress != NULL ? progress : &unwatched, error) ||
      !g_output_stream_close (stream, NULL, error))
    return NULL;

  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}

gboolean
snail_export_bytes_to_path (GBytes *bytes, const char *path, GError **error)
{
  g_autoptr (SnailSafeFile) file = snail_safe_file_open (path, SNAIL_DRAFT_UNNAMED, error);

  return file != NULL &&
         g_output_stream_write_all (G_OUTPUT_STREAM (file), g_bytes_get_data (bytes, NULL),
                                    g_bytes_get_size (bytes), NULL, NULL, error) &&
         snail_safe_file_sync (file, error) && snail_safe_file_commit (&file, 1, error);
}
