#include "snail-number-entry.h"

#include "snail-accessible.h"
#include "snail-parse.h"
#include "snail-toast.h"
#include "snail-widgets.h"

struct _SnailNumberEntry
{
  AdwBin parent_instance;

  GtkSpinButton *spin_button;
  gboolean was_refused;
};

G_DEFINE_FINAL_TYPE (SnailNumberEntry, snail_number_entry, ADW_TYPE_BIN)

static guint accepted_signal;

/* Left to itself, GtkSpinButton reads "3.7" as 37 and "abc" as its minimum. */
static int
input_cb (SnailNumberEntry *self, double *new_value)
{
  g_autoptr (GError) error = NULL;
  double min, max;
  gint64 value;

  gtk_spin_button_get_range (self->spin_button, &min, &max);

  if (snail_parse_grouped_integer (gtk_editable_get_text (GTK_EDITABLE (self->spin_button)),
                                   (gint64) min, (gint64) max, &value, &error))
    {
      *new_value = (double) value;
    }
  else
    {
      *new_value = gtk_spin_button_get_value (self->spin_button);
      snail_notify (GTK_WIDGET (self), error->message);
    }

  self->was_refused = error != NULL;
  return TRUE;
}

static void
activate_cb (SnailNumberEntry *self)
{
  if (!self->was_refused)
    g_signal_emit (self, accepted_signal, 0);
}

static gboolean
snail_number_entry_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SNAIL_NUMBER_ENTRY (widget)->spin_button));
}

static void
snail_number_entry_class_init (SnailNumberEntryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = snail_number_entry_grab_focus;

  /* Enter was pressed on a valid number. */
  accepted_signal = g_signal_new ("accepted", SNAIL_TYPE_NUMBER_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-number-entry.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailNumberEntry, spin_button);
  gtk_widget_class_bind_template_callback (widget_class, input_cb);
}

static void
snail_number_entry_init (SnailNumberEntry *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  snail_editable_bypass_input_method (GTK_EDITABLE (self->spin_button));
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->spin_button)),
                            "activate", G_CALLBACK (activate_cb), self);
}

void
snail_number_entry_bind (SnailNumberEntry *self, gpointer object, const char *property)
{
  GParamSpecInt *pspec =
      G_PARAM_SPEC_INT (g_object_class_find_property (G_OBJECT_GET_CLASS (object), property));

  gtk_spin_button_set_range (self->spin_button, pspec->minimum, pspec->maximum);
  g_object_bind_property (object, property, self->spin_button, "value",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
}

void
snail_number_entry_set_label (SnailNumberEntry *self, const char *label)
{
  snail_set_accessible_label (self->spin_button, label);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->spin_button), label);
}

void
snail_number_entry_start_typing (SnailNumberEntry *self, const char *text)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_editable_set_text (GTK_EDITABLE (self->spin_button), text);
  gtk_editable_set_position (GTK_EDITABLE (self->spin_button), -1);
}

void
snail_number_entry_commit_focused (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *spin_button =
      focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  if (spin_button != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (spin_button));
}
