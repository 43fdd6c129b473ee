/* What the canvas says of the figure, in the status line and to screen readers. */

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-canvas-private.h"
#include "snail-painter.h"
#include "snail-playback.h"

gboolean
snail_canvas_hides_number (SnailCanvas *self, gint64 number)
{
  SnailStyle style = snail_presentation_peek_figure (self->presentation).style;

  return snail_style_is_blank (&style, number) ||
         (!style.numbers && !snail_style_is_highlighted (&style, number));
}

gboolean
snail_canvas_hides_step (SnailCanvas *self)
{
  SnailFigure figure = snail_presentation_peek_figure (self->presentation);

  return figure.step > 0 &&
         snail_style_is_blank (&figure.style, snail_figure_number_of_step (&figure, figure.step));
}

char *
snail_canvas_name_place (SnailCanvas *self, SnailCell cell)
{
  int base = snail_figure_choose_index_base (snail_document_get_figure (self->document));

  return g_strdup_printf (_ ("Row %" PRId64 ", column %" PRId64), cell.row + base, cell.col + base);
}

static char *
describe_cell (SnailCanvas *self, const SnailFigure *figure, SnailCell cell)
{
  g_autofree char *place = snail_canvas_name_place (self, cell);
  gint64 number;

  if (!snail_figure_read_cell (figure, cell, &number) || snail_canvas_hides_number (self, number))
    return g_steal_pointer (&place);

  return g_strdup_printf ("%s: %" PRId64, place, number);
}

char *
snail_canvas_make_remark (SnailCanvas *self)
{
  SnailView view = snail_canvas_get_view (self);
  const SnailFigure *figure;
  g_auto (GStrv) warnings = NULL;
  SnailCell cell;

  if (self->document == NULL || gtk_widget_get_width (GTK_WIDGET (self)) == 0)
    return g_strdup ("");

  figure = snail_document_get_figure (self->document);
  if (self->has_pointer && snail_canvas_find_cell (self, self->pointer, &cell))
    return describe_cell (self, figure, cell);

  warnings = snail_paint_list_warnings (figure, &view);
  return g_strjoinv (" ", warnings);
}

void
snail_canvas_update_accessible (SnailCanvas *self)
{
  SnailFigure figure = snail_presentation_peek_figure (self->presentation);
  g_auto (SnailNarration) narration = snail_figure_narrate (&figure);
  g_autofree char *label = snail_figure_describe (&figure);
  g_autofree char *description =
      snail_canvas_hides_step (self)
          ? g_strdup (narration.sentence)
          : g_strdup_printf ("%s. %s", narration.progress, narration.sentence);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}
