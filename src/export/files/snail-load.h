/* Reads files and streams whole, up to a limit. These calls block, and are safe on any thread. */

#pragma once

#include <gio/gio.h>

#define SNAIL_MAX_INPUT_MIB 64
#define SNAIL_MAX_INPUT_BYTES ((gint64) SNAIL_MAX_INPUT_MIB * 1024 * 1024)

gboolean snail_limit_input_size (gint64 n_bytes, GError **error);

GBytes *snail_load_stream (GInputStream *stream, GCancellable *cancellable, GError **error);

/* Opens @path, or standard input for "-". */
GInputStream *snail_load_open (const char *path, GError **error);

/* Reads @path, or standard input for "-". */
GBytes *snail_load_bytes (const char *path, GCancellable *cancellable, GError **error);

/* The same as normalized text. Errors name the file. */
char *snail_load_path (const char *path, GCancellable *cancellable, GError **error);

/* Puts the name of @path before the message. */
void snail_load_prefix_error (GError **error, const char *path);
