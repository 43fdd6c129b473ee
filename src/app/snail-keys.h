/* What the keys without a modifier do, in each mode of a window. */

#pragma once

#include <gtk/gtk.h>

#include "snail-presentation.h"

typedef enum
{
  SNAIL_KEYS_EDITING,
  SNAIL_KEYS_PRESENTING,
  SNAIL_KEYS_PAGING, /* Through a lesson's slides. */
  SNAIL_N_KEY_MODES,
} SnailKeyMode;

/* Returns the character of a digit, or else '\0'. */
char snail_key_get_digit (guint key, GdkModifierType state);

/* Activates the key's action on @window, and returns whether it has one. */
gboolean snail_key_activate (guint key,
                             GdkModifierType state,
                             SnailKeyMode mode,
                             SnailPresentation *presentation,
                             GtkWidget *window);
