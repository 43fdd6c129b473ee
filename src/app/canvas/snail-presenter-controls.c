#include "snail-presenter-controls.h"

#define REST_MILLISECONDS 2500

struct _SnailPresenterControls
{
  AdwBin parent_instance;

  GtkRevealer *revealer;

  SnailPresentation *presentation;
  GtkWidget *area; /* An ancestor. */
  graphene_point_t pointer;
  guint rest_id;
};

G_DEFINE_FINAL_TYPE (SnailPresenterControls, snail_presenter_controls, ADW_TYPE_BIN)

static void
set_awake (SnailPresenterControls *self, gboolean awake)
{
  gboolean hides_pointer = !awake && snail_presentation_get_active (self->presentation);

  g_clear_handle_id (&self->rest_id, g_source_remove);
  gtk_revealer_set_reveal_child (self->revealer, awake);
  gtk_widget_set_can_target (GTK_WIDGET (self), awake);
  gtk_widget_set_cursor_from_name (self->area, hides_pointer ? "none" : NULL);
}

static void
rest_cb (gpointer user_data)
{
  SnailPresenterControls *self = user_data;

  self->rest_id = 0;
  set_awake (self, FALSE);
}

static void
motion_cb (SnailPresenterControls *self, double x, double y)
{
  graphene_point_t pointer = { (float) x, (float) y };

  /* GTK also reports a pointer at rest, whenever the widgets under it change. */
  if (graphene_point_near (&pointer, &self->pointer, 1))
    return;

  self->pointer = pointer;
  if (snail_presentation_get_active (self->presentation) &&
      !snail_presentation_get_blank (self->presentation))
    {
      set_awake (self, TRUE);
      self->rest_id = g_timeout_add_once (REST_MILLISECONDS, rest_cb, self);
    }
}

static void
presentation_changed_cb (SnailPresenterControls *self)
{
  set_awake (self, FALSE);
}

static void
snail_presenter_controls_dispose (GObject *object)
{
  SnailPresenterControls *self = SNAIL_PRESENTER_CONTROLS (object);

  g_clear_handle_id (&self->rest_id, g_source_remove);
  g_clear_object (&self->presentation);

  G_OBJECT_CLASS (snail_presenter_controls_parent_class)->dispose (object);
}

static void
snail_presenter_controls_class_init (SnailPresenterControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snail_presenter_controls_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-presenter-controls.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailPresenterControls, revealer);
}

static void
snail_presenter_controls_init (SnailPresenterControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
snail_presenter_controls_bind (SnailPresenterControls *self,
                               SnailPresentation *presentation,
                               GtkWidget *area)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->presentation = g_object_ref (presentation);
  self->area = area;

  g_signal_connect_object (motion, "motion", G_CALLBACK (motion_cb), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (area, motion);
  g_signal_connect_object (presentation, "notify::active", G_CALLBACK (presentation_changed_cb),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (presentation, "notify::blank", G_CALLBACK (presentation_changed_cb),
                           self, G_CONNECT_SWAPPED);
}
