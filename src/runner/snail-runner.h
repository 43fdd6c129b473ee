/* A scratch folder in which a copy of a program is compiled and run, within limits. Nothing else in
 * Snail runs anything. These calls block, and several threads may run the program at once.
 */

#pragma once

#include <gio/gio.h>

#include "snail-process-result.h"

/* For all that one run writes: its output and its files. */
#define SNAIL_MAX_WRITTEN_MIB 16

typedef struct _SnailRunner SnailRunner;

/* Fails if the language's tools are not installed. @time_limit is in seconds of processor time.
 * @cancellable must outlive the runner. */
SnailRunner *snail_runner_new (SnailSubmission *submission,
                               double time_limit,
                               GCancellable *cancellable,
                               GError **error);

/* Removes the folder. */
void snail_runner_free (SnailRunner *self);

/* Each of the rest fails only if it is canceled, or the system lets it down. */

/* Compiles for the Java version @release, if that is not 0 and will do. If it will not,
 * @newer_line is the line that needs a later one. */
gboolean snail_runner_compile (SnailRunner *self,
                               int release,
                               int *newer_line,
                               SnailCompileError *compile_error,
                               GError **error);
SnailProcessResult *snail_runner_run (SnailRunner *self, const char *input, GError **error);

/* The tracer follows @side rows and columns of each array, for up to @max_lines. Only one thread
 * may trace. */
SnailProcessResult *snail_runner_trace (SnailRunner *self,
                                        const char *input,
                                        int side,
                                        int max_lines,
                                        gboolean is_outline,
                                        GError **error);

/* How long a run may take by the clock. */
double snail_runner_get_clock_limit (double time_limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailRunner, snail_runner_free)
