#include "snail-variant-bar.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-narration.h"

struct _SnailVariantBar
{
  AdwBin parent_instance;

  GtkRevealer *revealer;
  GtkLabel *label;

  SnailDocument *document;
};

G_DEFINE_FINAL_TYPE (SnailVariantBar, snail_variant_bar, ADW_TYPE_BIN)

static void
document_changed_cb (SnailVariantBar *self)
{
  const SnailSpiral *spiral = &snail_document_get_figure (self->document)->spiral;
  g_autofree char *variant = snail_name_variant (spiral);
  /* Translators: %s is as in "Top Left, Clockwise, Inward". */
  g_autofree char *text = g_strdup_printf (
      _ ("Checking against the main window’s spiral: %s, from %" PRId64), variant, spiral->first);

  gtk_label_set_text (self->label, text);
  gtk_revealer_set_reveal_child (self->revealer, spiral->corner != SNAIL_CORNER_TOP_LEFT ||
                                                     spiral->counterclockwise || spiral->outward ||
                                                     spiral->first != 1);
}

static void
use_standard_cb (SnailVariantBar *self)
{
  g_object_set (self->document, "problem", SNAIL_PROBLEM_SWEA_1954, NULL);
}

static void
snail_variant_bar_dispose (GObject *object)
{
  g_clear_object (&SNAIL_VARIANT_BAR (object)->document);

  G_OBJECT_CLASS (snail_variant_bar_parent_class)->dispose (object);
}

static void
snail_variant_bar_class_init (SnailVariantBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snail_variant_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-variant-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailVariantBar, revealer);
  gtk_widget_class_bind_template_child (widget_class, SnailVariantBar, label);
  gtk_widget_class_bind_template_callback (widget_class, use_standard_cb);
}

static void
snail_variant_bar_init (SnailVariantBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
snail_variant_bar_bind (SnailVariantBar *self, SnailDocument *document)
{
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "notify", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  document_changed_cb (self);
}
