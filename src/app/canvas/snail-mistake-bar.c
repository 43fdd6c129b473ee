#include "snail-mistake-bar.h"

#include <glib/gi18n.h>

#include "snail-playback.h"

struct _SnailMistakeBar
{
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *detail;

  SnailDocument *document;
  SnailPresentation *presentation;
};

G_DEFINE_FINAL_TYPE (SnailMistakeBar, snail_mistake_bar, ADW_TYPE_BIN)

static void
set_words (SnailMistakeBar *self, const char *title, const char *detail)
{
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->detail, detail != NULL ? detail : "");
  gtk_widget_set_visible (GTK_WIDGET (self->detail), detail != NULL);
}

static void
update_cb (SnailMistakeBar *self)
{
  const SnailFigure *figure = snail_document_get_figure (self->document);
  g_autoptr (SnailSimulation) simulation = snail_figure_ref_simulation (figure);
  g_autoptr (GError) error = NULL;

  if (snail_figure_check_mistake (figure, &error))
    set_words (self, _ ("This figure shows a mistake"),
               snail_simulation_get_harmless_note (simulation));
  else
    set_words (self, _ ("The mistake is not shown"), error->message);

  /* An audience has the picture, which names the mistake that it shows. */
  gtk_widget_set_visible (
      GTK_WIDGET (self),
      figure->style.mistake != SNAIL_MISTAKE_NONE &&
          !snail_presentation_get_blank (self->presentation) &&
          (error != NULL || !snail_presentation_get_active (self->presentation)));
}

static void
remove_cb (SnailMistakeBar *self)
{
  g_object_set (self->document, "mistake", SNAIL_MISTAKE_NONE, NULL);
}

static void
snail_mistake_bar_dispose (GObject *object)
{
  SnailMistakeBar *self = SNAIL_MISTAKE_BAR (object);

  g_clear_object (&self->document);
  g_clear_object (&self->presentation);

  G_OBJECT_CLASS (snail_mistake_bar_parent_class)->dispose (object);
}

static void
snail_mistake_bar_class_init (SnailMistakeBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snail_mistake_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-mistake-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailMistakeBar, title);
  gtk_widget_class_bind_template_child (widget_class, SnailMistakeBar, detail);
  gtk_widget_class_bind_template_callback (widget_class, remove_cb);
}

static void
snail_mistake_bar_init (SnailMistakeBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
snail_mistake_bar_bind (SnailMistakeBar *self,
                        SnailDocument *document,
                        SnailPresentation *presentation)
{
  self->document = g_object_ref (document);
  self->presentation = g_object_ref (presentation);

  g_signal_connect_object (document, "notify", G_CALLBACK (update_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (presentation, "notify", G_CALLBACK (update_cb), self, G_CONNECT_SWAPPED);
  update_cb (self);
}
