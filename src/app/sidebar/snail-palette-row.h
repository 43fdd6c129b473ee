/* Chooses a palette by its swatch. */

#pragma once

#include <adwaita.h>

#include "snail-document.h"

#define SNAIL_TYPE_PALETTE_ROW (snail_palette_row_get_type ())
G_DECLARE_FINAL_TYPE (SnailPaletteRow, snail_palette_row, SNAIL, PALETTE_ROW, AdwComboRow)

void snail_palette_row_bind (SnailPaletteRow *self, SnailDocument *document);
