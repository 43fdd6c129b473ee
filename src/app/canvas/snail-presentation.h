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

/* A presentation that opens on the finished spiral begins with a click, which empties it. */
gboolean snail_presentation_starts_over (SnailPresentation *self);
