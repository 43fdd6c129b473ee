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

static GtkWidget *
make_item (AdwComboRow *row, guint position, const char *label)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
  GtkWidget *swatch = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_WIDTH,
                                    "content-height", SWATCH_HEIGHT, "valign", GTK_ALIGN_CENTER,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  g_object_set_data (G_OBJECT (swatch), SWATCH_POSITION, GUINT_TO_POINTER (position));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch_cb, row, NULL);
  g_signal_connect_object (SNAIL_PALETTE_ROW (row)->document, "notify::palette",
                           G_CALLBACK (gtk_widget_queue_draw), swatch, G_CONNECT_SWAPPED);

  gtk_box_append (GTK_BOX (box), swatch);
  gtk_box_append (GTK_BOX (box), gtk_label_new (label));
  return box;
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

  self->document = g_object_ref (document);
  gtk_string_list_append (snail_combo_row_set_choices (row, snail_palettes), _ ("Own Colors"));
  snail_combo_row_set_item_func (row, make_item);
  g_object_bind_property_full (document, "palette", self, "selected",
                               G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE,
                               palette_to_position_cb, position_to_palette_cb, self, NULL);
}
