#include "snail-variable-table.h"

#include "snail-snapshot.h"

/* Variables with values up to this long stand in two columns, above the rest. */
#define MAX_SHORT_CHARACTERS 11

static gboolean
is_short (const SnailShownVariable *variable)
{
  return g_utf8_strlen (variable->name, -1) + g_utf8_strlen (variable->value, -1) <=
         MAX_SHORT_CHARACTERS;
}

static void
add_variable (GtkGrid *table, const SnailShownVariable *variable, int row, int column, int width)
{
  GtkWidget *name =
      g_object_new (GTK_TYPE_LABEL, "label", variable->name, "xalign", 0.0, "yalign", 0.0, NULL);
  GtkWidget *value =
      g_object_new (GTK_TYPE_LABEL, "label", variable->value, "xalign", 0.0, "yalign", 0.0, "wrap",
                    width > 1, "wrap-mode", PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (name, variable->has_changed ? "changed" : "dim-label");
  if (variable->has_changed)
    gtk_widget_add_css_class (value, "changed");

  gtk_grid_attach (table, name, column, row, 1, 1);
  gtk_grid_attach (table, value, column + 1, row, width, 1);
}

void
snail_fill_variable_table (GtkGrid *table, const GArray *variables)
{
  guint n_variables = variables != NULL ? variables->len : 0;
  GtkWidget *child;
  int n_short = 0, place = 0, height, row;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (table))) != NULL)
    gtk_grid_remove (table, child);

  for (guint i = 0; i < n_variables; i++)
    n_short += is_short (&g_array_index (variables, SnailShownVariable, i));

  height = row = (n_short + 1) / 2;
  for (guint i = 0; i < n_variables; i++)
    {
      const SnailShownVariable *variable = &g_array_index (variables, SnailShownVariable, i);

      if (!is_short (variable))
        add_variable (table, variable, row++, 0, 3);
      else if (place++ < height)
        add_variable (table, variable, place - 1, 0, 1);
      else
        add_variable (table, variable, place - 1 - height, 2, 1);
    }
}
