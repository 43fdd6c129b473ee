#include "snail-transport.h"

#include <glib/gi18n.h>
#include <math.h>

#include "snail-accessible.h"
#include "snail-grouping.h"
#include "snail-playback.h"

/* A longer total would crowd out the slider. */
#define MAX_SHOWN_TOTAL 1000000

struct _SnailTransport
{
  AdwBin parent_instance;

  GtkLabel *sentence;
  GtkLabel *remark;
  GtkLabel *counter;
  GtkWidget *controls;
  GtkButton *play_button;
  GtkAdjustment *position;
  GtkMenuButton *speed_button;

  SnailDocument *document;
  SnailPlayer *player;
  SnailCanvas *canvas;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (SnailTransport, snail_transport, ADW_TYPE_BIN)

static void
scrubbed_cb (SnailTransport *self)
{
  snail_document_set_step (self->document, llround (gtk_adjustment_get_value (self->position)));
}

static char *
make_count (const char *step, gint64 n_steps)
{
  return n_steps <= MAX_SHOWN_TOTAL
             ? g_strdup_printf ("%s / %s", step, snail_group_digits (n_steps).text)
             : g_strdup (step);
}

static void
show_position (SnailTransport *self, const SnailFigure *figure)
{
  gint64 n_steps = snail_figure_count_steps (figure);
  g_autofree char *count = make_count (
      snail_canvas_hides_step (self->canvas) ? "?" : snail_group_digits (figure->step).text,
      n_steps);
  g_autofree char *longest = make_count (snail_group_digits (n_steps).text, n_steps);

  /* The slider must keep its length while it is dragged. */
  gtk_label_set_width_chars (self->counter, (int) g_utf8_strlen (longest, -1));
  gtk_label_set_text (self->counter, count);
  gtk_adjustment_configure (self->position, (double) figure->step, 0, (double) n_steps, 1,
                            (double) figure->spiral.cols, 0);
}

static void
document_changed_cb (SnailTransport *self)
{
  const SnailFigure *figure = snail_document_get_figure (self->document);
  g_auto (SnailNarration) narration = snail_figure_narrate (figure);
  /* A panel says it already. */
  const char *sentence = snail_figure_has_panel (figure) ? "" : narration.sentence;

  gtk_label_set_text (self->sentence, sentence);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->sentence), sentence);
  show_position (self, figure);
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  snail_player_tick (SNAIL_TRANSPORT (widget)->player, gdk_frame_clock_get_frame_time (clock));
  return G_SOURCE_CONTINUE;
}

static void
player_changed_cb (SnailTransport *self)
{
  gboolean playing = snail_player_get_playing (self->player);
  const char *label = playing ? _ ("Pause") : _ ("Play");
  g_autofree char *speed_text = NULL;
  double speed;

  g_object_get (self->player, "speed", &speed, NULL);
  speed_text = g_strdup_printf ("%g×", speed);
  gtk_menu_button_set_label (self->speed_button, speed_text);

  gtk_button_set_icon_name (self->play_button, playing ? "media-playback-pause-symbolic"
                                                       : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), label);
  snail_set_accessible_label (self->play_button, label);

  /* The frame clock keeps running for as long as anything has a tick callback. */
  if (playing && self->tick_id == 0)
    {
      self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick_cb, NULL, NULL);
    }
  else if (!playing && self->tick_id != 0)
    {
      gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
      self->tick_id = 0;
    }
}

static void
snail_transport_dispose (GObject *object)
{
  SnailTransport *self = SNAIL_TRANSPORT (object);

  g_clear_object (&self->document);
  g_clear_object (&self->player);
  g_clear_object (&self->canvas);

  G_OBJECT_CLASS (snail_transport_parent_class)->dispose (object);
}

static void
snail_transport_class_init (SnailTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snail_transport_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-transport.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailTransport, sentence);
  gtk_widget_class_bind_template_child (widget_class, SnailTransport, remark);
  gtk_widget_class_bind_template_child (widget_class, SnailTransport, counter);
  gtk_widget_class_bind_template_child (widget_class, SnailTransport, controls);
  gtk_widget_class_bind_template_child (widget_class, SnailTransport, play_button);
  gtk_widget_class_bind_template_child (widget_class, SnailTransport, position);
  gtk_widget_class_bind_template_child (widget_class, SnailTransport, speed_button);
  gtk_widget_class_bind_template_callback (widget_class, scrubbed_cb);
}

static void
snail_transport_init (SnailTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* Playback runs left to right in every language, like the arrow keys that drive it. */
  gtk_widget_set_direction (self->controls, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (self->controls); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      gtk_widget_set_direction (child, GTK_TEXT_DIR_LTR);
      if (gtk_widget_get_first_child (child) != NULL)
        gtk_widget_set_direction (gtk_widget_get_first_child (child), GTK_TEXT_DIR_LTR);
    }
}

void
snail_transport_bind (SnailTransport *self,
                      SnailDocument *document,
                      SnailPlayer *player,
                      SnailCanvas *canvas)
{
  self->document = g_object_ref (document);
  self->player = g_object_ref (player);
  self->canvas = g_object_ref (canvas);

  g_object_bind_property (canvas, "remark", self->remark, "label", G_BINDING_SYNC_CREATE);

  /* The canvas reports every change of the document, and what a presentation reveals too. */
  g_signal_connect_object (canvas, "view-changed", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (player, "notify", G_CALLBACK (player_changed_cb), self,
                           G_CONNECT_SWAPPED);
  document_changed_cb (self);
  player_changed_cb (self);
}
