#include "snail-walk-view.h"

#include <math.h>

#include "snail-format.h"
#include "snail-pixels.h"
#include "snail-play-bar.h"

struct _SnailWalkView
{
  AdwBin parent_instance;

  GtkDrawingArea *area;
  GtkLabel *sentences;
  GtkToggleButton *by_line;
  GtkWidget *fault_button;
  SnailPlayBar *play_bar;

  SnailPlayer *player;
  SnailExecution *watch;
  GArray *beats; /* Those to stop at. */
  guint beat;
  SnailSnapshot *stop;
};

G_DEFINE_FINAL_TYPE (SnailWalkView, snail_walk_view, ADW_TYPE_BIN)

static guint moved_signal;

static GtkAdjustment *
get_position (SnailWalkView *self)
{
  return snail_player_get_position (self->player);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (area));
  g_autoptr (SnailJob) job = snail_walk_view_make_job (
      user_data, &(SnailFigure){ .style.background = snail_get_desktop_background () });
  cairo_t *pixels;

  if (job == NULL)
    return;

  pixels = snail_begin_pixels (GTK_WIDGET (area));
  snail_job_paint_frame (job, 0, &(SnailView){ width * scale, height * scale, scale }, pixels);
  snail_end_pixels (pixels, GTK_WIDGET (area), cr);
}

static void
position_changed_cb (SnailWalkView *self)
{
  guint index = (guint) lround (gtk_adjustment_get_value (get_position (self)));
  guint from;

  if (self->watch == NULL)
    return;

  self->beat = from = g_array_index (self->beats, guint, index);
  if (index > 0 && !gtk_toggle_button_get_active (self->by_line))
    from = g_array_index (self->beats, guint, index - 1);

  g_clear_pointer (&self->stop, snail_snapshot_free);
  self->stop = self->watch->states[SNAIL_STAGE_FILLING] == SNAIL_STATE_WRONG &&
                       self->beat == self->watch->faults[SNAIL_STAGE_FILLING].event
                   ? snail_snapshot_new_at_fault (self->watch, SNAIL_STAGE_FILLING)
                   : snail_snapshot_new (self->watch, from, self->beat);
  gtk_label_set_text (self->sentences, self->stop->sentences);
  gtk_widget_queue_draw (GTK_WIDGET (self->area));
  g_signal_emit (self, moved_signal, 0);
}

static void
add_beat (GArray *beats, guint beat)
{
  if (beats->len == 0 || beat > g_array_index (beats, guint, beats->len - 1))
    g_array_append_val (beats, beat);
}

/* Lists the stops anew, and goes to the last that is not after @beat. */
static void
go_to_beat (SnailWalkView *self, guint beat)
{
  const SnailExecution *watch = self->watch;
  guint index = 0;

  g_array_set_size (self->beats, 0);
  add_beat (self->beats, watch->first_event);
  for (guint i = watch->first_event;
       i < watch->last_event && gtk_toggle_button_get_active (self->by_line); i++)
    add_beat (self->beats, i);
  for (guint i = 0; i < watch->grid.writes->len; i++)
    add_beat (self->beats, snail_grid_get_write (&watch->grid, i)->event);
  add_beat (self->beats, watch->last_event);

  while (index + 1 < self->beats->len && g_array_index (self->beats, guint, index + 1) <= beat)
    index++;

  snail_player_set_playing (self->player, FALSE);
  gtk_adjustment_configure (get_position (self), index, 0, self->beats->len - 1, 1, 5, 0);
  position_changed_cb (self);
}

static void
unit_changed_cb (SnailWalkView *self)
{
  if (self->watch != NULL)
    go_to_beat (self, self->beat);
}

static void
go_to_fault_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailWalkView *self = user_data;

  if (self->watch != NULL)
    go_to_beat (self, self->watch->faults[SNAIL_STAGE_FILLING].kind != SNAIL_RUN_FAULT_NONE
                          ? self->watch->faults[SNAIL_STAGE_FILLING].event
                          : self->watch->last_event);
}

static const struct
{
  const char *action;
  guint key;
  int steps;
} moves[] = {
  { "first-step", GDK_KEY_Home, -G_MAXINT },
  { "step-back", GDK_KEY_Left, -1 },
  { "step-forward", GDK_KEY_Right, 1 },
  { "last-step", GDK_KEY_End, G_MAXINT },
};

