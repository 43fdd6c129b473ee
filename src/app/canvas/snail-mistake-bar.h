/* Says that the figure shows a mistake, or why the chosen one does no harm or cannot occur. */

#pragma once

#include <adwaita.h>

#include "snail-presentation.h"

#define SNAIL_TYPE_MISTAKE_BAR (snail_mistake_bar_get_type ())
G_DECLARE_FINAL_TYPE (SnailMistakeBar, snail_mistake_bar, SNAIL, MISTAKE_BAR, AdwBin)

void snail_mistake_bar_bind (SnailMistakeBar *self,
                             SnailDocument *document,
                             SnailPresentation *presentation);
