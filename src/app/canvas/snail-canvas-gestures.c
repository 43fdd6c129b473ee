/* Pointer, touch and keys on the canvas. A drag pans a zoomed view, and else carries the picture
 * out. */

#include <math.h>

#include "snail-canvas-private.h"
#include "snail-clipboard.h"
#include "snail-painter.h"
#include "snail-toast.h"

#define WHEEL_ZOOM 1.4
#define TOUCHPAD_PIXELS_PER_NOTCH 24
#define KEY_PAN 80
#define DRAG_ICON_SIZE 128

static void
motion_cb (SnailCanvas *self, double x, double y)
{
  snail_canvas_set_pointer (self, &(SnailPoint){ x, y });
}

static void
leave_cb (SnailCanvas *self)
{
  snail_canvas_set_pointer (self, NULL);
}

static gboolean
scroll_cb (SnailCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  if ((gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller)) &
       GDK_CONTROL_MASK) == 0)
    return GDK_EVENT_PROPAGATE;

  if (gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_SURFACE)
    dy /= TOUCHPAD_PIXELS_PER_NOTCH;

  snail_canvas_zoom_about (self, pow (WHEEL_ZOOM, -dy), self->pointer);
  return GDK_EVENT_STOP;
}

static void
pinch_begin_cb (SnailCanvas *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  self->pinch_scale = 1;
  self->has_dragged = TRUE;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
pinch_cb (SnailCanvas *self, double scale, GtkGesture *gesture)
{
  SnailPoint center = self->pointer;

  if (gtk_gesture_is_active (gesture))
    gtk_gesture_get_bounding_box_center (gesture, &center.x, &center.y);
  snail_canvas_zoom_about (self, scale / self->pinch_scale, center);
  self->pinch_scale = scale;
}

static void
drag_begin_cb (SnailCanvas *self)
{
  self->drag_offset = (SnailPoint){ 0, 0 };
  self->has_dragged = FALSE;
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
drag_update_cb (SnailCanvas *self, double x, double y, GtkGesture *gesture)
{
  self->has_dragged =
      self->has_dragged || gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) x, (int) y);
  if (!self->has_dragged || !snail_canvas_is_zoomed (self))
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  snail_canvas_pan (self, x - self->drag_offset.x, y - self->drag_offset.y);
  self->drag_offset = (SnailPoint){ x, y };
}

/* As with a clicker, the first click on a blank screen only brings the picture back. */
static void
step (SnailCanvas *self, const char *action)
{
  gboolean blank = snail_presentation_get_blank (self->presentation);

  gtk_widget_activate_action (GTK_WIDGET (self), blank ? "win.blank-screen" : action, NULL);
}

static void
released_cb (SnailCanvas *self, int n_presses, double x, double y)
{
  SnailCell cell;
  gint64 number;

  if (self->has_dragged)
    return;

  if (snail_presentation_get_active (self->presentation))
    step (self, "win.step-forward");
  else if (snail_canvas_find_cell (self, (SnailPoint){ x, y }, &cell) &&
           snail_figure_read_cell (snail_document_get_figure (self->document), cell, &number))
    snail_document_toggle_number (self->document, "highlights", number);
}

static void
secondary_pressed_cb (SnailCanvas *self, int n_presses, double x, double y)
{
  if (snail_presentation_get_active (self->presentation))
    step (self, "win.step-back");
  else
    snail_canvas_open_menu (self, (SnailPoint){ x, y });
}

static void
long_pressed_cb (SnailCanvas *self, double x, double y, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  snail_canvas_open_menu (self, (SnailPoint){ x, y });
}

static void
set_drag_icon (GtkDragSource *source, const SnailFigure *figure)
{
  g_autoptr (GtkSnapshot) snapshot = gtk_snapshot_new ();
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, DRAG_ICON_SIZE, DRAG_ICON_SIZE));
  g_autoptr (GdkPaintable) icon = NULL;

  snail_paint_figure (cr, figure, &SNAIL_VIEW_INIT (DRAG_ICON_SIZE, DRAG_ICON_SIZE));
  cairo_destroy (cr);

  icon = gtk_snapshot_to_paintable (snapshot, NULL);
  gtk_drag_source_set_icon (source, icon, 0, 0);
}

static GdkContentProvider *
prepare_drag_cb (SnailCanvas *self, double x, double y, GtkDragSource *source)
{
  g_autoptr (GError) error = NULL;
  GdkContentProvider *content;

  if (snail_canvas_is_zoomed (self) || snail_presentation_get_active (self->presentation))
    return NULL;

  content = snail_clipboard_make_drag (self->document, &error);
  if (content != NULL)
    set_drag_icon (source, snail_document_get_figure (self->document));
  else
    snail_notify (GTK_WIDGET (self), error->message);

  return content;
}

static gboolean
key_pressed_cb (SnailCanvas *self, guint key, guint code, GdkModifierType state)
{
  int dx = (key == GDK_KEY_Left) - (key == GDK_KEY_Right);
  int dy = (key == GDK_KEY_Up) - (key == GDK_KEY_Down);

  if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && (state & GDK_SHIFT_MASK) != 0))
    {
      snail_canvas_open_current_menu (self);
      return GDK_EVENT_STOP;
    }

  if ((state & GDK_SHIFT_MASK) == 0 || (dx == 0 && dy == 0))
    return GDK_EVENT_PROPAGATE;

  snail_canvas_pan (self, dx * KEY_PAN, dy * KEY_PAN);
  return GDK_EVENT_STOP;
}

static gpointer
add (SnailCanvas *canvas, gpointer controller)
{
  gtk_widget_add_controller (GTK_WIDGET (canvas), controller);
  return controller;
}

void
snail_canvas_add_gestures (SnailCanvas *self)
{
  gpointer motion = add (self, gtk_event_controller_motion_new ());
  gpointer scroll =
      add (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL));
  gpointer pinch = add (self, gtk_gesture_zoom_new ());
  gpointer source = add (self, gtk_drag_source_new ());
  gpointer click = add (self, gtk_gesture_click_new ());
  gpointer secondary = add (self, gtk_gesture_click_new ());
  gpointer long_press = add (self, gtk_gesture_long_press_new ());
  gpointer drag = add (self, gtk_gesture_drag_new ());
  gpointer keys = add (self, gtk_event_controller_key_new ());

  gtk_gesture_single_set_button (secondary, GDK_BUTTON_SECONDARY);
  gtk_gesture_single_set_touch_only (long_press, TRUE);

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (scroll_cb), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (pinch_begin_cb), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (pinch_cb), self);
  g_signal_connect_swapped (source, "prepare", G_CALLBACK (prepare_drag_cb), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), self);
  g_signal_connect_swapped (secondary, "pressed", G_CALLBACK (secondary_pressed_cb), self);
  g_signal_connect_swapped (long_press, "pressed", G_CALLBACK (long_pressed_cb), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
}
