/* Shows a document. It stays the size of its viewport and scrolls by itself, however far it is
 * zoomed. */

#pragma once

#include <adwaita.h>

#include "snail-presentation.h"

#define SNAIL_TYPE_CANVAS (snail_canvas_get_type ())
G_DECLARE_FINAL_TYPE (SnailCanvas, snail_canvas, SNAIL, CANVAS, GtkDrawingArea)

void
snail_canvas_bind (SnailCanvas *self, SnailDocument *document, SnailPresentation *presentation);

/* Zooms about the middle of the view. */
void snail_canvas_zoom_by (SnailCanvas *self, double factor);
void snail_canvas_zoom_to_fit (SnailCanvas *self);
gboolean snail_canvas_is_zoomed (SnailCanvas *self);
gboolean snail_canvas_can_zoom_in (SnailCanvas *self);

/* Rings the cell of @step and brings it into view, large enough to read. 0, or a change of step,
 * removes the ring. */
void snail_canvas_show_found (SnailCanvas *self, gint64 step);

/* Such as "Row 2, column 3", with the indices that the figure uses. */
char *snail_canvas_name_place (SnailCanvas *self, SnailCell cell);

/* Whether a quiz keeps @number from view, so that nothing else may tell it either. */
gboolean snail_canvas_hides_number (SnailCanvas *self, gint64 number);

/* Whether counting the current step would give a hidden number away. */
gboolean snail_canvas_hides_step (SnailCanvas *self);
