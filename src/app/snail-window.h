#pragma once

#include <adwaita.h>

#include "snail-document.h"

#define SNAIL_TYPE_WINDOW (snail_window_get_type ())
G_DECLARE_FINAL_TYPE (SnailWindow, snail_window, SNAIL, WINDOW, AdwApplicationWindow)

SnailWindow *snail_window_new (GtkApplication *application);

SnailDocument *snail_window_get_document (SnailWindow *self);
