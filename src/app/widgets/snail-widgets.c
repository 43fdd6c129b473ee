#include "snail-widgets.h"

#include <glib/gi18n.h>

GtkStringList *
snail_combo_row_set_choices (AdwComboRow *row, const SnailChoice *choices)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  for (const SnailChoice *choice = choices; choice->name != NULL; choice++)
    gtk_string_list_append (labels, _ (choice->label));

  adw_combo_row_set_model (row, G_LIST_MODEL (labels));
  return GTK_STRING_LIST (adw_combo_row_get_model (row));
}

void
snail_status_page_set_text (AdwStatusPage *page, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text != NULL ? text : "", -1);

  adw_status_page_set_description (page, markup);
}

void
snail_editable_bypass_input_method (GtkEditable *editable)
{
  g_object_set (gtk_editable_get_delegate (editable), "im-module", "gtk-im-context-simple", NULL);
}
