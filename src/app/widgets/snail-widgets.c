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

typedef struct
{
  AdwComboRow *row;
  SnailItemFunc *func;
} ItemMaker;

/* The row shows its choice in a list of one, so a list item's own position will not do. */
static guint
find_position (AdwComboRow *row, GtkListItem *list_item)
{
  GtkStringList *labels = GTK_STRING_LIST (adw_combo_row_get_model (row));
  const char *label = gtk_string_object_get_string (gtk_list_item_get_item (list_item));
  guint position = 0;

  while (!g_str_equal (gtk_string_list_get_string (labels, position), label))
    position++;

  return position;
}

static GtkWidget *
make_item (const ItemMaker *maker, GtkListItem *list_item)
{
  return maker->func (maker->row, find_position (maker->row, list_item),
                      gtk_string_object_get_string (gtk_list_item_get_item (list_item)));
}

static void
bind_current_cb (const ItemMaker *maker, GtkListItem *list_item)
{
  gtk_list_item_set_child (list_item, make_item (maker, list_item));
}

static gboolean
selected_to_opacity_cb (GBinding *binding, const GValue *from, GValue *to, gpointer position)
{
  g_value_set_double (to, g_value_get_uint (from) == GPOINTER_TO_UINT (position));
  return TRUE;
}

static void
bind_listed_cb (const ItemMaker *maker, GtkListItem *list_item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *check = g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  g_object_bind_property_full (maker->row, "selected", check, "opacity", G_BINDING_SYNC_CREATE,
                               selected_to_opacity_cb, NULL,
                               GUINT_TO_POINTER (find_position (maker->row, list_item)), NULL);
  gtk_box_append (GTK_BOX (box), make_item (maker, list_item));
  gtk_box_append (GTK_BOX (box), check);
  gtk_list_item_set_child (list_item, box);
}

static GtkListItemFactory *
make_factory (const ItemMaker *maker, GCallback bind)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  ItemMaker *copy = g_memdup2 (maker, sizeof *maker);

  g_object_set_data_full (G_OBJECT (factory), "snail-item-maker", copy, g_free);
  g_signal_connect_swapped (factory, "bind", bind, copy);
  return factory;
}

void
snail_combo_row_set_item_func (AdwComboRow *row, SnailItemFunc *func)
{
  const ItemMaker maker = { row, func };
  g_autoptr (GtkListItemFactory) current = make_factory (&maker, G_CALLBACK (bind_current_cb));
  g_autoptr (GtkListItemFactory) listed = make_factory (&maker, G_CALLBACK (bind_listed_cb));

  adw_combo_row_set_factory (row, current);
  adw_combo_row_set_list_factory (row, listed);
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
