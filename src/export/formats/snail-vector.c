/* SVG and PDF, both written by cairo. A pixel of the canvas is one unit of either, unless that
 * would make a page too large, or the page is a sheet of paper. An SVG that is to be put on a slide
 * has the same size as its PNG.
 */

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>
#include <string.h>

#include "snail-encoders-private.h"
#include "snail-picture.h"

/* The largest side that ISO 32000 advises. TeX cannot place a page that is much larger. */
#define MAX_PAGE_POINTS 14400.0
#define POINTS_PER_INCH 72.0

/* The zeros give way to the start of the file's checksum. */
#define ID_PREFIX "s00000000-"
#define ID_DIGITS 8

static cairo_status_t
write_cb (void *user_data, const unsigned char *data, unsigned int size)
{
  return snail_sink_write (user_data, data, size) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static gboolean
write_pages (const SnailJob *job,
             const SnailView *view,
             cairo_surface_t *surface,
             double scale,
             SnailSink *sink,
             const SnailProgress *progress,
             GError **error)
{
  gint64 n_frames = snail_job_count_frames (job);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  cairo_status_t status;

  cairo_scale (cr, scale, scale);

  for (gint64 frame = 0; frame < n_frames && snail_sink_go_on (sink, progress, frame, n_frames);
       frame++)
    {
      snail_job_paint_frame (job, frame, view, cr);
      cairo_show_page (cr);
    }

  cairo_surface_finish (surface);
  status = cairo_status (cr) != CAIRO_STATUS_SUCCESS ? cairo_status (cr)
                                                     : cairo_surface_status (surface);

  return snail_sink_finish (
      sink, status != CAIRO_STATUS_SUCCESS ? cairo_status_to_string (status) : NULL, error);
}

static gboolean
rename_cb (const GMatchInfo *match, GString *result, gpointer user_data)
{
  GHashTable *numbers = user_data;
  g_autofree char *lead = g_match_info_fetch (match, 1);
  g_autofree char *id = g_match_info_fetch (match, 2);
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (numbers, id));

  if (number == 0)
    {
      number = g_hash_table_size (numbers) + 1;
      g_hash_table_insert (numbers, g_steal_pointer (&id), GUINT_TO_POINTER (number));
    }

  g_string_append_printf (result, "%s" ID_PREFIX "%u", lead, number);
  return FALSE;
}

/* Returns @svg, as cairo wrote it, with ids that depend on its contents alone. cairo gives the
 * glyphs of every file the same ids, which clash in a web page, and counts its surfaces through
 * the life of the process, which makes the same picture differ. */
static char *
rename_ids (const char *svg, gsize length)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("( id=\"|href=\"#|url\\(#)([\\w-]+)", G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  char *renamed =
      g_regex_replace_eval (regex, svg, (gssize) length, 0, 0, rename_cb, numbers, NULL);
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_MD5, renamed, -1);

  /* Not strstr (), which measures the whole rest each time under a sanitizer. */
  for (char *p = renamed; *p != '\0'; p++)
    if (*p == ID_PREFIX[0] && strncmp (p, ID_PREFIX, strlen (ID_PREFIX)) == 0)
      memcpy (p + 1, checksum, ID_DIGITS);

  return renamed;
}

static char *
draw_svg (const SnailJob *job, const SnailProgress *progress, GError **error)
{
  SnailView view = snail_job_get_view (job);
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  GMemoryOutputStream *memory = G_MEMORY_OUTPUT_STREAM (stream);
  SnailSink sink = { stream };
  g_autoptr (cairo_surface_t) surface =
      cairo_svg_surface_create_for_stream (write_cb, &sink, view.width, view.height);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  if (!write_pages (job, &view, surface, 1, &sink, progress, error))
    return NULL;

  return rename_ids (g_memory_output_stream_get_data (memory),
                     g_memory_output_stream_get_data_size (memory));
}

/* Scaling the drawing instead would round its coordinates more coarsely. */
static char *
set_size (const char *head, gssize length, const SnailView *view)
{
  g_autoptr (GRegex) regex = g_regex_new ("width=\"\\w+\" height=\"\\w+\"", 0, 0, NULL);
  double scale = POINTS_PER_INCH / snail_view_get_resolution (view);
  char width[G_ASCII_DTOSTR_BUF_SIZE], height[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *size = g_strdup_printf (
      "width=\"%spt\" height=\"%spt\"", g_ascii_dtostr (width, sizeof width, view->width * scale),
      g_ascii_dtostr (height, sizeof height, view->height * scale));

  return g_regex_replace_literal (regex, head, length, 0, size, 0, NULL);
}

gboolean
snail_encode_svg (const SnailJob *job,
                  GOutputStream *stream,
                  const SnailProgress *progress,
                  GError **error)
{
  g_autofree char *svg = draw_svg (job, progress, error);
  g_autofree char *text = snail_picture_make_text (job);
  g_autofree char *metadata =
      text != NULL ? g_markup_printf_escaped ("\n<metadata>\n%s</metadata>", text) : g_strdup ("");
  SnailView view = snail_job_get_view (job);
  SnailSink sink = { stream };
  g_autofree char *head = NULL;
  const char *contents;

  if (svg == NULL)
    return FALSE;

  /* cairo has no way to add metadata, so it goes in after the root's start tag. */
  contents = strchr (strstr (svg, "<svg"), '>') + 1;
  head = view.is_inset ? set_size (svg, contents - svg, &view) : g_strndup (svg, contents - svg);
  snail_sink_write (&sink, head, strlen (head));
  snail_sink_write (&sink, metadata, strlen (metadata));
  snail_sink_write (&sink, contents, strlen (contents));
  return snail_sink_finish (&sink, NULL, error);
}

gboolean
snail_encode_pdf (const SnailJob *job,
                  GOutputStream *stream,
                  const SnailProgress *progress,
                  GError **error)
{
  SnailView view = snail_job_get_view (job);
  const char *title = snail_job_peek_frame (job, 0).style.title;
  double scale = snail_job_get_kind (job) == SNAIL_JOB_WORKSHEET
                     ? 1.0 / SNAIL_PAGE_PIXELS_PER_POINT
                     : fmin (MAX_PAGE_POINTS / MAX (view.width, view.height), 1);
  SnailSink sink = { stream };
  g_autoptr (cairo_surface_t) surface = cairo_pdf_surface_create_for_stream (
      write_cb, &sink, view.width * scale, view.height * scale);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Snail");
  if (title != NULL)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);

  return write_pages (job, &view, surface, scale, &sink, progress, error);
}
