#include "snail-comparison-view.h"

#include "snail-accessible.h"
#include "snail-format.h"
#include "snail-pixels.h"
#include "snail-report-messages.h"

struct _SnailComparisonView
{
  AdwBin parent_instance;

  GtkDrawingArea *area;

  SnailCase *test_case;
  int index_base;
};

G_DEFINE_FINAL_TYPE (SnailComparisonView, snail_comparison_view, ADW_TYPE_BIN)

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  SnailComparisonView *self = user_data;
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (area));
  SnailFigure figure = { .style = { .background = snail_get_desktop_background (),
                                    .index_base = self->index_base } };
  g_autoptr (SnailJob) job = snail_comparison_job_new (snail_formats, &figure, self->test_case);
  cairo_t *pixels = snail_begin_pixels (GTK_WIDGET (area));

  snail_job_paint_frame (job, 0, &(SnailView){ width * scale, height * scale, scale }, pixels);
  snail_end_pixels (pixels, GTK_WIDGET (area), cr);
}

static void
snail_comparison_view_finalize (GObject *object)
{
  snail_case_unref (SNAIL_COMPARISON_VIEW (object)->test_case);

  G_OBJECT_CLASS (snail_comparison_view_parent_class)->finalize (object);
}

static void
snail_comparison_view_class_init (SnailComparisonViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = snail_comparison_view_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-comparison-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailComparisonView, area);
}

static void
snail_comparison_view_init (SnailComparisonView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  snail_fix_button_names (self);
  gtk_drawing_area_set_draw_func (self->area, draw_cb, self, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self->area, G_CONNECT_SWAPPED);
}

GtkWidget *
snail_comparison_view_new (SnailCase *test_case, int index_base)
{
  SnailComparisonView *self = g_object_new (SNAIL_TYPE_COMPARISON_VIEW, NULL);
  g_autofree char *summary = snail_case_summarize (test_case, index_base);

  self->test_case = snail_case_ref (test_case);
  self->index_base = index_base;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  summary, -1);
  return GTK_WIDGET (self);
}
