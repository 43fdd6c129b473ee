/* Cleans text as people paste it. Every reader of answers, input and options goes through it. */

#pragma once

#include <glib.h>

#define SNAIL_BOM "\uFEFF"

/* Leaves UTF-8 text looking the same, but with ASCII digits, signs, spaces and line feeds, and
 * without invisible characters or terminal colors. Lines keep their numbers. */
char *snail_normalize (const char *text);

/* For a program, which must stay as it is: only line ends change, and a byte-order mark goes. */
char *snail_normalize_line_ends (const char *text);

/* Puts a space in place of each control character but the line feed, as no font has a shape for one
 * and XML refuses it. Returns @text. */
char *snail_blank_controls (char *text);
