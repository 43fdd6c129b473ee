/* Feeds the one reader. These calls block, and are safe on any thread. */

#pragma once

#include <gio/gio.h>

GBytes *snail_load_stream (GInputStream *stream, GCancellable *cancellable, GError **error);

/* Opens @path, or standard input for "-". */
GInputStream *snail_load_open (const char *path, GError **error);

/* Reads @path, or standard input for "-". */
GBytes *snail_load_bytes (const char *path, GCancellable *cancellable, GError **error);

/* The same as normalized text. Errors name the file. */
char *snail_load_path (const char *path, GCancellable *cancellable, GError **error);

/* Puts the name of @path before the message. */
void snail_load_prefix_error (GError **error, const char *path);
