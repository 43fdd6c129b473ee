#include "snail-sidebar.h"

#include <glib/gi18n.h>

#include "snail-narration.h"
#include "snail-note-row.h"
#include "snail-number-entry.h"
#include "snail-palette-row.h"
#include "snail-playback.h"
#include "snail-problem-row.h"
#include "snail-text-row.h"
#include "snail-widgets.h"

#define BOTH_WAYS (G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE)

struct _SnailSidebar
{
  AdwBin parent_instance;

  AdwComboRow *problem;
  AdwExpanderRow *variant_row;
  SnailNoteRow *method_note;
  SnailNoteRow *code_note;
  SnailPaletteRow *palette_row;

  SnailDocument *document;
};

G_DEFINE_FINAL_TYPE (SnailSidebar, snail_sidebar, ADW_TYPE_BIN)

/* Each of these controls has the name of its property as its ID in the template. */
static const struct
{
  const char *property;
  const SnailChoice *choices; /* Unless the template lists them. */
} controls[] = {
  { "rows" },
  { "square" },
  { "corner", snail_corners },
  { "counterclockwise" },
  { "outward" },
  { "first" },
  { "index-base" },
  { "explain", snail_methods },
  { "code", snail_languages },
  { "names", snail_names },
  { "mistake", snail_mistakes },
  { "palette" },
  { "color-by", snail_color_bys },
  { "numbers" },
  { "arrows" },
  { "indices" },
  { "legend" },
  { "title" },
  { "highlights" },
  { "blank" },
  { "background", snail_backgrounds },
  { "ink", snail_inks },
  { "canvas" },
};

static gpointer
get_control (SnailSidebar *self, const char *property)
{
  return gtk_widget_get_template_child (GTK_WIDGET (self), SNAIL_TYPE_SIDEBAR, property);
}

/* A switch or a spin button is only a part of its row. */
static GtkWidget *
get_row (SnailSidebar *self, const char *property)
{
  return gtk_widget_get_ancestor (get_control (self, property), GTK_TYPE_LIST_BOX_ROW);
}

static char *
make_method_note (const SnailProgramSpec *shown, SnailMethod requested)
{
  if (snail_mistake_get_method (shown->mistake) != SNAIL_METHOD_NONE)
    return g_strdup_printf (_ ("The mistake decides the method: %s"),
                            _ (snail_methods[shown->method].label));
  if (requested != SNAIL_METHOD_NONE && requested != shown->method)
    return g_strdup (_ ("An outward spiral never runs into anything, so run lengths explain it."));

  return NULL;
}

/* What the program that is shown leaves no choice about. */
static void
follow_program (SnailSidebar *self, const SnailFigure *figure)
{
  g_autoptr (SnailSimulation) simulation = snail_figure_ref_simulation (figure);
  const SnailProgramSpec *shown = snail_simulation_get_spec (simulation);
  g_autofree char *method_note = make_method_note (shown, figure->style.explain);
  gboolean has_code = shown->language != SNAIL_LANGUAGE_NONE;
  gboolean has_vectors =
      shown->method == SNAIL_METHOD_LOOK_AHEAD && figure->style.explain != SNAIL_METHOD_NONE;
  g_autoptr (GError) error = NULL;

  snail_note_row_set_text (self->method_note, method_note);
  snail_note_row_set_text (self->code_note,
                           snail_figure_check_code (figure, &error) ? NULL : error->message);

  gtk_widget_set_sensitive (get_row (self, "explain"), snail_figure_can_choose_method (figure));
  gtk_widget_set_sensitive (get_row (self, "names"), has_code || has_vectors);
  gtk_widget_set_sensitive (get_row (self, "index-base"), !has_code);
}

static void
document_changed_cb (SnailSidebar *self)
{
  const SnailFigure *figure = snail_document_get_figure (self->document);
  const SnailStyle *style = &figure->style;
  g_autofree char *variant = snail_name_variant (&figure->spiral);
  g_autofree char *palette = NULL;

  adw_expander_row_set_subtitle (self->variant_row, variant);
  follow_program (self, figure);

  g_object_get (self->document, "palette", &palette, NULL);
  gtk_widget_set_visible (get_row (self, "palette"),
                          snail_choices_find (snail_palettes, palette, NULL) < 0);

  gtk_widget_set_sensitive (get_row (self, "color-by"),
                            style->palette.n_stops > 0 && !snail_figure_shows_mistake (figure));
  gtk_widget_set_sensitive (get_row (self, "legend"), style->palette.n_stops > 0);
  gtk_widget_set_sensitive (get_row (self, "ink"),
                            style->background == SNAIL_BACKGROUND_TRANSPARENT);
}

static void
snail_sidebar_dispose (GObject *object)
{
  g_clear_object (&SNAIL_SIDEBAR (object)->document);

  G_OBJECT_CLASS (snail_sidebar_parent_class)->dispose (object);
}

static void
snail_sidebar_class_init (SnailSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snail_sidebar_dispose;

  g_type_ensure (SNAIL_TYPE_NOTE_ROW);
  g_type_ensure (SNAIL_TYPE_NUMBER_ENTRY);
  g_type_ensure (SNAIL_TYPE_PALETTE_ROW);
  g_type_ensure (SNAIL_TYPE_TEXT_ROW);

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailSidebar, problem);
  gtk_widget_class_bind_template_child (widget_class, SnailSidebar, variant_row);
  gtk_widget_class_bind_template_child (widget_class, SnailSidebar, method_note);
  gtk_widget_class_bind_template_child (widget_class, SnailSidebar, code_note);
  gtk_widget_class_bind_template_child (widget_class, SnailSidebar, palette_row);

  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    gtk_widget_class_bind_template_child_full (widget_class, controls[i].property, FALSE, 0);
}

static void
snail_sidebar_init (SnailSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
snail_sidebar_set_document (SnailSidebar *self, SnailDocument *document)
{
  self->document = g_object_ref (document);

  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    {
      const char *property = controls[i].property;
      GObject *control = get_control (self, property);

      if (controls[i].choices != NULL)
        snail_combo_row_set_choices (ADW_COMBO_ROW (control), controls[i].choices);

      if (SNAIL_IS_TEXT_ROW (control))
        {
          snail_text_row_bind (SNAIL_TEXT_ROW (control), document, property);
        }
      else if (SNAIL_IS_NUMBER_ENTRY (control))
        {
          snail_number_entry_bind (SNAIL_NUMBER_ENTRY (control), document, property);
          snail_number_entry_set_label (
              SNAIL_NUMBER_ENTRY (control),
              adw_preferences_row_get_title (ADW_PREFERENCES_ROW (get_row (self, property))));
        }
      else
        {
          g_object_bind_property (document, property, control,
                                  GTK_IS_SWITCH (control) ? "active" : "selected", BOTH_WAYS);
        }
    }

  snail_problem_row_bind (self->problem, document);
  snail_palette_row_bind (self->palette_row, document);
  g_signal_connect_object (document, "notify", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  document_changed_cb (self);
}

void
snail_sidebar_set_shows_size (SnailSidebar *self, gboolean shows_size)
{
  gtk_widget_set_visible (get_row (self, "rows"), shows_size);
}
