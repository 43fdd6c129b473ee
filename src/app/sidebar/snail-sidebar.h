#pragma once

#include <adwaita.h>

#include "snail-document.h"

#define SNAIL_TYPE_SIDEBAR (snail_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (SnailSidebar, snail_sidebar, SNAIL, SIDEBAR, AdwBin)

void snail_sidebar_set_document (SnailSidebar *self, SnailDocument *document);

/* For while the header bar, which has the size, is out of view. */
void snail_sidebar_set_shows_size (SnailSidebar *self, gboolean shows_size);
