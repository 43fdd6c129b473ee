#include "snail-job-preview.h"

#include <math.h>

#include "snail-grouping.h"

struct _SnailJobPreview
{
  AdwBin parent_instance;

  GtkWidget *area;
  GtkLabel *counter;
  GtkWidget *previous_button;
  GtkWidget *next_button;

  SnailJob *job;
  gint64 frame;
};

G_DEFINE_FINAL_TYPE (SnailJobPreview, snail_job_preview, ADW_TYPE_BIN)

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  SnailJobPreview *self = user_data;
  const SnailTheme *theme;
  SnailFigure figure;
  SnailView view;
  double scale;

  if (self->job == NULL)
    return;

  figure = snail_job_peek_frame (self->job, self->frame);
  theme = snail_style_get_theme (&figure.style);
  view = snail_job_get_view (self->job);
  scale = fmin ((width - 2.0) / view.width, (height - 2.0) / view.height);
  snail_view_limit_detail (&view);

  cairo_translate (cr, round ((width - scale * view.width) / 2),
                   round ((height - scale * view.height) / 2));
  snail_set_color (cr, theme->rule);
  cairo_rectangle (cr, -1, -1, floor (scale * view.width) + 2, floor (scale * view.height) + 2);
  cairo_fill (cr);

  cairo_rectangle (cr, 0, 0, floor (scale * view.width), floor (scale * view.height));
  cairo_clip (cr);
  snail_set_color (cr, theme->paper);
  cairo_paint (cr);

  cairo_scale (cr, scale, scale);
  snail_job_paint_frame (self->job, self->frame, &view, cr);
}

static void
show_frame (SnailJobPreview *self, gint64 frame)
{
  gint64 n_frames = self->job != NULL ? snail_job_count_frames (self->job) : 0;
  g_autofree char *count = NULL;

  self->frame = MAX (MIN (frame, n_frames - 1), 0);
  count = g_strdup_printf ("%s / %s", snail_group_digits (self->frame + 1).text,
                           snail_group_digits (n_frames).text);

  gtk_label_set_text (self->counter, n_frames > 0 ? count : "");
  gtk_widget_set_sensitive (self->previous_button, self->frame > 0);
  gtk_widget_set_sensitive (self->next_button, self->frame < n_frames - 1);
  gtk_widget_queue_draw (self->area);
}

static void
previous_cb (SnailJobPreview *self)
{
  show_frame (self, self->frame - 1);
}

static void
next_cb (SnailJobPreview *self)
{
  show_frame (self, self->frame + 1);
}

static void
snail_job_preview_finalize (GObject *object)
{
  g_clear_pointer (&SNAIL_JOB_PREVIEW (object)->job, snail_job_free);

  G_OBJECT_CLASS (snail_job_preview_parent_class)->finalize (object);
}

static void
snail_job_preview_class_init (SnailJobPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = snail_job_preview_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-job-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailJobPreview, area);
  gtk_widget_class_bind_template_child (widget_class, SnailJobPreview, counter);
  gtk_widget_class_bind_template_child (widget_class, SnailJobPreview, previous_button);
  gtk_widget_class_bind_template_child (widget_class, SnailJobPreview, next_button);
  gtk_widget_class_bind_template_callback (widget_class, previous_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
}

static void
snail_job_preview_init (SnailJobPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw_cb, self, NULL);
}

void
snail_job_preview_set_job (SnailJobPreview *self, SnailJob *job)
{
  gboolean is_same_kind = job != NULL && self->job != NULL &&
                          snail_job_get_kind (job) == snail_job_get_kind (self->job);

  g_clear_pointer (&self->job, snail_job_free);
  self->job = job;
  show_frame (self, is_same_kind ? self->frame : 0);
}

gint64
snail_job_preview_get_frame (SnailJobPreview *self)
{
  return self->frame;
}
