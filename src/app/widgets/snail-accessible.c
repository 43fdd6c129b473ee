#include "snail-accessible.h"

void
snail_set_accessible_label (gpointer widget, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

static gboolean
is_icon_button (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL;
}

static void
fix_button_name (GtkWidget *button)
{
  GtkWidget *owner = button;

  if (GTK_IS_BUTTON (button) && gtk_button_get_use_underline (GTK_BUTTON (button)) &&
      gtk_button_get_label (GTK_BUTTON (button)) != NULL)
    {
      gtk_accessible_reset_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL);
      return;
    }

  if (gtk_widget_get_tooltip_text (owner) == NULL)
    owner = gtk_widget_get_parent (button);
  if ((is_icon_button (owner) || GTK_IS_MENU_BUTTON (owner) || ADW_IS_SPLIT_BUTTON (owner)) &&
      gtk_widget_get_tooltip_text (owner) != NULL)
    snail_set_accessible_label (button, gtk_widget_get_tooltip_text (owner));
}

void
snail_fix_button_names (gpointer root)
{
  g_autoptr (GQueue) queue = g_queue_new ();

  for (GtkWidget *widget = root; widget != NULL; widget = g_queue_pop_head (queue))
    {
      if (GTK_IS_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget))
        fix_button_name (widget);

      for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        g_queue_push_tail (queue, child);
    }
}
