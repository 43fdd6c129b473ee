/* Keys that entries and buttons need too. As accelerators they would be taken from those widgets.
 */

#include "snail-desktop.h"
#include "snail-keys.h"
#include "snail-window-private.h"

static GtkWidget *
get_focus (SnailWindow *self)
{
  return gtk_window_get_focus (GTK_WINDOW (self));
}

/* An entry needs its keys, and so does an open menu or drop-down. */
static gboolean
focus_needs_keys (SnailWindow *self)
{
  GtkWidget *focus = get_focus (self);

  return GTK_IS_EDITABLE (focus) || (focus != NULL && gtk_widget_get_mapped (focus) &&
                                     gtk_widget_get_native (focus) != GTK_NATIVE (self));
}

/* Space belongs to a control only if the keyboard has led there. */
static gboolean
focus_needs_space (SnailWindow *self)
{
  GtkWidget *focus = get_focus (self);

  return focus != NULL && !SNAIL_IS_CANVAS (focus) && !GTK_IS_RANGE (focus) &&
         !self->focus_came_by_pointer;
}

static gboolean
take_key (SnailWindow *self, guint key, GdkModifierType state)
{
  gboolean is_presenting = snail_presentation_get_active (self->presentation);
  const char digit[] = { snail_key_get_digit (key, state), '\0' };

  if (focus_needs_keys (self) || (key == GDK_KEY_space && focus_needs_space (self)))
    return FALSE;
  if (digit[0] == '\0')
    return snail_key_activate (key, state,
                               is_presenting ? SNAIL_KEYS_PRESENTING : SNAIL_KEYS_EDITING,
                               self->presentation, GTK_WIDGET (self));

  if (is_presenting)
    snail_presentation_type_size (self->presentation, digit[0]);
  else
    snail_number_entry_start_typing (self->rows_entry, digit);
  return TRUE;
}

/* Sees each event first, as lists and scrolled windows would take Home, End and the page keys. */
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

  return key != 0 && take_key (self, key, gdk_event_get_modifier_state (event));
}

/* An entry would swallow Ctrl+C even with nothing selected, just after N has been typed. */
static gboolean
copy_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  GtkWidget *focus = get_focus (SNAIL_WINDOW (widget));

  if (GTK_IS_EDITABLE (focus) &&
      gtk_editable_get_selection_bounds (GTK_EDITABLE (focus), NULL, NULL))
    return GDK_EVENT_PROPAGATE;

  gtk_widget_activate_action (widget, "win.copy", NULL);
  return GDK_EVENT_STOP;
}

/* An entry has its own history. A spin button's number belongs to the document's. */
static gboolean
travel (GtkWidget *window, const char *action)
{
  GtkWidget *focus = get_focus (SNAIL_WINDOW (window));

  if (GTK_IS_EDITABLE (focus) && gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) == NULL)
    return GDK_EVENT_PROPAGATE;

  snail_number_entry_commit_focused (GTK_WINDOW (window));
  gtk_widget_activate_action (window, action, NULL);
  return GDK_EVENT_STOP;
}

static gboolean
undo_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  return travel (widget, "win.undo");
}

static gboolean
redo_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  return travel (widget, "win.redo");
}

static gboolean
paste_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  return gtk_widget_activate_action (widget, "win.paste", NULL);
}

static gboolean
focus_canvas_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SNAIL_WINDOW (widget)->canvas));
}

static void
focus_changed_cb (SnailWindow *self)
{
  GtkWidget *focus = get_focus (self);
  GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  /* A menu that closes on a submenu gives the focus to its own first item, which gets no keys. */
  if (menu != NULL && !gtk_widget_get_visible (menu))
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));

  snail_desktop_set_typing (GTK_WINDOW (self), GTK_IS_EDITABLE (get_focus (self)));
}

/* A menu that has closed keeps the focus until the next frame, and a quick key would be lost. */
static GtkEventController *
add_controller (SnailWindow *self, GtkEventController *controller, GtkPropagationPhase phase)
{
  gtk_event_controller_set_propagation_phase (controller, phase);
  gtk_event_controller_set_propagation_limit (controller, GTK_LIMIT_NONE);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

static void
add_shortcut (GtkEventController *controller, const char *trigger, GtkShortcutFunc callback)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger),
                        gtk_callback_action_new (callback, NULL, NULL)));
}

void
snail_window_add_keys (SnailWindow *self)
{
  GtkEventController *events =
      add_controller (self, gtk_event_controller_legacy_new (), GTK_PHASE_CAPTURE);
  GtkEventController *before_focus =
      add_controller (self, gtk_shortcut_controller_new (), GTK_PHASE_CAPTURE);
  GtkEventController *after_focus =
      add_controller (self, gtk_shortcut_controller_new (), GTK_PHASE_BUBBLE);

  g_signal_connect_swapped (events, "event", G_CALLBACK (event_cb), self);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (focus_changed_cb), NULL);
  g_signal_connect (self, "realize", G_CALLBACK (focus_changed_cb), NULL);
  add_shortcut (before_focus, "<Control>c", copy_cb);
  add_shortcut (before_focus, "<Control>z", undo_cb);
  add_shortcut (before_focus, "<Control><Shift>z|<Control>y", redo_cb);
  add_shortcut (after_focus, "<Control>v|<Shift>Insert", paste_cb);
  add_shortcut (after_focus, "Escape", focus_canvas_cb);
}
