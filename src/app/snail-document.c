#include "config.h"

#include "snail-document.h"

#include "snail-history.h"
#include "snail-option-property.h"
#include "snail-option.h"
#include "snail-playback.h"

#define FLAGS (G_PARAM_STATIC_STRINGS | G_PARAM_EXPLICIT_NOTIFY)

enum
{
  PROP_SQUARE = 1,
  PROP_PROBLEM,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_OPTIONS, /* The table's rows follow in their order. */
};

struct _SnailDocument
{
  GObject parent_instance;

  SnailState state;
  GHashTable *typed; /* From an option to its text as it was typed, which is what people expect. */
  SnailHistory history;
  SnailState before_reset; /* It has no rows until there is a reset. */
};

G_DEFINE_FINAL_TYPE (SnailDocument, snail_document, G_TYPE_OBJECT)

static GParamSpec *properties[PROP_OPTIONS];
static guint replaced_signal;

static SnailState
make_default_state (void)
{
  return (SnailState){ snail_figure_make_default (), .square = TRUE };
}

static void
notify_changes (SnailDocument *self, const SnailState *before)
{
  GObject *object = G_OBJECT (self);

  g_object_freeze_notify (object);

  for (const SnailOption *option = snail_options; option->name != NULL; option++)
    if (snail_option_differs (option, &before->figure, &self->state.figure))
      g_object_notify (object, option->name);

  if (self->state.square != before->square)
    g_object_notify_by_pspec (object, properties[PROP_SQUARE]);
  if (self->state.problem != before->problem)
    g_object_notify_by_pspec (object, properties[PROP_PROBLEM]);

  g_object_notify_by_pspec (object, properties[PROP_CAN_UNDO]);
  g_object_notify_by_pspec (object, properties[PROP_CAN_REDO]);
  g_object_thaw_notify (object);
}

/* Every change ends here. It settles what follows from the change, notes it, and makes it known. */
static void
commit (SnailDocument *self, const SnailState *before, const SnailOption *edited)
{
  SnailState *state = &self->state;
  SnailFigure *figure = &state->figure;

  if (state->square)
    snail_figure_set_size (figure, figure->spiral.rows, figure->spiral.rows);
  state->problem = snail_problem_find (&figure->spiral, figure->style.index_base, state->problem);

  if (snail_history_record (&self->history, before, state, edited, g_get_monotonic_time ()))
    notify_changes (self, before);
}

static void
forget_typing (SnailDocument *self)
{
  g_autoptr (GList) options = g_hash_table_get_keys (self->typed);

  g_hash_table_remove_all (self->typed);
  for (GList *item = options; item != NULL; item = item->next)
    g_object_notify (G_OBJECT (self), ((const SnailOption *) item->data)->name);
}

/* Takes over what @state holds. */
static void
replace (SnailDocument *self, SnailState state)
{
  g_auto (SnailState) before = self->state;

  g_object_freeze_notify (G_OBJECT (self));
  self->state = state;
  commit (self, &before, NULL);
  forget_typing (self);
  g_object_thaw_notify (G_OBJECT (self));

  g_signal_emit (self, replaced_signal, 0);
}

static void
travel (SnailDocument *self, SnailTravel way)
{
  g_auto (SnailState) before = snail_state_copy (&self->state);

  if (!snail_history_can_travel (&self->history, way))
    return;

  g_object_freeze_notify (G_OBJECT (self));
  snail_history_travel (&self->history, way, &self->state);
  notify_changes (self, &before);
  forget_typing (self);
  g_object_thaw_notify (G_OBJECT (self));

  g_signal_emit (self, replaced_signal, 0);
}

static gboolean
set_option (SnailDocument *self,
            const SnailOption *option,
            const char *text,
            gboolean is_gradual,
            GError **error)
{
  g_auto (SnailState) before = snail_state_copy (&self->state);

  /* A square's columns follow its rows. */
  if (self->state.square && g_str_equal (option->name, "columns"))
    return TRUE;
  if (!snail_option_parse (option, &self->state.figure, text, error))
    return FALSE;

  g_object_freeze_notify (G_OBJECT (self));
  if (snail_option_is_text (option) &&
      g_strcmp0 (text, g_hash_table_lookup (self->typed, option)) != 0)
    {
      g_hash_table_insert (self->typed, (gpointer) option, g_strdup (text));
      g_object_notify (G_OBJECT (self), option->name);
    }

  commit (self, &before, is_gradual ? option : NULL);
  g_object_thaw_notify (G_OBJECT (self));
  return TRUE;
}

