/* Names the variant that an answer or a program is held against, unless it is the usual one. A
 * variant remembered from another day would otherwise fail a right answer without a word.
 */

#pragma once

#include <adwaita.h>

#include "snail-document.h"

#define SNAIL_TYPE_VARIANT_BAR (snail_variant_bar_get_type ())
G_DECLARE_FINAL_TYPE (SnailVariantBar, snail_variant_bar, SNAIL, VARIANT_BAR, AdwBin)

void snail_variant_bar_bind (SnailVariantBar *self, SnailDocument *document);
