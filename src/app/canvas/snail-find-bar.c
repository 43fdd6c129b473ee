#include "snail-find-bar.h"

#include <glib/gi18n.h>

#include "snail-parse.h"
#include "snail-playback.h"
#include "snail-widgets.h"

struct _SnailFindBar
{
  AdwBin parent_instance;

  GtkSearchBar *search_bar;
  GtkEditable *entry;
  GtkLabel *result;

  SnailDocument *document;
  SnailCanvas *canvas;
  SnailProgramSpec searched;
};

G_DEFINE_FINAL_TYPE (SnailFindBar, snail_find_bar, ADW_TYPE_BIN)

/* Returns the step of the number that is typed, or 0, and says what was found. */
static gint64
look_up (SnailFindBar *self)
{
  const SnailFigure *figure = snail_document_get_figure (self->document);
  gint64 n_steps = MAX (snail_figure_count_steps (figure), 1);
  const char *text = gtk_editable_get_text (self->entry);
  g_autoptr (GError) error = NULL;
  g_autofree char *place = NULL;
  gint64 number, step;

  if (text[0] == '\0' ||
      !snail_parse_grouped_integer (text, snail_figure_number_of_step (figure, 1),
                                    snail_figure_number_of_step (figure, n_steps), &number, &error))
    {
      gtk_label_set_text (self->result, error != NULL ? error->message : "");
      return 0;
    }

  if (snail_canvas_hides_number (self->canvas, number))
    {
      gtk_label_set_text (self->result, _ ("This number is hidden"));
      return 0;
    }

  step = snail_figure_step_of_number (figure, number);
  place = snail_canvas_name_place (self->canvas, snail_figure_get_cell (figure, step));
  gtk_label_set_text (self->result, place);
  return step;
}

static void
search_cb (SnailFindBar *self)
{
  self->searched = snail_figure_get_requested_spec (snail_document_get_figure (self->document));
  snail_canvas_show_found (self->canvas, look_up (self));
}

static gboolean
has_moved_numbers (SnailFindBar *self)
{
  const SnailFigure *figure = snail_document_get_figure (self->document);

  return !snail_spiral_equal (&self->searched.spiral, &figure->spiral) ||
         self->searched.mistake != figure->style.mistake;
}

/* The view stays where it was left, unless the number may now be elsewhere, or hidden. */
static void
document_changed_cb (SnailFindBar *self)
{
  if (!gtk_search_bar_get_search_mode (self->search_bar))
    return;

  if (has_moved_numbers (self) || look_up (self) == 0)
    search_cb (self);
}

static void
close_cb (SnailFindBar *self)
{
  snail_find_bar_set_open (self, FALSE);
}

static void
mode_changed_cb (SnailFindBar *self)
{
  if (!gtk_search_bar_get_search_mode (self->search_bar))
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
snail_find_bar_dispose (GObject *object)
{
  SnailFindBar *self = SNAIL_FIND_BAR (object);

  g_clear_object (&self->document);
  g_clear_object (&self->canvas);

  G_OBJECT_CLASS (snail_find_bar_parent_class)->dispose (object);
}

static void
snail_find_bar_class_init (SnailFindBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snail_find_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-find-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailFindBar, search_bar);
  gtk_widget_class_bind_template_child (widget_class, SnailFindBar, entry);
  gtk_widget_class_bind_template_child (widget_class, SnailFindBar, result);
  gtk_widget_class_bind_template_callback (widget_class, search_cb);
  gtk_widget_class_bind_template_callback (widget_class, close_cb);
  gtk_widget_class_bind_template_callback (widget_class, mode_changed_cb);
}

static void
snail_find_bar_init (SnailFindBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_search_bar_connect_entry (self->search_bar, self->entry);
  snail_editable_bypass_input_method (self->entry);
}

void
snail_find_bar_bind (SnailFindBar *self, SnailDocument *document, SnailCanvas *canvas)
{
  self->document = g_object_ref (document);
  self->canvas = g_object_ref (canvas);
  g_signal_connect_object (document, "notify", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

void
snail_find_bar_set_open (SnailFindBar *self, gboolean open)
{
  gtk_search_bar_set_search_mode (self->search_bar, open);

  if (open)
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->entry));
      gtk_editable_select_region (self->entry, 0, -1);
    }
}
