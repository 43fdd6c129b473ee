/* Checks an answer, and answers judge input, for the variant that the main window shows. */

#pragma once

#include <adwaita.h>

#include "snail-document.h"

#define SNAIL_TYPE_CHECK_WINDOW (snail_check_window_get_type ())
G_DECLARE_FINAL_TYPE (SnailCheckWindow, snail_check_window, SNAIL, CHECK_WINDOW, AdwWindow)

GtkWindow *snail_check_window_new (GtkWindow *parent, SnailDocument *document);
