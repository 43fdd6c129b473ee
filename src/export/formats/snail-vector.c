/* SVG and PDF, both written by cairo. A pixel of the canvas is one unit of either. */

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include "snail-encoders-private.h"

static cairo_status_t
write_cb (void *user_data, const unsigned char *data, unsigned int size)
{
  return snail_outlet_write (user_data, data, size) ? CAIRO_STATUS_SUCCESS
                                                    : CAIRO_STATUS_WRITE_ERROR;
}

static gboolean
write_pages (const SnailJob *job,
             const SnailView *view,
             cairo_surface_t *surface,
             SnailOutlet *outlet,
             const SnailMonitor *monitor,
             GError **error)
{
  gint64 n_frames = snail_job_count_frames (job);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  cairo_status_t status;

  for (gint64 frame = 0; frame < n_frames && snail_outlet_go_on (outlet, monitor, frame, n_frames);
       frame++)
    {
      snail_job_paint_frame (job, frame, view, cr);
      cairo_show_page (cr);
    }

  cairo_surface_finish (surface);
  status = cairo_status (cr) != CAIRO_STATUS_SUCCESS ? cairo_status (cr)
                                                     : cairo_surface_status (surface);

  return snail_outlet_finish (
      outlet, status != CAIRO_STATUS_SUCCESS ? cairo_status_to_string (status) : NULL, error);
}

gboolean
snail_encode_svg (const SnailJob *job,
                  GOutputStream *stream,
                  const SnailMonitor *monitor,
                  GError **error)
{
  SnailView view = snail_job_get_view (job);
  SnailOutlet outlet = { stream };
  g_autoptr (cairo_surface_t) surface =
      cairo_svg_surface_create_for_stream (write_cb, &outlet, view.width, view.height);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  return write_pages (job, &view, surface, &outlet, monitor, error);
}

gboolean
snail_encode_pdf (const SnailJob *job,
                  GOutputStream *stream,
                  const SnailMonitor *monitor,
                  GError **error)
{
  SnailView view = snail_job_get_view (job);
  const char *title = snail_job_peek_frame (job, 0).style.title;
  SnailOutlet outlet = { stream };
  g_autoptr (cairo_surface_t) surface =
      cairo_pdf_surface_create_for_stream (write_cb, &outlet, view.width, view.height);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Snail");
  if (title != NULL)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);

  return write_pages (job, &view, surface, &outlet, monitor, error);
}
