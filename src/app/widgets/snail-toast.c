#include "snail-toast.h"

#include <string.h>

#define MIN_SECONDS 2
#define OFFER_SECONDS 10
#define BYTES_READ_PER_SECOND 14

struct _SnailToast
{
  AdwBin parent_instance;

  GtkRevealer *revealer;
  GtkLabel *label;
  GtkButton *button;

  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (SnailToast, snail_toast, ADW_TYPE_BIN)

void
snail_notify (GtkWidget *widget, const char *message)
{
  gtk_widget_activate_action (widget, "win.notify", "s", message);
}

static void
dismiss (SnailToast *self)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  gtk_revealer_set_reveal_child (self->revealer, FALSE);
}

static gboolean
timeout_cb (gpointer user_data)
{
  GtkStateFlags in_use = GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUS_WITHIN;

  if ((gtk_widget_get_state_flags (user_data) & in_use) == 0)
    dismiss (user_data);

  return G_SOURCE_CONTINUE;
}

static void
show (SnailToast *self, const char *message, const char *action, guint seconds)
{
  gtk_label_set_text (self->label, message);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), action);
  gtk_widget_set_visible (GTK_WIDGET (self->button), action != NULL);
  gtk_revealer_set_reveal_child (self->revealer, TRUE);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  self->timeout_id = g_timeout_add_seconds (seconds, timeout_cb, self);
}

static void
snail_toast_dispose (GObject *object)
{
  g_clear_handle_id (&SNAIL_TOAST (object)->timeout_id, g_source_remove);

  G_OBJECT_CLASS (snail_toast_parent_class)->dispose (object);
}

static void
snail_toast_class_init (SnailToastClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snail_toast_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-toast.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailToast, revealer);
  gtk_widget_class_bind_template_child (widget_class, SnailToast, label);
  gtk_widget_class_bind_template_child (widget_class, SnailToast, button);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}

static void
snail_toast_init (SnailToast *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
snail_toast_show (SnailToast *self, const char *message)
{
  show (self, message, NULL, MIN_SECONDS + strlen (message) / BYTES_READ_PER_SECOND);
}

void
snail_toast_offer (SnailToast *self, const char *message, const char *label, const char *action)
{
  gtk_button_set_label (self->button, label);
  show (self, message, action, OFFER_SECONDS);
}

void
snail_toast_withdraw (SnailToast *self, const char *message)
{
  if (g_str_equal (gtk_label_get_text (self->label), message))
    dismiss (self);
}
