/* The languages whose programs Snail can run. All that differs between them is in one row, and in
 * their files in tracers/.
 */

#pragma once

#include "snail-language.h"

typedef struct
{
  SnailLanguage language;
  const char *file; /* What the copy is called. Its extension is the language's. */
  const char *launcher;
  const char *tracer;
  const char *syntax;  /* GtkSourceView's name for the language. */
  gboolean has_braces; /* Else a block is what is indented. */
  gboolean floors;     /* Division rounds down, and not toward zero. */

  /* Patterns for the source. All but the first two see it with its comments and strings blank. */
  const char *sign;
  const char *tokens; /* A "comment", a "string", or what to "drop" from the copy. */
  const char *entry;  /* A bare function has none. */
  const char *reads;
  const char *prints;

  /* Where the launcher cannot see a file being opened: a call whose first argument names one. The
   * copy passes that through the launcher's method of the same name as the group. */
  const char *opens;

  /* Patterns for what the tools say. Each has a "line" and a "message". */
  const char *compile_error; /* It has the source's "code" and a "caret" too, and any "detail". */
  const char *crash;
  const char *other_file; /* The "name" of what may be in another file of the program. */

  /* The tool is the first of these that is in the home or on the path, and passes any probe. That
   * prints the real program, as a launcher in front of it would slow every run. */
  const char *home_variable;
  const char *tools[4];
  const char *probe;
  const char *missing;  /* Marked for translation. */
  double start_seconds; /* The most processor time that it needs before the program's first line. */

  /* A command's first word is "." for the tool, or else names a program beside it. A run's folder
   * lies in that of the compiler. "$more" stands for the arguments that vary. */
  const char *compile;
  const char *compile_tracer;
  const char *run;
  const char *trace;

  /* Where tracing is slow: a trace of a few lines for each case, which still shows its grid. */
  const char *outline;
} SnailToolchain;

/* Ends with an empty row. */
extern const SnailToolchain snail_toolchains[];

/* The one for a file's extension, or NULL. */
const SnailToolchain *snail_toolchain_for_path (const char *path);

/* Stands at the first match of @pattern, if there is one. @text must outlive it. */
GMatchInfo *snail_start_search (const char *pattern, const char *text);
