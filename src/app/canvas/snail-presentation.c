#include "snail-presentation.h"

struct _SnailPresentation
{
  GObject parent_instance;

  SnailDocument *document;
  gboolean active;
  gboolean blank;
  gboolean starts_over;
};

G_DEFINE_FINAL_TYPE (SnailPresentation, snail_presentation, G_TYPE_OBJECT)

enum
{
  PROP_ACTIVE = 1,
  PROP_BLANK,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static const SnailFigure *
get_figure (SnailPresentation *self)
{
  return snail_document_get_figure (self->document);
}

static void
step_changed_cb (SnailPresentation *self)
{
  self->starts_over = self->starts_over && snail_figure_is_finished (get_figure (self));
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
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
snail_presentation_dispose (GObject *object)
{
  g_clear_object (&SNAIL_PRESENTATION (object)->document);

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
  self->starts_over = active && snail_figure_is_finished (get_figure (self));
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

gboolean
snail_presentation_starts_over (SnailPresentation *self)
{
  return self->starts_over;
}
