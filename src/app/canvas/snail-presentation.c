#include "snail-presentation.h"

/* Digits that come within this time of each other are one number. */
#define DIGIT_PAUSE G_USEC_PER_SEC

struct _SnailPresentation
{
  GObject parent_instance;

  SnailDocument *document;
  gboolean active;
  gboolean blank;
  gboolean starts_over;
  gboolean has_question; /* It opened on a finished mistake, and no step has been taken since. */
  gboolean is_answered;

  gint64 opening_step;
  gint64 revealed_step; /* The numbers up to this step's are no longer hidden. */
  SnailNumberList *unrevealed;
  SnailNumberList *highlighted_or_revealed;

  gint64 last_digit_time;
};

G_DEFINE_FINAL_TYPE (SnailPresentation, snail_presentation, G_TYPE_OBJECT)

enum
{
  PROP_ACTIVE = 1,
  PROP_BLANK,
  PROP_REVEALED_STEP,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static const SnailFigure *
get_figure (SnailPresentation *self)
{
  return snail_document_get_figure (self->document);
}

static gint64
get_hidden_step (SnailPresentation *self, guint index)
{
  const SnailFigure *figure = get_figure (self);

  return snail_figure_step_of_number (figure, snail_number_list_get (figure->style.blanks, index));
}

/* How many of the hidden numbers belong to @step or before. */
static guint
count_hidden_until (SnailPresentation *self, gint64 step)
{
  guint n_hidden = snail_number_list_count (get_figure (self)->style.blanks);
  guint count = 0;

  while (count < n_hidden && get_hidden_step (self, count) <= step)
    count++;

  return count;
}

/* The last step before @step whose number the figure hides, or 0. */
static gint64
find_hidden_before (SnailPresentation *self, gint64 step)
{
  guint count = count_hidden_until (self, step - 1);

  return count > 0 ? MAX (get_hidden_step (self, count - 1), 0) : 0;
}

static void
reveal_until (SnailPresentation *self, gint64 step)
{
  SnailNumberList *blanks = get_figure (self)->style.blanks;
  guint n_revealed = count_hidden_until (self, step);

  snail_number_list_clear (&self->unrevealed);
  if (n_revealed < snail_number_list_count (blanks))
    self->unrevealed = g_array_remove_range (g_array_copy (blanks), 0, n_revealed);

  snail_number_list_clear (&self->highlighted_or_revealed);
  self->highlighted_or_revealed =
      snail_number_list_join (get_figure (self)->style.highlights, blanks, n_revealed);

  self->revealed_step = step;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REVEALED_STEP]);
}

static void
lists_changed_cb (SnailPresentation *self)
{
  if (self->revealed_step > 0)
    reveal_until (self, self->revealed_step);
}

static void
begin (SnailPresentation *self)
{
  const SnailFigure *figure = get_figure (self);

  self->opening_step = figure->step;
  self->has_question =
      self->active && snail_figure_shows_mistake (figure) && snail_figure_is_finished (figure);
  self->is_answered = FALSE;
  self->starts_over = self->active && snail_figure_is_finished (figure) &&
                      find_hidden_before (self, figure->step + 1) == 0;
  reveal_until (self, 0);
}

/* Another size shows its finished spiral, and asks no question again that is answered. */
static void
resized_cb (SnailPresentation *self)
{
  gboolean is_answered = !self->has_question || self->is_answered;

  begin (self);
  self->is_answered = is_answered;
  reveal_until (self, 0);
}

/* Returns whether that is a change. */
static gboolean
set_answered (SnailPresentation *self, gboolean is_answered)
{
  if (!self->has_question || self->is_answered == is_answered)
    return FALSE;

  self->is_answered = is_answered;
  reveal_until (self, self->revealed_step);
  return TRUE;
}

static void
step_changed_cb (SnailPresentation *self)
{
  const SnailFigure *figure = get_figure (self);

  self->starts_over = self->starts_over && snail_figure_is_finished (figure);
  self->has_question = self->has_question && snail_figure_is_finished (figure);
  self->opening_step = MIN (self->opening_step, figure->step);

  if (self->revealed_step > figure->step)
    reveal_until (self, find_hidden_before (self, figure->step + 1));
}

