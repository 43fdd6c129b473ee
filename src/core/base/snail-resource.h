#pragma once

#include <gio/gio.h>

/* While one thread sets up the built-in resources, GLib gives NULL for them to any other. The
 * lookup among all resources waits for that thread. */
static inline GBytes *
snail_resource_read (GResource *resource, const char *path)
{
  return resource != NULL ? g_resource_lookup_data (resource, path, 0, NULL)
                          : g_resources_lookup_data (path, 0, NULL);
}
