/* Keys that entries and buttons need too. As accelerators they would be taken from those widgets.
 */

#include "snail-window-private.h"

typedef struct
{
  guint key;
  const char *action;
  const char *presenting_action; /* A clicker sends Page Up and Page Down, or the arrows. */
} Key;

static const Key keys[] = {
  { GDK_KEY_space, "win.play", "win.step-forward" },
  { GDK_KEY_p, "win.play", "win.play" },
  { GDK_KEY_Left, "win.step-back", "win.step-back" },
  { GDK_KEY_Right, "win.step-forward", "win.step-forward" },
  { GDK_KEY_Up, NULL, "win.step-back" },
  { GDK_KEY_Down, NULL, "win.step-forward" },
  { GDK_KEY_Page_Up, "win.previous-turn", "win.step-back" },
  { GDK_KEY_Page_Down, "win.next-turn", "win.step-forward" },
  { GDK_KEY_bracketleft, "win.previous-turn", "win.previous-turn" },
  { GDK_KEY_bracketright, "win.next-turn", "win.next-turn" },
  { GDK_KEY_Home, "win.first-step", "win.first-step" },
  { GDK_KEY_End, "win.last-step", "win.last-step" },
  { GDK_KEY_Escape, NULL, "win.present" },
};

static gboolean
is_typing (SnailWindow *self)
{
  return GTK_IS_EDITABLE (gtk_window_get_focus (GTK_WINDOW (self)));
}

/* Space belongs to a control only if the keyboard has led there. */
static gboolean
can_take_space (SnailWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  return focus == NULL || SNAIL_IS_CANVAS (focus) || GTK_IS_RANGE (focus) ||
         (self->focus_came_by_pointer && gtk_widget_get_native (focus) == GTK_NATIVE (self));
}

static gboolean
key_pressed_cb (SnailWindow *self, guint key, guint code, GdkModifierType state)
{
  const char digit[] = { (char) MIN (gdk_keyval_to_unicode (key), G_MAXINT8), '\0' };

  if (key == GDK_KEY_Escape && !self->presenting)
    return gtk_widget_grab_focus (GTK_WIDGET (self->canvas));

  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0 || is_typing (self))
    return GDK_EVENT_PROPAGATE;

  if (g_ascii_isdigit (digit[0]) && !self->presenting)
    {
      snail_number_entry_start_typing (self->rows_entry, digit);
      return GDK_EVENT_STOP;
    }

  if ((state & GDK_SHIFT_MASK) != 0 || (key == GDK_KEY_space && !can_take_space (self)))
    return GDK_EVENT_PROPAGATE;

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      const char *action = self->presenting ? keys[i].presenting_action : keys[i].action;

      if (keys[i].key == key && action != NULL)
        {
          gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
          return GDK_EVENT_STOP;
        }
    }

  return GDK_EVENT_PROPAGATE;
}

/* Sees each event before the widget that it is for. */
static gboolean
event_cb (SnailWindow *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  guint key = type == GDK_KEY_PRESS ? gdk_key_event_get_keyval (event) : 0;

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    self->focus_came_by_pointer = TRUE;
  else if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab || key == GDK_KEY_Up ||
           key == GDK_KEY_Down)
    self->focus_came_by_pointer = FALSE;

  return key == GDK_KEY_space &&
         key_pressed_cb (self, key, 0, gdk_event_get_modifier_state (event));
}

/* An entry would swallow Ctrl+C even with nothing selected, just after N has been typed. */
static gboolean
copy_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (widget));

  if (GTK_IS_EDITABLE (focus) &&
      gtk_editable_get_selection_bounds (GTK_EDITABLE (focus), NULL, NULL))
    return GDK_EVENT_PROPAGATE;

  gtk_widget_activate_action (widget, "win.copy", NULL);
  return GDK_EVENT_STOP;
}

static void
add_key_controller (SnailWindow *self, GtkWidget *widget)
{
  GtkEventController *controller = gtk_event_controller_key_new ();

  g_signal_connect_swapped (controller, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (widget, controller);
}

void
snail_window_add_keys (SnailWindow *self)
{
  GtkEventController *copy = gtk_shortcut_controller_new ();
  GtkEventController *events = gtk_event_controller_legacy_new ();

  g_signal_connect_swapped (events, "event", G_CALLBACK (event_cb), self);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), events);

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (copy),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_c, GDK_CONTROL_MASK),
                        gtk_callback_action_new (copy_cb, NULL, NULL)));
  gtk_event_controller_set_propagation_phase (copy, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), copy);

  /* The canvas has its own, or its scrolled window would take Home, End and the page keys. */
  add_key_controller (self, GTK_WIDGET (self));
  add_key_controller (self, GTK_WIDGET (self->canvas));
}