static void
snail_presentation_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SnailPresentation *self = SNAIL_PRESENTATION (object);

  switch (id)
    {
    case PROP_ACTIVE:
      g_value_set_boolean (value, self->active);
      break;
    case PROP_BLANK:
      g_value_set_boolean (value, self->blank);
      break;
    case PROP_REVEALED_STEP:
      g_value_set_int64 (value, self->revealed_step);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
snail_presentation_dispose (GObject *object)
{
  SnailPresentation *self = SNAIL_PRESENTATION (object);

  g_clear_object (&self->document);
  snail_number_list_clear (&self->unrevealed);
  snail_number_list_clear (&self->highlighted_or_revealed);

  G_OBJECT_CLASS (snail_presentation_parent_class)->dispose (object);
}

static void
snail_presentation_class_init (SnailPresentationClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = snail_presentation_get_property;
  object_class->dispose = snail_presentation_dispose;

  properties[PROP_ACTIVE] = g_param_spec_boolean ("active", NULL, NULL, FALSE, flags);
  properties[PROP_BLANK] = g_param_spec_boolean ("blank", NULL, NULL, FALSE, flags);
  properties[PROP_REVEALED_STEP] =
      g_param_spec_int64 ("revealed-step", NULL, NULL, 0, G_MAXINT64, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
snail_presentation_init (SnailPresentation *self)
{
}

void
snail_presentation_set_document (SnailPresentation *self, SnailDocument *document)
{
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "notify::step", G_CALLBACK (step_changed_cb), self,
                           G_CONNECT_SWAPPED);

  g_signal_connect_object (document, "notify::blank", G_CALLBACK (lists_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "notify::highlights", G_CALLBACK (lists_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "notify::mistake", G_CALLBACK (begin), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "notify::rows", G_CALLBACK (resized_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "replaced", G_CALLBACK (begin), self, G_CONNECT_SWAPPED);
}

gboolean
snail_presentation_get_active (SnailPresentation *self)
{
  return self->active;
}

void
snail_presentation_set_active (SnailPresentation *self, gboolean active)
{
  if (self->active == active)
    return;

  self->active = active;
  begin (self);
  snail_presentation_set_blank (self, FALSE);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ACTIVE]);
}

gboolean
snail_presentation_get_blank (SnailPresentation *self)
{
  return self->blank;
}

void
snail_presentation_set_blank (SnailPresentation *self, gboolean blank)
{
  if (self->blank == blank)
    return;

  self->blank = blank;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BLANK]);
}

void
snail_presentation_type_size (SnailPresentation *self, char digit)
{
  gint64 now = g_get_monotonic_time ();
  gint64 earlier = now < self->last_digit_time + DIGIT_PAUSE ? get_figure (self)->spiral.rows : 0;
  gint64 size = 10 * earlier + g_ascii_digit_value (digit);

  if (size < 1 || size > SNAIL_MAX_SIDE)
    return;

  self->last_digit_time = now;
  snail_presentation_set_blank (self, FALSE);
  snail_document_set_size (self->document, size, size);
}

gboolean
snail_presentation_starts_over (SnailPresentation *self)
{
  return self->starts_over;
}

SnailFigure
snail_presentation_peek_figure (SnailPresentation *self)
{
  SnailFigure figure = *get_figure (self);

  figure.is_question = self->has_question && !self->is_answered;
  if (self->revealed_step > 0)
    figure.style.blanks = self->unrevealed;

  /* With the numbers off, only a highlighted cell shows its own. */
  if (self->revealed_step > 0 && !figure.style.numbers)
    figure.style.highlights = self->highlighted_or_revealed;

  return figure;
}

gboolean
snail_presentation_can_reveal (SnailPresentation *self)
{
  return (self->has_question && !self->is_answered) ||
         (self->active &&
          find_hidden_before (self, get_figure (self)->step + 1) > self->revealed_step);
}

gboolean
snail_presentation_reveal (SnailPresentation *self)
{
  if (set_answered (self, TRUE))
    return TRUE;
  if (!snail_presentation_can_reveal (self))
    return FALSE;

  reveal_until (self, get_hidden_step (self, count_hidden_until (self, self->revealed_step)));
  return TRUE;
}

gboolean
snail_presentation_conceal (SnailPresentation *self)
{
  gint64 step = get_figure (self)->step;

  if (set_answered (self, FALSE))
    return TRUE;

  /* Going back retraces the way here: the steps taken since the last reveal come first. */
  if (self->revealed_step == 0 || step > MAX (self->revealed_step, self->opening_step))
    return FALSE;

  reveal_until (self, find_hidden_before (self, self->revealed_step));
  return TRUE;
}
