#include "snail-text-row.h"

#include "snail-widgets.h"

struct _SnailTextRow
{
  AdwEntryRow parent_instance;

  SnailDocument *document;
  const char *property;
  char *refusal;
  gboolean is_syncing;
};

G_DEFINE_FINAL_TYPE (SnailTextRow, snail_text_row, ADW_TYPE_ENTRY_ROW)

enum
{
  PROP_REFUSAL = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
set_refusal (SnailTextRow *self, const char *refusal)
{
  g_free (self->refusal);
  self->refusal = g_strdup (refusal);

  if (refusal != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (self), "error");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "error");

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  refusal != NULL ? refusal : "", -1);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REFUSAL]);
}

static void
typed_cb (SnailTextRow *self)
{
  g_autoptr (GError) error = NULL;

  if (self->is_syncing)
    return;

  self->is_syncing = TRUE;
  snail_document_set_text (self->document, self->property,
                           gtk_editable_get_text (GTK_EDITABLE (self)), &error);
  self->is_syncing = FALSE;

  set_refusal (self, error != NULL ? error->message : NULL);
}

static void
show_document_cb (SnailTextRow *self)
{
  g_autofree char *text = NULL;

  if (self->is_syncing)
    return;

  g_object_get (self->document, self->property, &text, NULL);
  self->is_syncing = TRUE;
  gtk_editable_set_text (GTK_EDITABLE (self), text);
  self->is_syncing = FALSE;

  set_refusal (self, NULL);
}

static void
snail_text_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_REFUSAL)
    g_value_set_string (value, SNAIL_TEXT_ROW (object)->refusal);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
snail_text_row_finalize (GObject *object)
{
  SnailTextRow *self = SNAIL_TEXT_ROW (object);

  g_clear_object (&self->document);
  g_free (self->refusal);

  G_OBJECT_CLASS (snail_text_row_parent_class)->finalize (object);
}

static void
snail_text_row_class_init (SnailTextRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = snail_text_row_get_property;
  object_class->finalize = snail_text_row_finalize;

  properties[PROP_REFUSAL] =
      g_param_spec_string ("refusal", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
snail_text_row_init (SnailTextRow *self)
{
}

void
snail_text_row_bind (SnailTextRow *self, SnailDocument *document, const char *property)
{
  g_autofree char *signal = g_strconcat ("notify::", property, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->document = g_object_ref (document);
  self->property = g_intern_string (property);

  if (adw_entry_row_get_input_purpose (ADW_ENTRY_ROW (self)) == GTK_INPUT_PURPOSE_NUMBER)
    snail_editable_bypass_input_method (GTK_EDITABLE (self));

  show_document_cb (self);
  g_signal_connect (self, "changed", G_CALLBACK (typed_cb), NULL);
  g_signal_connect_object (document, signal, G_CALLBACK (show_document_cb), self,
                           G_CONNECT_SWAPPED);

  /* An option that keeps its value gives no notice, yet refused text must go all the same. */
  g_signal_connect_object (document, "replaced", G_CALLBACK (show_document_cb), self,
                           G_CONNECT_SWAPPED);

  g_signal_connect_object (focus, "leave", G_CALLBACK (snail_document_end_change), document,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}
