/* Lists a class's programs with their marks. It is hidden while no class is open, and it emits
 * "chosen" with the index of a file that the user has selected.
 */

#pragma once

#include <adwaita.h>

#include "snail-class-session.h"

#define SNAIL_TYPE_CLASS_PANE (snail_class_pane_get_type ())
G_DECLARE_FINAL_TYPE (SnailClassPane, snail_class_pane, SNAIL, CLASS_PANE, AdwBin)

void snail_class_pane_bind (SnailClassPane *self, SnailClassSession *session);

/* Selects the file at @path, or none. */
void snail_class_pane_select (SnailClassPane *self, const char *path);

/* Chooses the next program with a @step of 1, and the one before with −1. A class must be open. */
void snail_class_pane_move (SnailClassPane *self, int step);
void snail_class_pane_set_outdated (SnailClassPane *self, gboolean is_outdated);
