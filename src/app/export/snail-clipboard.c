#include "snail-clipboard.h"

#include "snail-desktop.h"
#include "snail-export.h"
#include "snail-rich-text.h"

/* A drag cannot wait for a worker thread, so a larger canvas gives way to the natural size. */
#define MAX_DRAGGED_PIXELS (3840 * 2160)

/* A program may read a dropped file late, as a mail does when it is sent, so a few are kept. */
#define MAX_DRAGGED_FILES 4

static void
text_written_cb (GObject *stream, GAsyncResult *result, gpointer serializer)
{
  GError *error = NULL;

  if (g_output_stream_write_all_finish (G_OUTPUT_STREAM (stream), result, NULL, &error))
    gdk_content_serializer_return_success (serializer);
  else
    gdk_content_serializer_return_error (serializer, error);
}

/* Unlike GTK, this includes what a buffer hides, such as the middle of a long line. */
static char *
dup_text (const GValue *value)
{
  GtkTextIter start, end;

  if (G_VALUE_HOLDS_STRING (value))
    return g_value_dup_string (value);

  gtk_text_buffer_get_selection_bounds (g_value_get_object (value), &start, &end);
  return gtk_text_iter_get_text (&start, &end);
}

static void
serialize_text (GdkContentSerializer *serializer)
{
  g_autofree char *text = dup_text (gdk_content_serializer_get_value (serializer));
  const char *charset = gdk_content_serializer_get_user_data (serializer);
  GError *error = NULL;
  gsize size;
  char *data = g_convert_with_fallback (text != NULL ? text : "", -1, charset, "UTF-8", "?", NULL,
                                        &size, &error);

  if (data == NULL)
    {
      gdk_content_serializer_return_error (serializer, error);
      return;
    }

  gdk_content_serializer_set_task_data (serializer, data, g_free);
  g_output_stream_write_all_async (gdk_content_serializer_get_output_stream (serializer), data,
                                   size, gdk_content_serializer_get_priority (serializer),
                                   gdk_content_serializer_get_cancellable (serializer),
                                   text_written_cb, serializer);
}

static void
register_serializers (GType type)
{
  const char *charset;
  gboolean is_utf8 = g_get_charset (&charset);

  /* GTK offers the locale's charset too, but looks a request up in lowercase. */
  g_autofree char *lowercase = g_ascii_strdown (charset, -1);
  g_autofree char *local_type = g_strconcat ("text/plain;charset=", lowercase, NULL);

  gdk_content_register_serializer (type, "text/plain;charset=utf-8", serialize_text,
                                   g_strdup ("UTF-8"), g_free);
  gdk_content_register_serializer (type, "text/plain", serialize_text, g_strdup ("ASCII"), g_free);
  if (!is_utf8)
    gdk_content_register_serializer (type, local_type, serialize_text, g_strdup (charset), g_free);
}

/* GTK's own serializers of text close their stream on the main thread. On X11, past 256 KiB, that
 * waits for events which only the main thread can deliver, and so the app hangs for good.
 */
void
snail_clipboard_register_serializers (void)
{
  register_serializers (G_TYPE_STRING);

  /* The buffer's class registers GTK's own. Before 4.20 the first wins, and then the last. */
  register_serializers (GTK_TYPE_TEXT_BUFFER);
  g_type_class_unref (g_type_class_ref (GTK_TYPE_TEXT_BUFFER));
  register_serializers (GTK_TYPE_TEXT_BUFFER);
}

static gboolean
suits_rich_text (const SnailJob *job, const SnailTableStyle *style)
{
  SnailSpiral spiral;

  if (job->format->table_style != style)
    return FALSE;

  spiral = snail_job_peek_frame (job, 0).spiral;
  return spiral.cols <= SNAIL_MAX_RICH_COLUMNS && spiral.rows <= SNAIL_MAX_RICH_ROWS;
}

/* Impress makes a table only of RTF, and web apps only of HTML. */
static GdkContentProvider *
offer_table (const char *tsv)
{
  g_autoptr (GBytes) html = snail_rich_text_make_html_table (tsv);
  g_autoptr (GBytes) rtf = snail_rich_text_make_rtf_table (tsv);

  return gdk_content_provider_new_union (
      (GdkContentProvider *[]){ snail_desktop_offer_html (html), snail_desktop_offer_rtf (rtf) },
      2);
}

/* Impress would prefer HTML here, and ignore its size. */
static GdkContentProvider *
offer_lines (const char *aligned)
{
  g_autoptr (GBytes) rtf = snail_rich_text_make_rtf_lines (aligned);

  return snail_desktop_offer_rtf (rtf);
}

static GdkContentProvider *
offer_picture (const SnailJob *job, GBytes *png)
{
  SnailFigure figure = snail_job_peek_frame (job, 0);
  SnailView view = snail_job_get_view (job);

  return snail_desktop_offer_picture (png, snail_style_get_theme (&figure.style)->paper,
                                      snail_view_get_resolution (&view));
}

GdkContentProvider *
snail_clipboard_make_content (const GPtrArray *jobs, const GPtrArray *results)
{
  g_autoptr (GPtrArray) providers = g_ptr_array_new ();

  for (guint i = 0; i < jobs->len; i++)
    {
      const SnailJob *job = jobs->pdata[i];
      GBytes *bytes = results->pdata[i];
      g_autofree char *text = snail_job_is_text (job) ? g_strndup (g_bytes_get_data (bytes, NULL),
                                                                   g_bytes_get_size (bytes))
                                                      : NULL;

      g_ptr_array_add (providers, text != NULL
                                      ? gdk_content_provider_new_typed (G_TYPE_STRING, text)
                                      : offer_picture (job, bytes));

      /* Beside a picture, a rich table would be pasted in its place. */
      if (jobs->len == 1 && suits_rich_text (job, &snail_table_tsv))
        g_ptr_array_add (providers, offer_table (text));
      else if (suits_rich_text (job, &snail_table_aligned))
        g_ptr_array_add (providers, offer_lines (text));
    }

  return gdk_content_provider_new_union ((GdkContentProvider **) providers->pdata, providers->len);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  g_autoptr (GDateTime) first = g_file_info_get_modification_date_time (*(GFileInfo *const *) a);
  g_autoptr (GDateTime) second = g_file_info_get_modification_date_time (*(GFileInfo *const *) b);

  return g_date_time_compare (second, first);
}

/* Leaves room for one more. This is only tidying, so a failure is not reported. */
static void
remove_old_pictures (const char *path)
{
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, "standard::name,time::*", G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func (g_object_unref);
  GFileInfo *info;

  while (children != NULL && g_file_enumerator_iterate (children, &info, NULL, NULL, NULL) &&
         info != NULL)
    if (g_pattern_match_simple ("snail-*.png", g_file_info_get_name (info)))
      g_ptr_array_add (pictures, g_object_ref (info));

  g_ptr_array_sort (pictures, compare_newest_first);
  for (guint i = MAX_DRAGGED_FILES - 1; i < pictures->len; i++)
    {
      g_autoptr (GFile) file = g_file_enumerator_get_child (children, pictures->pdata[i]);

      g_file_delete (file, NULL, NULL);
    }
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
  remove_old_pictures (folder);

  bytes = snail_export_to_bytes (job, NULL, error);
  if (bytes == NULL || !snail_export_bytes_to_path (bytes, path, error))
    return NULL;

  return gdk_content_provider_new_union (
      (GdkContentProvider *[]){ offer_picture (job, bytes),
                                gdk_content_provider_new_typed (G_TYPE_FILE, file) },
      2);
}
