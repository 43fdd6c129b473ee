#include <math.h>

#include "snail-camera.h"
#include "snail-canvas-private.h"

G_DEFINE_FINAL_TYPE_WITH_CODE (SnailCanvas,
                               snail_canvas,
                               GTK_TYPE_DRAWING_AREA,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_REMARK = 1,
  N_PROPS,
  PROP_HADJUSTMENT = N_PROPS,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY
};

static GParamSpec *properties[N_PROPS];
static guint view_changed_signal;

static const SnailFigure *
get_figure (SnailCanvas *self)
{
  return snail_document_get_figure (self->document);
}

SnailView
snail_canvas_get_view (SnailCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  int scale = gtk_widget_get_scale_factor (widget);

  return (SnailView){ MAX (gtk_widget_get_width (widget), 1) * scale,
                      MAX (gtk_widget_get_height (widget), 1) * scale, scale, self->camera };
}

static SnailLayout
get_layout (SnailCanvas *self)
{
  SnailView view = snail_canvas_get_view (self);

  return snail_layout_compute (get_figure (self), &view);
}

static SnailPoint
to_pixels (SnailCanvas *self, SnailPoint point)
{
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));

  return (SnailPoint){ point.x * scale, point.y * scale };
}

static void
configure_adjustment (GtkAdjustment *adjustment, double before, double after, double page)
{
  double hidden = fmax (before, 0) + fmax (after, 0);

  if (adjustment != NULL)
    gtk_adjustment_configure (adjustment, fmax (before, 0), 0, page + hidden, page / 10, page * 0.9,
                              page);
}

static void
update_view (SnailCanvas *self)
{
  SnailLayout layout = get_layout (self);
  SnailView view = snail_canvas_get_view (self);
  double scale = layout.density;

  self->is_configuring = TRUE;
  configure_adjustment (self->adjustments[GTK_ORIENTATION_HORIZONTAL],
                        (layout.fitted.left - layout.board.left) / scale,
                        (layout.board.right - layout.fitted.right) / scale, view.width / scale);
  configure_adjustment (self->adjustments[GTK_ORIENTATION_VERTICAL],
                        (layout.fitted.top - layout.board.top) / scale,
                        (layout.board.bottom - layout.fitted.bottom) / scale, view.height / scale);
  self->is_configuring = FALSE;

  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REMARK]);
  g_signal_emit (self, view_changed_signal, 0);
}

static void
set_camera (SnailCanvas *self, SnailCamera camera)
{
  self->camera = camera;
  update_view (self);
}

static void
scrolled_cb (SnailCanvas *self, GtkAdjustment *adjustment)
{
  SnailLayout layout;
  SnailPoint center;
  double offset;

  if (self->is_configuring)
    return;

  layout = get_layout (self);
  center = snail_box_center (layout.stage);
  offset = gtk_adjustment_get_value (adjustment) * layout.density;

  /* The adjustments are left alone, or they would fight a kinetic scroll. */
  if (adjustment == self->adjustments[GTK_ORIENTATION_HORIZONTAL])
    self->camera.col = (offset + center.x - layout.fitted.left) / layout.cell_width;
  else
    self->camera.row = (offset + center.y - layout.fitted.top) / layout.cell_height;

  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REMARK]);
}

static void
presentation_changed_cb (SnailCanvas *self)
{
  gboolean blank = snail_presentation_get_blank (self->presentation);

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), blank ? "none" : NULL);
  snail_canvas_update_accessible (self);
  update_view (self);
}

static void
document_changed_cb (SnailCanvas *self, GParamSpec *pspec)
{
  const SnailFigure *figure = get_figure (self);

  if (g_str_equal (pspec->name, "step"))
    self->found_step = 0;

  if (g_str_equal (pspec->name, "rows") || g_str_equal (pspec->name, "columns"))
    {
      self->camera = (SnailCamera){ 0 };
    }
  else if (g_str_equal (pspec->name, "step") && snail_canvas_is_zoomed (self))
    {
      SnailView view = snail_canvas_get_view (self);

      self->camera =
          snail_camera_follow (figure, &view, snail_figure_get_cell (figure, figure->step));
    }

  snail_canvas_update_accessible (self);
  update_view (self);
}

static void
set_adjustment (SnailCanvas *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  if (self->adjustments[orientation] != NULL)
    g_signal_handlers_disconnect_by_data (self->adjustments[orientation], self);
  g_clear_object (&self->adjustments[orientation]);

  if (adjustment != NULL)
    {
      self->adjustments[orientation] = g_object_ref_sink (adjustment);
      g_signal_connect_swapped (adjustment, "value-changed", G_CALLBACK (scrolled_cb), self);
    }
}