static void
set_option_value (SnailDocument *self, const SnailOption *option, const GValue *value)
{
  g_autofree char *text = snail_option_format_value (option, value);
  gboolean is_spun = option->type == SNAIL_OPTION_INTEGER && option->max - option->min > 1;

  /* Only settings edited by hand can be invalid here, and then the old value stays. */
  if (g_str_equal (option->name, "step"))
    snail_document_set_step (self, g_value_get_int64 (value));
  else
    set_option (self, option, text, is_spun, NULL);
}

static void
set_square (SnailDocument *self, gboolean square)
{
  g_auto (SnailState) before = snail_state_copy (&self->state);

  self->state.square = square;
  commit (self, &before, NULL);
}

static void
set_problem (SnailDocument *self, SnailProblem problem)
{
  g_auto (SnailState) before = snail_state_copy (&self->state);

  if (snail_problem_is_custom (problem))
    return;

  self->state.problem = problem;
  snail_problem_apply (problem, &self->state.figure.spiral, &self->state.figure.style.index_base);
  snail_figure_carry_step (&self->state.figure, &before.figure);
  commit (self, &before, NULL);
}

static void
snail_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SnailDocument *self = SNAIL_DOCUMENT (object);
  const SnailOption *option = id >= PROP_OPTIONS ? &snail_options[id - PROP_OPTIONS] : NULL;

  switch (id)
    {
    case PROP_SQUARE:
      g_value_set_boolean (value, self->state.square);
      break;
    case PROP_PROBLEM:
      g_value_set_enum (value, (int) self->state.problem);
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, snail_history_can_travel (&self->history, SNAIL_TRAVEL_UNDO));
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, snail_history_can_travel (&self->history, SNAIL_TRAVEL_REDO));
      break;
    default:
      if (option == NULL)
        G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
      else if (g_hash_table_contains (self->typed, option))
        g_value_set_string (value, g_hash_table_lookup (self->typed, option));
      else
        snail_option_get_value (option, &self->state.figure, value);
      break;
    }
}

