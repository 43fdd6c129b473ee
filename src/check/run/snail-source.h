/* A student's program as text, and the copy of it that runs. It never changes once it is made. */

#pragma once

#include "snail-toolchain.h"

#define SNAIL_MAX_SOURCE_KIB 64

/* What the copy reads in place of any file that the program names. */
#define SNAIL_INPUT_FILE "input.txt"

typedef struct
{
  const SnailToolchain *toolchain;
  GStrv lines;
  GStrv code; /* The same lines, with blanks for their comments and strings. */
  char *copy; /* Its lines have the same numbers too. */
  int n_lines;
  int file_line; /* The first that names a file to read, or 0. */
} SnailSource;

/* Whether @text is a program in any language, and not what one has printed. @path may be NULL. */
gboolean snail_text_is_program (const char *text, const char *path);

/* The toolchain that would run a program, or NULL. */
const SnailToolchain *snail_source_choose_toolchain (const char *text, const char *path);

/* Fails for what Snail cannot run, and says what to do instead. */
SnailSource *snail_source_new (const char *text, const char *path, GError **error);
SnailSource *snail_source_ref (SnailSource *self);
void snail_source_unref (SnailSource *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailSource, snail_source_unref)
