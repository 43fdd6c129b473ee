#include "snail-play-bar.h"

#include <glib/gi18n.h>
#include <math.h>

#include "snail-accessible.h"
#include "snail-grouping.h"

/* A longer total would crowd out the slider. */
#define MAX_SHOWN_TOTAL 1000000

struct _SnailPlayBar
{
  AdwBin parent_instance;

  GtkWidget *controls;
  GtkButton *play_button;
  GtkRange *slider;
  GtkLabel *counter;
  GtkMenuButton *speed_button;

  SnailPlayer *player;
  gboolean hides_step;
};

G_DEFINE_FINAL_TYPE (SnailPlayBar, snail_play_bar, ADW_TYPE_BIN)

static char *
make_count (const char *step, gint64 n_steps)
{
  return n_steps <= MAX_SHOWN_TOTAL
             ? g_strdup_printf ("%s / %s", step, snail_group_digits (n_steps).text)
             : g_strdup (step);
}

static void
show_count_cb (SnailPlayBar *self)
{
  GtkAdjustment *position = gtk_range_get_adjustment (self->slider);
  gint64 n_steps = llround (gtk_adjustment_get_upper (position));
  g_autofree char *count = make_count (
      self->hides_step ? "?"
                       : snail_group_digits (llround (gtk_adjustment_get_value (position))).text,
      n_steps);
  g_autofree char *longest = make_count (snail_group_digits (n_steps).text, n_steps);

  /* The slider must keep its length while it is dragged. */
  gtk_label_set_width_chars (self->counter, (int) g_utf8_strlen (longest, -1));
  gtk_label_set_text (self->counter, count);
}

static void
player_changed_cb (SnailPlayBar *self)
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
}

static void
snail_play_bar_dispose (GObject *object)
{
  g_clear_object (&SNAIL_PLAY_BAR (object)->player);

  G_OBJECT_CLASS (snail_play_bar_parent_class)->dispose (object);
}

static void
snail_play_bar_class_init (SnailPlayBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snail_play_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-play-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailPlayBar, controls);
  gtk_widget_class_bind_template_child (widget_class, SnailPlayBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, SnailPlayBar, slider);
  gtk_widget_class_bind_template_child (widget_class, SnailPlayBar, counter);
  gtk_widget_class_bind_template_child (widget_class, SnailPlayBar, speed_button);
}

static void
snail_play_bar_init (SnailPlayBar *self)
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
snail_play_bar_bind (SnailPlayBar *self, SnailPlayer *player)
{
  GtkAdjustment *position = snail_player_get_position (player);

  self->player = g_object_ref (player);
  snail_player_use_clock (player, GTK_WIDGET (self));
  gtk_range_set_adjustment (self->slider, position);
  g_signal_connect_object (position, "changed", G_CALLBACK (show_count_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (position, "value-changed", G_CALLBACK (show_count_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (player, "notify", G_CALLBACK (player_changed_cb), self,
                           G_CONNECT_SWAPPED);
  player_changed_cb (self);
  show_count_cb (self);
}

void
snail_play_bar_set_hides_step (SnailPlayBar *self, gboolean hides_step)
{
  self->hides_step = hides_step;
  show_count_cb (self);
}