static void
snail_document_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SnailDocument *self = SNAIL_DOCUMENT (object);

  if (id == PROP_SQUARE)
    set_square (self, g_value_get_boolean (value));
  else if (id == PROP_PROBLEM)
    set_problem (self, g_value_get_enum (value));
  else if (id >= PROP_OPTIONS)
    set_option_value (self, &snail_options[id - PROP_OPTIONS], value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
snail_document_finalize (GObject *object)
{
  SnailDocument *self = SNAIL_DOCUMENT (object);

  snail_state_clear (&self->state);
  snail_state_clear (&self->before_reset);
  snail_history_clear (&self->history);
  g_hash_table_unref (self->typed);

  G_OBJECT_CLASS (snail_document_parent_class)->finalize (object);
}

static void
snail_document_class_init (SnailDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags readable = FLAGS | G_PARAM_READABLE;
  GParamFlags writable = FLAGS | G_PARAM_READWRITE;

  object_class->get_property = snail_document_get_property;
  object_class->set_property = snail_document_set_property;
  object_class->finalize = snail_document_finalize;

  properties[PROP_SQUARE] = g_param_spec_boolean ("square", NULL, NULL, TRUE, writable);
  properties[PROP_PROBLEM] =
      g_param_spec_enum ("problem", NULL, NULL,
                         snail_enum_register ("problem", snail_problems, "custom"), 0, writable);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, readable);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, readable);
  g_object_class_install_properties (object_class, PROP_OPTIONS, properties);

  for (guint i = 0; snail_options[i].name != NULL; i++)
    g_object_class_install_property (object_class, PROP_OPTIONS + i,
                                     snail_option_make_pspec (&snail_options[i], writable));

  replaced_signal = g_signal_new ("replaced", SNAIL_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
snail_document_init (SnailDocument *self)
{
  self->state = make_default_state ();
  self->typed = g_hash_table_new_full (NULL, NULL, NULL, g_free);
}

const SnailFigure *
snail_document_get_figure (SnailDocument *self)
{
  return &self->state.figure;
}

void
snail_document_set_figure (SnailDocument *self, const SnailFigure *figure)
{
  replace (self, (SnailState){ snail_figure_copy (figure),
                               figure->spiral.rows == figure->spiral.cols, self->state.problem });
}

SnailProblem
snail_document_get_problem (SnailDocument *self)
{
  return self->state.problem;
}

SnailCheckOptions
snail_document_get_options (SnailDocument *self)
{
  SnailCheckOptions options = { snail_document_get_figure (self)->spiral,
                                .problem = snail_document_get_problem (self) };

  options.spiral.rows = options.spiral.cols = 0;
  return options;
}

void
snail_document_set_size (SnailDocument *self, gint64 rows, gint64 cols)
{
  g_auto (SnailState) before = snail_state_copy (&self->state);

  self->state.square = rows == cols;
  snail_figure_set_size (&self->state.figure, rows, cols);
  commit (self, &before, NULL);
}

void
snail_document_set_step (SnailDocument *self, gint64 step)
{
  SnailFigure *figure = &self->state.figure;

  step = CLAMP (step, 0, snail_figure_count_steps (figure));
  if (step == figure->step)
    return;

  figure->step = step;
  g_object_notify (G_OBJECT (self), "step");
}

gboolean
snail_document_set_text (SnailDocument *self,
                         const char *property,
                         const char *text,
                         GError **error)
{
  const SnailOption *option = snail_option_find (property);

  g_return_val_if_fail (option != NULL, FALSE);

  return set_option (self, option, text, TRUE, error);
}

void
snail_document_end_change (SnailDocument *self)
{
  snail_history_end_change (&self->history);
}

void
snail_document_toggle_number (SnailDocument *self, const char *property, gint64 number)
{
  const SnailOption *option = snail_option_find (property);
  g_autofree char *text = NULL;

  g_return_if_fail (option != NULL && option->type == SNAIL_OPTION_NUMBER_LIST);

  text = snail_number_list_format_toggled (*snail_option_get_list (option, &self->state.figure),
                                           number);
  set_option (self, option, text, FALSE, NULL);
}

void
snail_document_undo (SnailDocument *self)
{
  travel (self, SNAIL_TRAVEL_UNDO);
}

void
snail_document_redo (SnailDocument *self)
{
  travel (self, SNAIL_TRAVEL_REDO);
}

/* Takes over what @state holds, but keeps N, and the step too while the size stays. */
static void
replace_options (SnailDocument *self, SnailState state)
{
  const SnailFigure *now = &self->state.figure;
  gint64 cols = state.square ? now->spiral.rows : state.figure.spiral.cols;

  state.figure.spiral.rows = now->spiral.rows;
  state.figure.spiral.cols = now->spiral.cols;
  state.figure.step = now->step;
  snail_figure_carry_step (&state.figure, now);
  snail_figure_set_size (&state.figure, now->spiral.rows, cols);
  replace (self, state);
}

void
snail_document_reset (SnailDocument *self)
{
  snail_state_clear (&self->before_reset);
  self->before_reset = snail_state_copy (&self->state);
  replace_options (self, make_default_state ());
}

void
snail_document_undo_reset (SnailDocument *self)
{
  if (self->before_reset.figure.spiral.rows > 0)
    replace_options (self, snail_state_copy (&self->before_reset));
}

/* The stored problem only tells apart those that are the same spiral. */
static gboolean
load_problem_cb (GValue *value, GVariant *stored, gpointer user_data)
{
  const SnailFigure *figure = snail_document_get_figure (user_data);
  int requested = snail_choices_find (snail_problems, g_variant_get_string (stored, NULL), NULL);

  g_value_set_enum (value,
                    (int) snail_problem_find (&figure->spiral, figure->style.index_base,
                                              requested >= 0 ? requested : SNAIL_PROBLEM_CUSTOM));
  return TRUE;
}

void
snail_document_bind_settings (SnailDocument *self, GSettings *settings)
{
  /* Read only once: dconf takes back a write that fails, as all do without a session bus. */
  GSettingsBindFlags flags =
      G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_SET;

  /* This comes first, as it decides whether the columns count. */
  g_settings_bind (settings, "square", self, "square", flags);

  for (const SnailOption *option = snail_options; option->name != NULL; option++)
    if (!option->is_transient)
      g_settings_bind (settings, option->name, self, option->name, flags);

  g_settings_bind_with_mapping (settings, "problem", self, "problem", flags, load_problem_cb, NULL,
                                self, NULL);

  snail_history_clear (&self->history);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_UNDO]);
}

SnailDocument *
snail_document_acquire (void)
{
  static SnailDocument *shared;
  g_autoptr (GSettings) settings = NULL;

  if (shared != NULL)
    return g_object_ref (shared);

  settings = g_settings_new (APP_ID);
  g_set_weak_pointer (&shared, g_object_new (SNAIL_TYPE_DOCUMENT, NULL));
  snail_document_bind_settings (shared, settings);
  return shared;
}
