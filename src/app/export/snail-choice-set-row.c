#include "snail-choice-set-row.h"

#include <glib/gi18n.h>

struct _SnailChoiceSetRow
{
  AdwExpanderRow parent_instance;

  const SnailChoice *choices;
  const char *empty_subtitle;
  GPtrArray *boxes;
  guint offered;
};

G_DEFINE_FINAL_TYPE (SnailChoiceSetRow, snail_choice_set_row, ADW_TYPE_EXPANDER_ROW)

enum
{
  PROP_NAMES = 1,
};

static GParamSpec *names_property;

static guint
get_checked (SnailChoiceSetRow *self)
{
  guint set = 0;

  for (guint i = 0; i < self->boxes->len; i++)
    set |= (guint) gtk_check_button_get_active (self->boxes->pdata[i]) << i;

  return set;
}

static void
show_count (SnailChoiceSetRow *self)
{
  int count = __builtin_popcount (snail_choice_set_row_get_set (self));
  g_autofree char *subtitle =
      g_strdup_printf (_ ("%d of %d"), count, __builtin_popcount (self->offered));

  adw_expander_row_set_subtitle (ADW_EXPANDER_ROW (self),
                                 count > 0 ? subtitle : self->empty_subtitle);
}

static void
toggled_cb (SnailChoiceSetRow *self)
{
  show_count (self);
  g_object_notify_by_pspec (G_OBJECT (self), names_property);
}

static void
snail_choice_set_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SnailChoiceSetRow *self = SNAIL_CHOICE_SET_ROW (object);

  g_value_take_string (value, snail_choices_format_set (self->choices, get_checked (self)));
}

static void
snail_choice_set_row_set_property (GObject *object,
                                   guint id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  SnailChoiceSetRow *self = SNAIL_CHOICE_SET_ROW (object);
  guint set = get_checked (self);

  snail_choices_parse_set (self->choices, g_value_get_string (value), &set, NULL);
  for (guint i = 0; i < self->boxes->len; i++)
    gtk_check_button_set_active (self->boxes->pdata[i], (set >> i & 1) != 0);
}

static void
snail_choice_set_row_finalize (GObject *object)
{
  g_ptr_array_unref (SNAIL_CHOICE_SET_ROW (object)->boxes);

  G_OBJECT_CLASS (snail_choice_set_row_parent_class)->finalize (object);
}

static void
snail_choice_set_row_class_init (SnailChoiceSetRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = snail_choice_set_row_get_property;
  object_class->set_property = snail_choice_set_row_set_property;
  object_class->finalize = snail_choice_set_row_finalize;

  names_property =
      g_param_spec_string ("names", NULL, NULL, "", G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, PROP_NAMES, names_property);
}

static void
snail_choice_set_row_init (SnailChoiceSetRow *self)
{
  self->boxes = g_ptr_array_new ();
}

void
snail_choice_set_row_set_choices (SnailChoiceSetRow *self,
                                  const SnailChoice *choices,
                                  const char *empty_subtitle)
{
  self->choices = choices;
  self->empty_subtitle = empty_subtitle;
  for (const SnailChoice *choice = choices; choice->name != NULL; choice++)
    {
      GtkWidget *box = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (choice->label),
                                     "margin-start", 9, "margin-top", 3, "margin-bottom", 3, NULL);

      g_ptr_array_add (self->boxes, box);
      g_signal_connect_swapped (box, "toggled", G_CALLBACK (toggled_cb), self);
      adw_expander_row_add_row (ADW_EXPANDER_ROW (self),
                                g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable",
                                              FALSE, "focusable", FALSE, NULL));
    }

  snail_choice_set_row_offer (self, (1U << self->boxes->len) - 1);
}

void
snail_choice_set_row_offer (SnailChoiceSetRow *self, guint offered)
{
  self->offered = offered;
  for (guint i = 0; i < self->boxes->len; i++)
    gtk_widget_set_visible (gtk_widget_get_parent (self->boxes->pdata[i]), (offered >> i & 1) != 0);
  show_count (self);
}

guint
snail_choice_set_row_get_set (SnailChoiceSetRow *self)
{
  return get_checked (self) & self->offered;
}
