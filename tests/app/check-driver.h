/* Opens the check window, and gives it answers as a student would. */

#pragma once

#include "snail-check-window-private.h"
#include "window-driver.h"

SnailCheckWindow *open_check_window (SnailWindow *window);
GtkTextView *get_answer_view (SnailCheckWindow *window);

/* Pastes @text as Ctrl+V does, and waits until it is there. */
void paste_answer (SnailCheckWindow *window, const char *text);
