#pragma once

#include <adwaita.h>

#include "snail-canvas.h"

#define SNAIL_TYPE_FIND_BAR (snail_find_bar_get_type ())
G_DECLARE_FINAL_TYPE (SnailFindBar, snail_find_bar, SNAIL, FIND_BAR, AdwBin)

void snail_find_bar_bind (SnailFindBar *self, SnailDocument *document, SnailCanvas *canvas);
void snail_find_bar_set_open (SnailFindBar *self, gboolean open);
