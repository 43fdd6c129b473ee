/* How a program's text lies in its file, so that saving changes only what was edited. */

#pragma once

#include <glib.h>

typedef struct
{
  const char *charset; /* Interned. NULL if reading the file lost some of its bytes. */
  gboolean has_bom;
  const char *line_end;
} SnailFileEncoding;

#define SNAIL_FILE_ENCODING_DEFAULT ((SnailFileEncoding){ "UTF-8", FALSE, "\n" })

/* From what snail_decode () made of the file. */
SnailFileEncoding snail_file_encoding_make (const char *charset, const char *text);

/* Fails with G_CONVERT_ERROR, and names the character, unless all of @text can be read back. */
GBytes *
snail_file_encoding_encode (const SnailFileEncoding *self, const char *text, GError **error);

/* The interned charset of a Python program's coding line, or NULL if it has none that is known.
 * Its name lies from character @start to @end, which may be NULL. */
const char *snail_find_declared_charset (const char *text, int *start, int *end);
