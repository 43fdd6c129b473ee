#include "snail-history.h"

/* Twice the wait before a held spin button repeats. Typing may pause for any time. */
#define SPIN_PAUSE G_USEC_PER_SEC

typedef struct
{
  SnailState state;
  gboolean moves_step;
} Entry;

SnailState
snail_state_copy (const SnailState *self)
{
  SnailState copy = *self;

  copy.figure = snail_figure_copy (&self->figure);
  return copy;
}

void
snail_state_clear (SnailState *self)
{
  snail_figure_clear (&self->figure);
}

static gboolean
are_equal (const SnailState *a, const SnailState *b)
{
  for (const SnailOption *option = snail_options; option->name != NULL; option++)
    if (snail_option_differs (option, &a->figure, &b->figure))
      return FALSE;

  return a->square == b->square && a->problem == b->problem;
}

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  snail_state_clear (&entry->state);
  g_free (entry);
}

void
snail_history_clear (SnailHistory *self)
{
  g_queue_clear_full (&self->stacks[SNAIL_TRAVEL_UNDO], entry_free);
  g_queue_clear_full (&self->stacks[SNAIL_TRAVEL_REDO], entry_free);
  snail_history_end_change (self);
}

static gboolean
goes_on (const SnailHistory *self, const SnailOption *edited, gint64 time)
{
  return edited != NULL && edited == self->edited &&
         (edited->type != SNAIL_OPTION_INTEGER || time - self->edit_time < SPIN_PAUSE);
}

static gboolean
moves_step (const SnailFigure *before, const SnailFigure *after)
{
  return before->step != after->step || before->spiral.rows != after->spiral.rows ||
         before->spiral.cols != after->spiral.cols;
}

gboolean
snail_history_record (SnailHistory *self,
                      const SnailState *before,
                      const SnailState *after,
                      const SnailOption *edited,
                      gint64 time)
{
  GQueue *past = &self->stacks[SNAIL_TRAVEL_UNDO];
  Entry *entry;

  if (are_equal (before, after))
    return FALSE;

  if (!goes_on (self, edited, time))
    g_queue_push_head (past, g_memdup2 (&(Entry){ snail_state_copy (before) }, sizeof (Entry)));

  g_queue_clear_full (&self->stacks[SNAIL_TRAVEL_REDO], entry_free);
  self->edited = edited;
  self->edit_time = time;

  entry = g_queue_peek_head (past);
  entry->moves_step |= moves_step (&before->figure, &after->figure);

  /* What was typed and then erased leaves nothing to undo. */
  if (are_equal (&entry->state, after))
    {
      entry_free (g_queue_pop_head (past));
      snail_history_end_change (self);
    }

  return TRUE;
}

void
snail_history_end_change (SnailHistory *self)
{
  self->edited = NULL;
}

gboolean
snail_history_can_travel (const SnailHistory *self, SnailTravel way)
{
  return self->stacks[way].length > 0;
}

void
snail_history_travel (SnailHistory *self, SnailTravel way, SnailState *state)
{
  SnailTravel way_back = way == SNAIL_TRAVEL_UNDO ? SNAIL_TRAVEL_REDO : SNAIL_TRAVEL_UNDO;
  Entry *entry = g_queue_pop_head (&self->stacks[way]);
  SnailState left = *state;

  if (entry == NULL)
    return;

  /* Stepping is no change, so the step stays unless this very change moved it. */
  *state = entry->state;
  if (!entry->moves_step)
    state->figure.step = left.figure.step;

  entry->state = left;
  g_queue_push_head (&self->stacks[way_back], entry);
  snail_history_end_change (self);
}