static void
move_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SnailWalkView *self = user_data;

  snail_player_set_playing (self->player, FALSE);
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    if (g_str_equal (moves[i].action, g_action_get_name (G_ACTION (action))))
      gtk_adjustment_set_value (get_position (self),
                                gtk_adjustment_get_value (get_position (self)) + moves[i].steps);
}

static gboolean
snail_walk_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SNAIL_WALK_VIEW (widget)->area));
}

static void
snail_walk_view_finalize (GObject *object)
{
  SnailWalkView *self = SNAIL_WALK_VIEW (object);

  g_object_unref (self->player);
  g_clear_pointer (&self->watch, snail_execution_unref);
  g_array_unref (self->beats);
  g_clear_pointer (&self->stop, snail_snapshot_free);

  G_OBJECT_CLASS (snail_walk_view_parent_class)->finalize (object);
}

static void
snail_walk_view_class_init (SnailWalkViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = snail_walk_view_finalize;
  widget_class->grab_focus = snail_walk_view_grab_focus;
  moved_signal = g_signal_new ("moved", SNAIL_TYPE_WALK_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      g_autofree char *action = g_strconcat ("win.", moves[i].action, NULL);

      gtk_widget_class_add_binding_action (widget_class, moves[i].key, 0, action, NULL);
    }
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_space, 0, "win.play", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, 0, "win.first-wrong-step", NULL);

  g_type_ensure (SNAIL_TYPE_PLAY_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-walk-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailWalkView, area);
  gtk_widget_class_bind_template_child (widget_class, SnailWalkView, sentences);
  gtk_widget_class_bind_template_child (widget_class, SnailWalkView, by_line);
  gtk_widget_class_bind_template_child (widget_class, SnailWalkView, fault_button);
  gtk_widget_class_bind_template_child (widget_class, SnailWalkView, play_bar);
  gtk_widget_class_bind_template_callback (widget_class, unit_changed_cb);
}

/* They have the names of the main window's, as the play bar is the same. */
static void
add_actions (SnailWalkView *self)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GPropertyAction) play = g_property_action_new ("play", self->player, "playing");
  g_autoptr (GPropertyAction) speed = g_property_action_new ("speed", self->player, "speed");
  GActionMap *map = G_ACTION_MAP (group);

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    g_action_map_add_action_entries (map, &(GActionEntry){ moves[i].action, move_cb }, 1, self);
  g_action_map_add_action_entries (map, &(GActionEntry){ "first-wrong-step", go_to_fault_cb }, 1,
                                   self);
  g_action_map_add_action (map, G_ACTION (play));
  g_action_map_add_action (map, G_ACTION (speed));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "win", G_ACTION_GROUP (group));
}

static void
snail_walk_view_init (SnailWalkView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->player = g_object_new (SNAIL_TYPE_PLAYER, NULL);
  self->beats = g_array_new (FALSE, FALSE, sizeof (guint));
  add_actions (self);
  gtk_widget_init_template (GTK_WIDGET (self));

  snail_play_bar_bind (self->play_bar, self->player);
  gtk_drawing_area_set_draw_func (self->area, draw_cb, self, NULL);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (gtk_widget_grab_focus), self);
  gtk_widget_add_controller (GTK_WIDGET (self->area), GTK_EVENT_CONTROLLER (click));
  g_signal_connect_object (get_position (self), "value-changed", G_CALLBACK (position_changed_cb),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self->area, G_CONNECT_SWAPPED);
}

void
snail_walk_view_set_watch (SnailWalkView *self, SnailExecution *watch)
{
  g_clear_pointer (&self->watch, snail_execution_unref);
  snail_player_set_playing (self->player, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self), watch != NULL);
  if (watch == NULL)
    return;

  self->watch = snail_execution_ref (watch);
  gtk_widget_set_visible (self->fault_button,
                          watch->faults[SNAIL_STAGE_FILLING].kind != SNAIL_RUN_FAULT_NONE);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->area)), watch->grid.array > 0);
  gtk_widget_set_vexpand (GTK_WIDGET (self), watch->grid.array > 0);
  go_to_fault_cb (NULL, NULL, self);
}

const SnailSnapshot *
snail_walk_view_get_stop (SnailWalkView *self)
{
  return self->watch != NULL ? self->stop : NULL;
}

SnailJob *
snail_walk_view_make_job (SnailWalkView *self, const SnailFigure *figure)
{
  if (self->watch == NULL || self->watch->grid.array == 0)
    return NULL;

  return snail_walk_job_new (snail_format_for_name ("png", SNAIL_JOB_COMPARISON, NULL), figure,
                             self->watch, self->beat);
}
