#include "snail-note-row.h"

struct _SnailNoteRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (SnailNoteRow, snail_note_row, GTK_TYPE_LIST_BOX_ROW)

enum
{
  PROP_TEXT = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
snail_note_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_TEXT)
    snail_note_row_set_text (SNAIL_NOTE_ROW (object), g_value_get_string (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
snail_note_row_class_init (SnailNoteRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = snail_note_row_set_property;

  properties[PROP_TEXT] =
      g_param_spec_string ("text", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-note-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailNoteRow, label);
}

static void
snail_note_row_init (SnailNoteRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
snail_note_row_set_text (SnailNoteRow *self, const char *text)
{
  gtk_label_set_text (self->label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
}
