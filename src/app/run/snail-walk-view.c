#include "snail-walk-view.h"

#include <glib/gi18n.h>

#include "snail-cairo-drawing.h"
#include "snail-pixels.h"
#include "snail-sentence.h"
#include "snail-walk-picture.h"

struct _SnailWalkView
{
  AdwBin parent_instance;

  GtkDrawingArea *area;
  GtkSpinner *spinner;
  GtkWidget *no_grid_label;
  GtkLabel *sentences;

  SnailRunSession *session;
};

G_DEFINE_FINAL_TYPE (SnailWalkView, snail_walk_view, ADW_TYPE_BIN)

static const struct
{
  guint key;
  const char *action;
} keys[] = {
  { GDK_KEY_Home, "win.first-step" },    { GDK_KEY_Left, "win.step-back" },
  { GDK_KEY_Page_Up, "win.step-back" },  { GDK_KEY_space, "win.play" },
  { GDK_KEY_Right, "win.step-forward" }, { GDK_KEY_Page_Down, "win.step-forward" },
  { GDK_KEY_End, "win.last-step" },      { GDK_KEY_w, "win.first-wrong-step" },
};

static void
paint (cairo_t *cr, SnailStepper *stepper, const SnailView *view)
{
  g_auto (SnailCairoDrawing) cairo = snail_cairo_drawing_make (cr);

  snail_draw_walk (&cairo.drawing, snail_stepper_get_execution (stepper),
                   snail_stepper_get_snapshot (stepper)->event,
                   &(SnailStyle){ .background = snail_get_desktop_background () }, view);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  SnailStepper *stepper = snail_run_session_get_stepper (SNAIL_WALK_VIEW (user_data)->session);
  const SnailExecution *execution = snail_stepper_get_execution (stepper);
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (area));
  cairo_t *pixels;

  if (execution == NULL || execution->grid.array == 0)
    return;

  pixels = snail_begin_pixels (GTK_WIDGET (area));
  paint (pixels, stepper, &(SnailView){ width * scale, height * scale, scale });
  snail_end_pixels (pixels, GTK_WIDGET (area), cr);
}

static const char *
choose_sentences (SnailWalkView *self)
{
  const SnailSnapshot *snapshot =
      snail_stepper_get_snapshot (snail_run_session_get_stepper (self->session));

  if (snail_run_session_is_busy (self->session))
    return _ ("Running this case again, line by line…");
  if (snail_run_session_get_failure (self->session) != NULL)
    return snail_run_session_get_failure (self->session);
  if (snapshot == NULL)
    return _ ("Choose a case to see it run.");

  if (snail_run_session_get_shown_stage (self->session) == SNAIL_N_STAGES)
    return snapshot->sentences;

  /* The stage's row has the sentences already. */
  return snapshot->event > 0 ? _ ("Step back with F7 to see how it came to this.") : "";
}

static void
update_cb (SnailWalkView *self)
{
  gboolean is_busy = snail_run_session_is_busy (self->session);
  const SnailExecution *execution =
      snail_stepper_get_execution (snail_run_session_get_stepper (self->session));

  gtk_widget_set_visible (self->no_grid_label, execution != NULL && execution->grid.array == 0);
  g_object_set (self->spinner, "spinning", is_busy, "visible", is_busy, NULL);
  snail_label_set_sentences (self->sentences, choose_sentences (self));
  gtk_widget_queue_draw (GTK_WIDGET (self->area));
}

void
snail_walk_view_focus_grid (SnailWalkView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->area));
}

static void
snail_walk_view_dispose (GObject *object)
{
  g_clear_object (&SNAIL_WALK_VIEW (object)->session);

  G_OBJECT_CLASS (snail_walk_view_parent_class)->dispose (object);
}

static void
snail_walk_view_class_init (SnailWalkViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snail_walk_view_dispose;

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding_action (widget_class, keys[i].key, 0, keys[i].action, NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-walk-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailWalkView, area);
  gtk_widget_class_bind_template_child (widget_class, SnailWalkView, spinner);
  gtk_widget_class_bind_template_child (widget_class, SnailWalkView, no_grid_label);
  gtk_widget_class_bind_template_child (widget_class, SnailWalkView, sentences);
  gtk_widget_class_bind_template_callback (widget_class, snail_walk_view_focus_grid);
}

static void
snail_walk_view_init (SnailWalkView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_drawing_area_set_draw_func (self->area, draw_cb, self, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self->area, G_CONNECT_SWAPPED);
}

void
snail_walk_view_bind (SnailWalkView *self, SnailRunSession *session)
{
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "notify::progress", G_CALLBACK (update_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (snail_run_session_get_stepper (session), "moved", G_CALLBACK (update_cb),
                           self, G_CONNECT_SWAPPED);
}