static void
snail_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SnailCanvas *self = SNAIL_CANVAS (object);

  switch (id)
    {
    case PROP_REMARK:
      g_value_take_string (value, snail_canvas_make_remark (self));
      break;
    case PROP_HADJUSTMENT:
    case PROP_VADJUSTMENT:
      g_value_set_object (value, self->adjustments[id - PROP_HADJUSTMENT]);
      break;
    case PROP_HSCROLL_POLICY:
    case PROP_VSCROLL_POLICY:
      g_value_set_enum (value, GTK_SCROLL_MINIMUM);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
snail_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  switch (id)
    {
    case PROP_HADJUSTMENT:
    case PROP_VADJUSTMENT:
      set_adjustment (SNAIL_CANVAS (object), id - PROP_HADJUSTMENT, g_value_get_object (value));
      break;
    case PROP_HSCROLL_POLICY:
    case PROP_VSCROLL_POLICY:
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
snail_canvas_resize (GtkDrawingArea *area, int width, int height)
{
  SnailCanvas *self = SNAIL_CANVAS (area);

  update_view (self);
  if (self->menu != NULL)
    gtk_popover_present (GTK_POPOVER (self->menu));
}

static void
snail_canvas_dispose (GObject *object)
{
  SnailCanvas *self = SNAIL_CANVAS (object);

  set_adjustment (self, GTK_ORIENTATION_HORIZONTAL, NULL);
  set_adjustment (self, GTK_ORIENTATION_VERTICAL, NULL);
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  g_clear_object (&self->document);
  g_clear_object (&self->presentation);

  G_OBJECT_CLASS (snail_canvas_parent_class)->dispose (object);
}

static void
snail_canvas_class_init (SnailCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = snail_canvas_get_property;
  object_class->set_property = snail_canvas_set_property;
  object_class->dispose = snail_canvas_dispose;
  GTK_DRAWING_AREA_CLASS (klass)->resize = snail_canvas_resize;

  /* The cell under the pointer, or else what cannot be drawn. */
  properties[PROP_REMARK] =
      g_param_spec_string ("remark", NULL, NULL, "", G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  view_changed_signal = g_signal_new ("view-changed", SNAIL_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "spiral");
}

static void
snail_canvas_init (SnailCanvas *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), snail_canvas_paint, NULL, NULL);
  snail_canvas_add_gestures (self);
}

void
snail_canvas_bind (SnailCanvas *self, SnailDocument *document, SnailPresentation *presentation)
{
  self->document = g_object_ref (document);
  self->presentation = g_object_ref (presentation);

  g_signal_connect_object (document, "notify", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (presentation, "notify", G_CALLBACK (presentation_changed_cb), self,
                           G_CONNECT_SWAPPED);
  snail_canvas_update_accessible (self);
}

gboolean
snail_canvas_find_cell (SnailCanvas *self, SnailPoint point, SnailCell *cell)
{
  SnailLayout layout = get_layout (self);
  SnailPoint pixel = to_pixels (self, point);

  *cell = snail_layout_find_cell (&layout, pixel);
  return !snail_box_is_empty (
             snail_box_intersect (snail_box_around (pixel, 0.1, 0.1), layout.visible)) &&
         snail_spiral_contains (&get_figure (self)->spiral, *cell);
}

void
snail_canvas_set_pointer (SnailCanvas *self, const SnailPoint *point)
{
  self->has_pointer = point != NULL;
  if (point != NULL)
    self->pointer = *point;

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REMARK]);
}

void
snail_canvas_zoom_about (SnailCanvas *self, double factor, SnailPoint point)
{
  SnailView view = snail_canvas_get_view (self);

  set_camera (self, snail_camera_zoom (get_figure (self), &view, factor, to_pixels (self, point)));
}

void
snail_canvas_zoom_by (SnailCanvas *self, double factor)
{
  SnailView view = snail_canvas_get_view (self);

  set_camera (self, snail_camera_zoom (get_figure (self), &view, factor,
                                       snail_box_center (get_layout (self).stage)));
}

void
snail_canvas_zoom_to_fit (SnailCanvas *self)
{
  set_camera (self, (SnailCamera){ 0 });
}

void
snail_canvas_pan (SnailCanvas *self, double dx, double dy)
{
  SnailView view = snail_canvas_get_view (self);

  set_camera (
      self, snail_camera_pan (get_figure (self), &view, to_pixels (self, (SnailPoint){ dx, dy })));
}

gboolean
snail_canvas_is_zoomed (SnailCanvas *self)
{
  SnailLayout layout = get_layout (self);

  return layout.cell_size > layout.fitted_cell_size;
}

gboolean
snail_canvas_can_zoom_in (SnailCanvas *self)
{
  SnailLayout layout = get_layout (self);

  return layout.cell_size < SNAIL_MAX_ZOOMED_CELL * layout.density;
}

void
snail_canvas_show_found (SnailCanvas *self, gint64 step)
{
  const SnailFigure *figure = get_figure (self);
  SnailView view = snail_canvas_get_view (self);

  self->found_step = step;
  set_camera (self, step > 0
                        ? snail_camera_reveal (figure, &view, snail_figure_get_cell (figure, step))
                        : self->camera);
}
