#include "snail-player.h"

#include <math.h>

/* At normal speed: slow enough to follow, yet no spiral takes longer than this. */
#define STEPS_PER_SECOND 3.0
#define LONGEST_SECONDS 40.0

/* A hidden window gets no frames, and should go on from where it was. */
#define MAX_TICK (G_USEC_PER_SEC / 2)

#define NO_TIME (-1)

struct _SnailPlayer
{
  GObject parent_instance;

  GtkAdjustment *position;
  SnailDocument *document;
  gboolean playing;
  double speed;
  gint64 last_time;
  double steps_due;
};

G_DEFINE_FINAL_TYPE (SnailPlayer, snail_player, G_TYPE_OBJECT)

enum
{
  PROP_PLAYING = 1,
  PROP_SPEED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static gboolean
is_at_end (SnailPlayer *self)
{
  return gtk_adjustment_get_value (self->position) >= gtk_adjustment_get_upper (self->position);
}

static void
position_changed_cb (SnailPlayer *self)
{
  if (self->document != NULL)
    snail_document_set_step (self->document, llround (gtk_adjustment_get_value (self->position)));
  if (is_at_end (self))
    snail_player_set_playing (self, FALSE);
}

static void
document_changed_cb (SnailPlayer *self)
{
  const SnailFigure *figure = snail_document_get_figure (self->document);

  gtk_adjustment_configure (self->position, (double) figure->step, 0,
                            (double) snail_figure_count_steps (figure), 1,
                            (double) figure->spiral.cols, 0);

  /* Another size may end at the very step that was playing. */
  if (is_at_end (self))
    snail_player_set_playing (self, FALSE);
}

static void
snail_player_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SnailPlayer *self = SNAIL_PLAYER (object);

  switch (id)
    {
    case PROP_PLAYING:
      g_value_set_boolean (value, self->playing);
      break;
    case PROP_SPEED:
      g_value_set_double (value, self->speed);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
snail_player_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SnailPlayer *self = SNAIL_PLAYER (object);

  switch (id)
    {
    case PROP_PLAYING:
      snail_player_set_playing (self, g_value_get_boolean (value));
      break;
    case PROP_SPEED:
      self->speed = g_value_get_double (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
snail_player_dispose (GObject *object)
{
  g_clear_object (&SNAIL_PLAYER (object)->position);
  g_clear_object (&SNAIL_PLAYER (object)->document);

  G_OBJECT_CLASS (snail_player_parent_class)->dispose (object);
}

static void
snail_player_class_init (SnailPlayerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = snail_player_get_property;
  object_class->set_property = snail_player_set_property;
  object_class->dispose = snail_player_dispose;

  properties[PROP_PLAYING] =
      g_param_spec_boolean ("playing", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  properties[PROP_SPEED] = g_param_spec_double ("speed", NULL, NULL, 0.25, 8, 1,
                                                G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);

  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
snail_player_init (SnailPlayer *self)
{
  self->speed = 1;
  self->position = g_object_ref_sink (gtk_adjustment_new (0, 0, 0, 1, 1, 0));
  g_signal_connect_object (self->position, "value-changed", G_CALLBACK (position_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

SnailPlayer *
snail_player_new (SnailDocument *document)
{
  SnailPlayer *self = g_object_new (SNAIL_TYPE_PLAYER, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "notify", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  document_changed_cb (self);
  return self;
}

GtkAdjustment *
snail_player_get_position (SnailPlayer *self)
{
  return self->position;
}

gboolean
snail_player_get_playing (SnailPlayer *self)
{
  return self->playing;
}

void
snail_player_set_playing (SnailPlayer *self, gboolean playing)
{
  if (self->playing == playing)
    return;

  if (playing && is_at_end (self))
    gtk_adjustment_set_value (self->position, 0);

  self->playing = playing;
  self->last_time = NO_TIME;
  self->steps_due = 0;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
}

void
snail_player_tick (SnailPlayer *self, gint64 time)
{
  double rate = self->speed * fmax (STEPS_PER_SECOND,
                                    gtk_adjustment_get_upper (self->position) / LONGEST_SECONDS);
  gint64 elapsed = self->last_time == NO_TIME ? 0 : MIN (time - self->last_time, MAX_TICK);
  double whole_steps;

  if (!self->playing)
    return;

  self->last_time = time;
  self->steps_due = modf (self->steps_due + rate * (double) elapsed / G_USEC_PER_SEC, &whole_steps);
  gtk_adjustment_set_value (self->position,
                            gtk_adjustment_get_value (self->position) + whole_steps);
}

/* The frame clock keeps running for as long as anything has a tick callback. */
static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  SnailPlayer *self = user_data;

  snail_player_tick (self, gdk_frame_clock_get_frame_time (clock));
  return self->playing ? G_SOURCE_CONTINUE : G_SOURCE_REMOVE;
}

static void
playing_changed_cb (SnailPlayer *self, GParamSpec *pspec, GtkWidget *widget)
{
  if (self->playing)
    gtk_widget_add_tick_callback (widget, tick_cb, g_object_ref (self), g_object_unref);
}

void
snail_player_use_clock (SnailPlayer *self, GtkWidget *widget)
{
  g_signal_connect_object (self, "notify::playing", G_CALLBACK (playing_changed_cb), widget, 0);
}
