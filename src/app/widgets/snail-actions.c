#include "snail-actions.h"

void
snail_enable_action (gpointer window, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (window, name)),
                               enabled);
}

static void
remove_action_cb (GActionMap *window, GAction *action)
{
  g_action_map_remove_action (window, g_action_get_name (action));
}

void
snail_add_property_action (gpointer window, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (window, G_ACTION (action));

  /* GTK 4.8 never frees the actions of a window that was shown, and this one holds @object. */
  g_signal_connect (window, "destroy", G_CALLBACK (remove_action_cb), action);
}
