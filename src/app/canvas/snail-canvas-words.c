/* What the canvas says of the figure, in the status line and to screen readers. */

#include <glib/gi18n.h>
#include <inttypes.h>

#include "snail-canvas-private.h"
#include "snail-narration.h"
#include "snail-painter.h"

static char *
describe_cell (const SnailFigure *figure, SnailCell cell)
{
  int base = figure->style.index_base;

  return g_strdup_printf (_ ("Row %" PRId64 ", column %" PRId64 ": %" PRId64), cell.row + base,
                          cell.col + base, snail_spiral_number_of_cell (&figure->spiral, cell));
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
    return describe_cell (figure, cell);

  warnings = snail_paint_list_warnings (figure, &view);
  return g_strjoinv (" ", warnings);
}

void
snail_canvas_update_accessible (SnailCanvas *self)
{
  const SnailFigure *figure = snail_document_get_figure (self->document);
  const SnailSpiral *spiral = &figure->spiral;
  g_auto (SnailNarration) narration =
      snail_narrate (spiral, figure->step, figure->style.explain, figure->style.index_base);
  g_autofree char *variant = snail_name_variant (spiral);
  /* Translators: For screen readers. %s is as in "Top Left, Clockwise, Inward". */
  g_autofree char *label = g_strdup_printf (
      _ ("Spiral, %" PRId64 " by %" PRId64 ", numbers %" PRId64 " to %" PRId64 ": %s"),
      spiral->rows, spiral->cols, spiral->first, snail_spiral_last_number (spiral), variant);
  g_autofree char *description = g_strdup_printf ("%s. %s", narration.progress, narration.sentence);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}
