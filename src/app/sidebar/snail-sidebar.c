#include "snail-sidebar.h"

#include <glib/gi18n.h>

#include "snail-number-entry.h"
#include "snail-text-row.h"
#include "snail-widgets.h"

#define FIRST_OWN_COLORS "#003366,#ffcc00"
#define BOTH_WAYS (G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE)

struct _SnailSidebar
{
  AdwBin parent_instance;

  AdwComboRow *palette_choice;
};

G_DEFINE_FINAL_TYPE (SnailSidebar, snail_sidebar, ADW_TYPE_BIN)

/* Each of these controls has the name of its property as its ID in the template. */
static const struct
{
  const char *property;
  const SnailChoice *choices; /* Unless the template lists them. */
} controls[] = {
  { "square" },
  { "corner", snail_corners },
  { "counterclockwise" },
  { "outward" },
  { "first" },
  { "index-base" },
  { "explain", snail_methods },
  { "palette" },
  { "color-by", snail_color_bys },
  { "numbers" },
  { "arrows" },
  { "indices" },
  { "legend" },
  { "title" },
  { "highlights" },
  { "background", snail_backgrounds },
  { "canvas" },
};

/* Own colors come after the named palettes. */
static guint
get_own_colors_position (SnailSidebar *self)
{
  return g_list_model_get_n_items (adw_combo_row_get_model (self->palette_choice)) - 1;
}

static gboolean
palette_to_position_cb (GBinding *binding, const GValue *from, GValue *to, gpointer user_data)
{
  int index = snail_choices_find (snail_palettes, g_value_get_string (from), NULL);

  g_value_set_uint (to, index >= 0 ? (guint) index : get_own_colors_position (user_data));
  return TRUE;
}

static gboolean
position_to_palette_cb (GBinding *binding, const GValue *from, GValue *to, gpointer user_data)
{
  guint position = g_value_get_uint (from);

  g_value_set_string (to, position < get_own_colors_position (user_data)
                              ? snail_palettes[position].name
                              : FIRST_OWN_COLORS);
  return TRUE;
}

static gboolean
is_own_colors_cb (SnailSidebar *self, guint position)
{
  return position != GTK_INVALID_LIST_POSITION && snail_palettes[position].name == NULL;
}

static gboolean
is_set_cb (SnailSidebar *self, const char *text)
{
  return text != NULL;
}

static gboolean
is_look_ahead_moot_cb (SnailSidebar *self, guint outward, guint explain)
{
  return outward == TRUE && explain == SNAIL_METHOD_LOOK_AHEAD;
}

static void
snail_sidebar_class_init (SnailSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SNAIL_TYPE_NUMBER_ENTRY);
  g_type_ensure (SNAIL_TYPE_TEXT_ROW);

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailSidebar, palette_choice);
  gtk_widget_class_bind_template_callback (widget_class, is_own_colors_cb);
  gtk_widget_class_bind_template_callback (widget_class, is_set_cb);
  gtk_widget_class_bind_template_callback (widget_class, is_look_ahead_moot_cb);

  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    gtk_widget_class_bind_template_child_full (widget_class, controls[i].property, FALSE, 0);
}

static void
snail_sidebar_init (SnailSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_string_list_append (snail_combo_row_set_choices (self->palette_choice, snail_palettes),
                          _ ("Own Colors"));
}

void
snail_sidebar_set_document (SnailSidebar *self, SnailDocument *document)
{
  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    {
      const char *property = controls[i].property;
      GObject *control =
          gtk_widget_get_template_child (GTK_WIDGET (self), SNAIL_TYPE_SIDEBAR, property);

      if (controls[i].choices != NULL)
        snail_combo_row_set_choices (ADW_COMBO_ROW (control), controls[i].choices);

      if (SNAIL_IS_TEXT_ROW (control))
        {
          snail_text_row_bind (SNAIL_TEXT_ROW (control), document, property);
        }
      else if (SNAIL_IS_NUMBER_ENTRY (control))
        {
          snail_number_entry_bind (SNAIL_NUMBER_ENTRY (control), document, property);
          snail_number_entry_set_label (SNAIL_NUMBER_ENTRY (control), _ ("First Number"));
        }
      else
        {
          g_object_bind_property (document, property, control,
                                  GTK_IS_SWITCH (control) ? "active" : "selected", BOTH_WAYS);
        }
    }

  g_object_bind_property_full (document, "palette", self->palette_choice, "selected", BOTH_WAYS,
                               palette_to_position_cb, position_to_palette_cb, self, NULL);
}
