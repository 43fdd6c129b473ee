/* The actions that scripts call over D-Bus, their keys, and the menus that offer them. */

#include "helpers.h"
#include "window-driver.h"

/* As released. None of these may change. */
static const struct
{
  const char *name;
  const char *parameter;
  const char *state;
} released[] = {
  { "check-answer" },
  { "copy" },
  { "copy-as", "s" },
  { "edit-size" },
  { "export", "s" },
  { "export-steps" },
  { "find" },
  { "first-step" },
  { "last-step" },
  { "next-turn" },
  { "notify", "s" },
  { "play", NULL, "b" },
  { "present" },
  { "previous-turn" },
  { "reset" },
  { "show-help-overlay" },
  { "show-sidebar", NULL, "b" },
  { "show-step", "x" },
  { "speed", "d", "d" },
  { "step-back" },
  { "step-forward" },
  { "undo-reset" },
  { "zoom-fit" },
  { "zoom-in" },
  { "zoom-out" },
};

static const struct
{
  const char *key;
  const char *action;
} released_keys[] = {
  { "<Control>q", "app.quit" },         { "<Control>w", "window.close" },
  { "<Control>s", "win.export::png" },  { "<Control><Shift>s", "win.export-steps" },
  { "<Control>k", "win.check-answer" }, { "<Control>l", "win.edit-size" },
  { "<Control>f", "win.find" },         { "<Control>plus", "win.zoom-in" },
  { "<Control>minus", "win.zoom-out" }, { "<Control>0", "win.zoom-fit" },
  { "F9", "win.show-sidebar" },         { "F11", "win.present" },
};

static void
assert_type (const GVariantType *type, const char *expected)
{
  g_autofree char *text = type != NULL ? g_variant_type_dup_string (type) : NULL;

  g_assert_cmpstr (text, ==, expected);
}

static gpointer
reach_over_bus (const char *path_suffix, const char *action)
{
  GApplication *application = g_application_get_default ();
  g_autofree char *path =
      g_strconcat (g_application_get_dbus_object_path (application), path_suffix, NULL);
  GActionGroup *group = G_ACTION_GROUP (
      g_dbus_action_group_get (g_application_get_dbus_connection (application),
                               g_application_get_application_id (application), path));

  wait_until (g_action_group_has_action (group, action));
  return group;
}

/* Windows has no D-Bus. */
static void
test_released (void)
{
  SnailWindow *window = start ();
  g_autofree char *path = g_strdup_printf (
      "/window/%u", gtk_application_window_get_id (GTK_APPLICATION_WINDOW (window)));
  g_autoptr (GObject) app = reach_over_bus ("", "quit");
  g_autoptr (GObject) remote = reach_over_bus (path, "copy");
  GActionGroup *win = G_ACTION_GROUP (remote);

  g_assert_true (g_action_group_has_action (G_ACTION_GROUP (app), "about"));
  for (gsize i = 0; i < G_N_ELEMENTS (released); i++)
    {
      const GVariantType *parameter, *state;
      g_autoptr (GVariant) value = NULL;

      g_assert_true (g_action_group_query_action (win, released[i].name, NULL, &parameter, &state,
                                                  NULL, &value));
      assert_type (parameter, released[i].parameter);
      assert_type (state, released[i].state);
    }

  g_action_group_activate_action (win, "show-step", g_variant_new_int64 (7));
  wait_until (get_figure (window)->step == 7);
  finish (window);
}

static void
test_released_keys (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (released_keys); i++)
    {
      g_auto (GStrv) actions = gtk_application_get_actions_for_accel (
          GTK_APPLICATION (g_application_get_default ()), released_keys[i].key);

      g_assert_cmpstr (actions[0], ==, released_keys[i].action);
    }
}

/* Adds every command of @menu, each as a detailed action name, and fails on one that is there. */
static void
collect_commands (GMenuModel *menu, GHashTable *commands)
{
  g_autoptr (GPtrArray) menus = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (menus, g_object_ref (menu));
  for (guint next = 0; next < menus->len; next++)
    for (int i = 0; i < g_menu_model_get_n_items (menus->pdata[next]); i++)
      {
        g_autoptr (GMenuItem) item = g_menu_item_new_from_model (menus->pdata[next], i);
        g_autoptr (GMenuLinkIter) links = g_menu_model_iterate_item_links (menus->pdata[next], i);
        g_autoptr (GVariant) target = g_menu_item_get_attribute_value (item, "target", NULL);
        g_autofree char *action = NULL;

        if (g_menu_link_iter_next (links))
          g_ptr_array_add (menus, g_menu_link_iter_get_value (links));
        else if (g_menu_item_get_attribute (item, "action", "s", &action))
          g_assert_true (
              g_hash_table_add (commands, g_action_print_detailed_name (action, target)));
      }
}

static void
test_menus (SnailWindow *window)
{
  g_autoptr (GHashTable) commands = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GQueue) queue = g_queue_new ();

  for (GtkWidget *widget = GTK_WIDGET (window); widget != NULL; widget = g_queue_pop_head (queue))
    {
      if (GTK_IS_MENU_BUTTON (widget))
        collect_commands (gtk_menu_button_get_menu_model (GTK_MENU_BUTTON (widget)), commands);

      for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        g_queue_push_tail (queue, child);
    }

  g_assert_true (g_hash_table_contains (commands, "win.export::latex"));
  g_assert_true (g_hash_table_contains (commands, "win.export-steps"));
  g_assert_true (g_hash_table_contains (commands, "win.copy-as::aligned"));
  g_assert_true (g_hash_table_contains (commands, "win.copy-as::plain"));
  g_assert_true (g_hash_table_contains (commands, "app.quit"));
  g_assert_cmpint (g_menu_model_get_n_items (G_MENU_MODEL (window->text_formats)), ==, 7);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_unix_test ("/actions/released", test_released);
  g_test_add_func ("/actions/released-keys", test_released_keys);
  add_window_test ("/actions/menus", test_menus);

  return run_window_tests ();
}
