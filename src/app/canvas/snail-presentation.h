/* What a presentation adds to a document while it is "active". None of that is ever exported. */

#pragma once

#include "snail-document.h"

#define SNAIL_TYPE_PRESENTATION (snail_presentation_get_type ())
G_DECLARE_FINAL_TYPE (SnailPresentation, snail_presentation, SNAIL, PRESENTATION, GObject)

void snail_presentation_set_document (SnailPresentation *self, SnailDocument *document);

gboolean snail_presentation_get_active (SnailPresentation *self);
void snail_presentation_set_active (SnailPresentation *self, gboolean active);

/* Whether the screen is black for the moment. */
gboolean snail_presentation_get_blank (SnailPresentation *self);
void snail_presentation_set_blank (SnailPresentation *self, gboolean blank);

/* Sets N without an entry. Digits that follow each other quickly are one number. */
void snail_presentation_type_size (SnailPresentation *self, char digit);

/* A presentation that opens on the finished spiral begins with a click, which empties it,
 * unless it is a quiz. */
gboolean snail_presentation_starts_over (SnailPresentation *self);

/* The figure as the audience sees it. It borrows from @self, and must not be kept or cleared. */
SnailFigure snail_presentation_peek_figure (SnailPresentation *self);

/* Whether there is a mistake to tell, or the steps so far have a hidden number left. A presentation
 * that opens on a finished mistake poses it as a question. Numbers are revealed in their order. */
gboolean snail_presentation_can_reveal (SnailPresentation *self);

/* Each returns FALSE if the step itself should change instead. */
gboolean snail_presentation_reveal (SnailPresentation *self);
gboolean snail_presentation_conceal (SnailPresentation *self);
