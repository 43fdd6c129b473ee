/* The languages whose programs Snail can run. All that differs between them is in one row, and in
 * their watchers.
 */

#pragma once

#include "snail-language.h"

typedef struct
{
  SnailLanguage language;
  const char *file; /* What the copy is called. Its extension is the language's. */
  const char *watchers[3];
  const char *syntax;   /* GtkSourceView's name for the language. */
  gboolean joins_lines; /* Its watcher sees only the first line of a test that spans several. */

  /* Patterns for the source. That for its tokens has a group for each kind: words and strings to
   * "hide", a "file" to read, and what to "drop" from the copy. */
  const char *sign;
  const char *entry; /* A bare function has none. */
  const char *tokens;

  /* A pattern for what the compiler says, with a "line", a "message" and a "quote". */
  const char *complaint;

  /* The tool is the first of these that is in the home or on the path, and passes any probe. That
   * prints the real program, as a launcher in front of it would slow every run. */
  const char *home_variable;
  const char *tools[4];
  const char *probe;
  const char *missing; /* Marked for translation. */

  /* A command's first word is "." for the tool, or else names a program beside it. A run's folder
   * lies in that of the compiler. The watcher's own arguments go in place of "$watch". */
  const char *compile;
  const char *run;
  const char *watch;
} SnailToolchain;

/* Ends with an empty row. */
extern const SnailToolchain snail_toolchains[];

/* The one for a file's extension, or NULL. */
const SnailToolchain *snail_toolchain_for_path (const char *path);
