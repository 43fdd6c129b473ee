/* A row that opens into a check box for each of some choices. Its "names" are those that are
 * checked, with commas between them.
 */

#pragma once

#include <adwaita.h>

#include "snail-choice.h"

#define SNAIL_TYPE_CHOICE_SET_ROW (snail_choice_set_row_get_type ())
G_DECLARE_FINAL_TYPE (SnailChoiceSetRow,
                      snail_choice_set_row,
                      SNAIL,
                      CHOICE_SET_ROW,
                      AdwExpanderRow)

/* @empty_subtitle is what the row says while none is checked. */
void snail_choice_set_row_set_choices (SnailChoiceSetRow *self,
                                       const SnailChoice *choices,
                                       const char *empty_subtitle);

/* Hides the choices that are not in @offered, which then do not count as checked. */
void snail_choice_set_row_offer (SnailChoiceSetRow *self, guint offered);

guint snail_choice_set_row_get_set (SnailChoiceSetRow *self);
