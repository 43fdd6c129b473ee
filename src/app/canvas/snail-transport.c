#include "snail-transport.h"

#include "snail-play-bar.h"
#include "snail-playback.h"

struct _SnailTransport
{
  AdwBin parent_instance;

  GtkLabel *sentence;
  GtkLabel *remark;
  SnailPlayBar *play_bar;

  SnailDocument *document;
  SnailCanvas *canvas;
};

G_DEFINE_FINAL_TYPE (SnailTransport, snail_transport, ADW_TYPE_BIN)

static void
document_changed_cb (SnailTransport *self)
{
  const SnailFigure *figure = snail_document_get_figure (self->document);
  g_auto (SnailNarration) narration = snail_figure_narrate (figure);
  /* A panel says it already. */
  const char *sentence = snail_figure_has_panel (figure) ? "" : narration.sentence;

  gtk_label_set_text (self->sentence, sentence);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->sentence), sentence);
  snail_play_bar_set_hides_step (self->play_bar, snail_canvas_hides_step (self->canvas));
}

static void
snail_transport_dispose (GObject *object)
{
  SnailTransport *self = SNAIL_TRANSPORT (object);

  g_clear_object (&self->document);

  g_clear_object (&self->canvas);

  G_OBJECT_CLASS (snail_transport_parent_class)->dispose (object);
}

static void
snail_transport_class_init (SnailTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snail_transport_dispose;

  g_type_ensure (SNAIL_TYPE_PLAY_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-transport.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailTransport, sentence);
  gtk_widget_class_bind_template_child (widget_class, SnailTransport, remark);
  gtk_widget_class_bind_template_child (widget_class, SnailTransport, play_bar);
}

static void
snail_transport_init (SnailTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
snail_transport_bind (SnailTransport *self,
                      SnailDocument *document,
                      SnailPlayer *player,
                      SnailCanvas *canvas)
{
  self->document = g_object_ref (document);
  snail_play_bar_bind (self->play_bar, player);
  self->canvas = g_object_ref (canvas);

  g_object_bind_property (canvas, "remark", self->remark, "label", G_BINDING_SYNC_CREATE);

  /* The canvas reports every change of the document, and what a presentation reveals too. */
  g_signal_connect_object (canvas, "view-changed", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);

  document_changed_cb (self);
}
