#include "snail-clipboard.h"

#include <glib/gstdio.h>

#include "snail-export.h"

#define PNG_TYPE "image/png"

/* A drag cannot wait for a worker thread, so a larger canvas gives way to the natural size. */
#define MAX_DRAGGED_PIXELS (3840 * 2160)

GdkContentProvider *
snail_clipboard_make_content (const GPtrArray *jobs, const GPtrArray *results)
{
  g_autofree GdkContentProvider **providers = g_new (GdkContentProvider *, jobs->len);

  for (guint i = 0; i < jobs->len; i++)
    {
      const SnailJob *job = jobs->pdata[i];
      GBytes *bytes = results->pdata[i];
      g_autofree char *text = snail_job_is_text (job) ? g_strndup (g_bytes_get_data (bytes, NULL),
                                                                   g_bytes_get_size (bytes))
                                                      : NULL;

      providers[i] = text != NULL ? gdk_content_provider_new_typed (G_TYPE_STRING, text)
                                  : gdk_content_provider_new_for_bytes (PNG_TYPE, bytes);
    }

  return gdk_content_provider_new_union (providers, jobs->len);
}

static SnailJob *
make_dragged_job (SnailFigure figure)
{
  if (figure.canvas.width * figure.canvas.height > MAX_DRAGGED_PIXELS)
    figure.canvas = (SnailCanvasSize){ 0 };

  return snail_still_job_new (snail_format_for_name ("png", SNAIL_JOB_PICTURE, NULL), &figure);
}

GdkContentProvider *
snail_clipboard_make_drag (SnailDocument *document, GError **error)
{
  g_autoptr (SnailJob) job = make_dragged_job (*snail_document_get_figure (document));
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "snail", NULL);
  g_autofree char *name = snail_job_suggest_name (job);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = NULL;

  /* If the folder cannot be made, writing into it says so. */
  g_mkdir_with_parents (folder, 0700);

  bytes = snail_export_to_bytes (job, NULL, error);
  if (bytes == NULL || !snail_export_bytes_to_path (bytes, path, error))
    return NULL;

  return gdk_content_provider_new_union (
      (GdkContentProvider *[]){ gdk_content_provider_new_for_bytes (PNG_TYPE, bytes),
                                gdk_content_provider_new_typed (G_TYPE_FILE, file) },
      2);
}
