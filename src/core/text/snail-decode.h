/* Turns the bytes that people paste or save into text. */

#pragma once

#include <glib.h>

#define SNAIL_MAX_INPUT_MIB 64
#define SNAIL_MAX_INPUT_BYTES ((gint64) SNAIL_MAX_INPUT_MIB * 1024 * 1024)

gboolean snail_limit_input_size (gint64 n_bytes, GError **error);

/* Reads UTF-16 after its byte-order mark, and else UTF-8. The result is normalized. */
char *snail_decode (GBytes *bytes, GError **error);

/* The text of a program, changed in nothing but its line ends. What is neither UTF-16 nor UTF-8 is
 * CP949, as Eclipse saves it in Korea. Returns NULL for what is not text. */
char *snail_decode_source (GBytes *bytes);
