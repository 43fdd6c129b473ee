#include "snail-palette-row.h"

#include <glib/gi18n.h>

#include "snail-widgets.h"

#define FIRST_OWN_COLORS "#003366,#ffcc00"
#define SWATCH_CELLS 5
#define SWATCH_WIDTH 50
#define SWATCH_HEIGHT 16
#define SWATCH_POSITION "snail-position"

struct _SnailPaletteRow
{
  AdwComboRow parent_instance;

  SnailDocument *document;
  char *own_colors; /* Kept while a named palette is tried. */
};

G_DEFINE_FINAL_TYPE (SnailPaletteRow, snail_palette_row, ADW_TYPE_COMBO_ROW)

/* Own colors come after the named palettes. */
static guint
get_own_position (SnailPaletteRow *self)
{
  return g_list_model_get_n_items (adw_combo_row_get_model (ADW_COMBO_ROW (self))) - 1;
}

static const char *
get_palette_text (SnailPaletteRow *self, guint position)
{
  return position < get_own_position (self) ? snail_palettes[position].name : self->own_colors;
}

static void
draw_swatch_cb (GtkDrawingArea *swatch, cairo_t *cr, int width, int height, gpointer user_data)
{
  guint position = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (swatch), SWATCH_POSITION));
  double cell_width = (double) width / SWATCH_CELLS;
  SnailPalette palette = { 0 };

  snail_palette_parse (&palette, get_palette_text (user_data, position), NULL);

  /* Without colors, it shows as the lines of a plain table. */
  snail_set_color (cr, SNAIL_BLACK);
  cairo_paint (cr);

  for (int i = 0; i < SWATCH_CELLS; i++)
    {
      if (palette.n_stops > 0)
        {
          snail_set_color (cr, snail_palette_sample (&palette, i / (SWATCH_CELLS - 1.0)));
          cairo_rectangle (cr, i * cell_width, 0, cell_width, height);
        }
      else
        {
          snail_set_color (cr, SNAIL_WHITE);
          cairo_rectangle (cr, i * cell_width + 1, 1, cell_width - (i < SWATCH_CELLS - 1 ? 1 : 2),
                           height - 2);
        }
      cairo_fill (cr);
    }
}

/* The row shows its choice in a list of one, so a list item's own position will not do. */
static guint
find_position (SnailPaletteRow *self, GtkListItem *list_item)
{
  GtkStringList *labels = GTK_STRING_LIST (adw_combo_row_get_model (ADW_COMBO_ROW (self)));
  const char *label = gtk_string_object_get_string (gtk_list_item_get_item (list_item));
  guint position = 0;

  while (!g_str_equal (gtk_string_list_get_string (labels, position), label))
    position++;

  return position;
}

static GtkWidget *
make_item (SnailPaletteRow *self, GtkListItem *list_item)
{
  const char *label = gtk_string_object_get_string (gtk_list_item_get_item (list_item));
  guint position = find_position (self, list_item);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
  GtkWidget *swatch = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_WIDTH,
                                    "content-height", SWATCH_HEIGHT, "valign", GTK_ALIGN_CENTER,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  g_object_set_data (G_OBJECT (swatch), SWATCH_POSITION, GUINT_TO_POINTER (position));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch_cb, self, NULL);
  g_signal_connect_object (self->document, "notify::palette", G_CALLBACK (gtk_widget_queue_draw),
                           swatch, G_CONNECT_SWAPPED);

  gtk_box_append (GTK_BOX (box), swatch);
  gtk_box_append (GTK_BOX (box), gtk_label_new (label));
  return box;
}

static void
bind_current_cb (SnailPaletteRow *self, GtkListItem *list_item)
{
  gtk_list_item_set_child (list_item, make_item (self, list_item));
}

static gboolean
selected_to_opacity_cb (GBinding *binding, const GValue *from, GValue *to, gpointer position)
{
  g_value_set_double (to, g_value_get_uint (from) == GPOINTER_TO_UINT (position));
  return TRUE;
}

static void
bind_listed_cb (SnailPaletteRow *self, GtkListItem *list_item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *check = g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  g_object_bind_property_full (self, "selected", check, "opacity", G_BINDING_SYNC_CREATE,
                               selected_to_opacity_cb, NULL,
                               GUINT_TO_POINTER (find_position (self, list_item)), NULL);
  gtk_box_append (GTK_BOX (box), make_item (self, list_item));
  gtk_box_append (GTK_BOX (box), check);
  gtk_list_item_set_child (list_item, box);
}

static gboolean
palette_to_position_cb (GBinding *binding, const GValue *from, GValue *to, gpointer user_data)
{
  SnailPaletteRow *self = user_data;
  int index = snail_choices_find (snail_palettes, g_value_get_string (from), NULL);

  if (index < 0)
    {
      g_free (self->own_colors);
      self->own_colors = g_value_dup_string (from);
    }

  g_value_set_uint (to, index >= 0 ? (guint) index : get_own_position (self));
  return TRUE;
}

static gboolean
position_to_palette_cb (GBinding *binding, const GValue *from, GValue *to, gpointer user_data)
{
  g_value_set_string (to, get_palette_text (user_data, g_value_get_uint (from)));
  return TRUE;
}

static void
snail_palette_row_finalize (GObject *object)
{
  SnailPaletteRow *self = SNAIL_PALETTE_ROW (object);

  g_clear_object (&self->document);
  g_free (self->own_colors);

  G_OBJECT_CLASS (snail_palette_row_parent_class)->finalize (object);
}

static void
snail_palette_row_class_init (SnailPaletteRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snail_palette_row_finalize;
}

static void
snail_palette_row_init (SnailPaletteRow *self)
{
  self->own_colors = g_strdup (FIRST_OWN_COLORS);
}

void
snail_palette_row_bind (SnailPaletteRow *self, SnailDocument *document)
{
  AdwComboRow *row = ADW_COMBO_ROW (self);
  g_autoptr (GtkListItemFactory) current = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkListItemFactory) listed = gtk_signal_list_item_factory_new ();

  self->document = g_object_ref (document);
  gtk_string_list_append (snail_combo_row_set_choices (row, snail_palettes), _ ("Own Colors"));

  g_signal_connect_swapped (current, "bind", G_CALLBACK (bind_current_cb), self);
  g_signal_connect_swapped (listed, "bind", G_CALLBACK (bind_listed_cb), self);
  adw_combo_row_set_factory (row, current);
  adw_combo_row_set_list_factory (row, listed);

  g_object_bind_property_full (document, "palette", self, "selected",
                               G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE,
                               palette_to_position_cb, position_to_palette_cb, self, NULL);
}
