/* Turns the bytes that people paste or save into text. */

#pragma once

#include <glib.h>

/* Returns @bytes in UTF-8, with their line ends and any byte-order mark. They are UTF-16 if they
 * start with its mark, and else UTF-8 or CP949, which @charset then names. If they are none of
 * these, each stray byte becomes a blank and @charset is set to NULL. */
char *snail_decode (GBytes *bytes, const char **charset, GError **error);
