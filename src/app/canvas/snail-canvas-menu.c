/* The context menu of a cell. */

#include <glib/gi18n.h>

#include "snail-canvas-private.h"

static void
highlight_cb (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  SnailCanvas *self = user_data;

  snail_document_toggle_number (self->document, "highlights", self->menu_number);
}

static void
hide_number_cb (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  SnailCanvas *self = user_data;

  snail_document_toggle_number (self->document, "blank", self->menu_number);
}

static const GActionEntry actions[] = {
  { "highlight", highlight_cb, NULL, "false" },
  { "hide-number", hide_number_cb, NULL, "false" },
};

static void
set_checked (GActionMap *map, const char *name, gboolean checked)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)),
                             g_variant_new_boolean (checked));
}

static void
insert_actions (SnailCanvas *self)
{
  const SnailStyle *style = &snail_document_get_figure (self->document)->style;
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  GActionMap *map = G_ACTION_MAP (group);

  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
  set_checked (map, "highlight", snail_style_is_highlighted (style, self->menu_number));
  set_checked (map, "hide-number", snail_style_is_blank (style, self->menu_number));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "cell", G_ACTION_GROUP (group));
}

/* The title tells which cell is meant, as the keyboard points at none. */
static GMenuModel *
make_model (SnailCanvas *self, SnailCell cell)
{
  g_autofree char *place = snail_canvas_name_place (self, cell);
  g_autoptr (GMenu) section = g_menu_new ();
  GMenu *menu = g_menu_new ();

  g_menu_append (section, _ ("_Highlight"), "cell.highlight");
  g_menu_append (section, _ ("Hide _Number"), "cell.hide-number");
  g_menu_append_section (menu, place, G_MENU_MODEL (section));
  return G_MENU_MODEL (menu);
}

void
snail_canvas_open_menu (SnailCanvas *self, SnailPoint point)
{
  g_autoptr (GMenuModel) model = NULL;
  SnailCell cell;

  if (snail_presentation_get_active (self->presentation) ||
      !snail_canvas_find_cell (self, point, &cell) ||
      !snail_figure_read_cell (snail_document_get_figure (self->document), cell,
                               &self->menu_number))
    return;

  insert_actions (self);
  model = make_model (self, cell);

  g_clear_pointer (&self->menu, gtk_widget_unparent);
  self->menu = gtk_popover_menu_new_from_model (model);
  gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
  gtk_widget_set_halign (self->menu, GTK_ALIGN_START);
  gtk_popover_set_has_arrow (GTK_POPOVER (self->menu), FALSE);
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu),
                               &(GdkRectangle){ (int) point.x, (int) point.y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

/* The keyboard reaches a cell by finding its number, or by stepping to it. */
void
snail_canvas_open_current_menu (SnailCanvas *self)
{
  const SnailFigure *figure = snail_document_get_figure (self->document);
  gint64 found_step = self->found_step;
  gint64 step = found_step > 0 ? found_step : MAX (figure->step, 1);
  SnailView view;
  SnailLayout layout;
  SnailPoint center;

  if (snail_presentation_get_active (self->presentation))
    return;

  /* This brings the cell into view, and leaves the ring as it was. */
  snail_canvas_show_found (self, step);
  self->found_step = found_step;

  view = snail_canvas_get_view (self);
  layout = snail_layout_compute (figure, &view);
  center =
      snail_box_center (snail_layout_get_cell_box (&layout, snail_figure_get_cell (figure, step)));
  snail_canvas_open_menu (self, (SnailPoint){ center.x / view.density, center.y / view.density });
}
