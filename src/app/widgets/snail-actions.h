/* For the action map of an application window. */

#pragma once

#include <gio/gio.h>

void snail_enable_action (gpointer window, const char *name, gboolean enabled);
void snail_add_property_action (gpointer window,
                                const char *name,
                                gpointer object,
                                const char *property);
