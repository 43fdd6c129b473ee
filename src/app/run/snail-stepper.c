#include "snail-stepper.h"

#include <math.h>

#define STEPS_PER_PAGE 5

struct _SnailStepper
{
  GObject parent_instance;

  SnailPlayer *player;
  gboolean by_line;
  SnailExecution *execution;
  SnailStage shown_stage;
  GArray *stops; /* The events to stop at, in order. */

  SnailSnapshot *snapshot;
  SnailStage stage;
};

G_DEFINE_FINAL_TYPE (SnailStepper, snail_stepper, G_TYPE_OBJECT)

enum
{
  PROP_BY_LINE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint moved_signal;
static guint jumped_signal;

static GtkAdjustment *
get_position (SnailStepper *self)
{
  return snail_player_get_position (self->player);
}

/* A program that wrote nothing has only its lines to go by. */
static gboolean
moves_by_line (SnailStepper *self)
{
  const SnailExecution *execution = self->execution;

  return self->by_line || snail_grid_count_writes (&execution->grid, execution->last_event) ==
                              snail_grid_count_writes (&execution->grid, execution->first_event);
}

static gboolean
is_wrong (SnailStepper *self, SnailStage stage)
{
  return stage < SNAIL_N_STAGES && self->execution->states[stage] == SNAIL_STATE_WRONG;
}

/* Two stages may fail at one event, and then the one that was asked for comes first. */
static SnailStage
find_fault_at (SnailStepper *self, guint event)
{
  if (is_wrong (self, self->shown_stage) &&
      self->execution->faults[self->shown_stage].event == event)
    return self->shown_stage;

  for (SnailStage stage = 0; stage < SNAIL_N_STAGES; stage++)
    if (is_wrong (self, stage) && event > 0 && self->execution->faults[stage].event == event)
      return stage;

  return SNAIL_N_STAGES;
}

static void
position_changed_cb (SnailStepper *self)
{
  guint index = (guint) lround (gtk_adjustment_get_value (get_position (self)));

  g_clear_pointer (&self->snapshot, snail_snapshot_free);
  self->stage = SNAIL_N_STAGES;

  if (self->execution != NULL)
    {
      guint event = g_array_index (self->stops, guint, index);
      guint from = index > 0 && !moves_by_line (self)
                       ? g_array_index (self->stops, guint, index - 1)
                       : event;

      self->stage = find_fault_at (self, event);
      self->snapshot = self->stage < SNAIL_N_STAGES
                           ? snail_snapshot_new_at_fault (self->execution, self->stage)
                           : snail_snapshot_new (self->execution, from, event);
    }

  g_signal_emit (self, moved_signal, 0);
}

static gboolean
is_stop (SnailStepper *self, guint event)
{
  const SnailExecution *execution = self->execution;

  if (find_fault_at (self, event) < SNAIL_N_STAGES)
    return TRUE;
  if (event <= execution->first_event || event == execution->last_event)
    return event >= execution->first_event;

  return moves_by_line (self) || snail_grid_count_writes (&execution->grid, event) >
                                     snail_grid_count_writes (&execution->grid, event - 1);
}

/* Lists the stops anew, and goes to the last that is not after @event. */
static void
go_to_event (SnailStepper *self, guint event)
{
  guint index = 0;

  g_array_set_size (self->stops, 0);
  for (guint i = 0; self->execution != NULL && i <= self->execution->last_event; i++)
    if (is_stop (self, i))
      {
        index = i <= event ? self->stops->len : index;
        g_array_append_val (self->stops, i);
      }

  snail_player_set_playing (self->player, FALSE);
  g_signal_handlers_block_by_func (get_position (self), position_changed_cb, self);
  gtk_adjustment_configure (get_position (self), index, 0, MAX (self->stops->len, 1) - 1, 1,
                            STEPS_PER_PAGE, 0);
  g_signal_handlers_unblock_by_func (get_position (self), position_changed_cb, self);
  position_changed_cb (self);
}

static void
snail_stepper_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_BY_LINE)
    g_value_set_boolean (value, SNAIL_STEPPER (object)->by_line);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
snail_stepper_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SnailStepper *self = SNAIL_STEPPER (object);

  if (id != PROP_BY_LINE)
    {
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
      return;
    }

  self->by_line = g_value_get_boolean (value);
  if (self->snapshot != NULL)
    go_to_event (self, self->snapshot->event);
}

static void
snail_stepper_finalize (GObject *object)
{
  SnailStepper *self = SNAIL_STEPPER (object);

  g_object_unref (self->player);
  g_clear_pointer (&self->snapshot, snail_snapshot_free);
  g_clear_pointer (&self->execution, snail_execution_unref);
  g_array_unref (self->stops);

  G_OBJECT_CLASS (snail_stepper_parent_class)->finalize (object);
}

static void
snail_stepper_class_init (SnailStepperClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = snail_stepper_get_property;
  object_class->set_property = snail_stepper_set_property;
  object_class->finalize = snail_stepper_finalize;

  properties[PROP_BY_LINE] = g_param_spec_boolean ("by-line", NULL, NULL, FALSE,
                                                   G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  moved_signal = g_signal_new ("moved", SNAIL_TYPE_STEPPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  jumped_signal = g_signal_new ("jumped", SNAIL_TYPE_STEPPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
snail_stepper_init (SnailStepper *self)
{
  self->player = g_object_new (SNAIL_TYPE_PLAYER, NULL);
  self->stops = g_array_new (FALSE, FALSE, sizeof (guint));
  self->stage = SNAIL_N_STAGES;
  g_signal_connect_object (get_position (self), "value-changed", G_CALLBACK (position_changed_cb),
                           self, G_CONNECT_SWAPPED);
}

void
snail_stepper_show (SnailStepper *self, SnailExecution *execution, SnailStage stage)
{
  SnailExecution *old = self->execution;

  self->execution = execution != NULL ? snail_execution_ref (execution) : NULL;
  self->shown_stage = stage;
  snail_stepper_go_to_fault (self);
  g_clear_pointer (&old, snail_execution_unref);
}

void
snail_stepper_go_to_fault (SnailStepper *self)
{
  go_to_event (self, snail_stepper_has_fault (self)
                         ? self->execution->faults[self->shown_stage].event
                         : G_MAXUINT);
  g_signal_emit (self, jumped_signal, 0);
}

void
snail_stepper_move (SnailStepper *self, int n_steps)
{
  snail_player_set_playing (self->player, FALSE);
  gtk_adjustment_set_value (get_position (self),
                            gtk_adjustment_get_value (get_position (self)) + n_steps);
}

SnailPlayer *
snail_stepper_get_player (SnailStepper *self)
{
  return self->player;
}

SnailExecution *
snail_stepper_get_execution (SnailStepper *self)
{
  return self->execution;
}

const SnailSnapshot *
snail_stepper_get_snapshot (SnailStepper *self)
{
  return self->snapshot;
}

SnailStage
snail_stepper_get_stage (SnailStepper *self)
{
  return self->stage;
}

gboolean
snail_stepper_has_fault (SnailStepper *self)
{
  return self->execution != NULL && is_wrong (self, self->shown_stage);
}
