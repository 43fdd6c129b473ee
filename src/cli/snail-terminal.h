/* The program's dealings with its terminal: results, warnings, progress and Ctrl+C. */

#pragma once

#include "snail-job.h"
#include "snail-progress.h"

/* Writes a line to standard error, after the program's name. */
void snail_terminal_print_error (const char *message);

/* Writes to standard output, in the locale's encoding. */
gboolean snail_terminal_print (const char *text, GError **error);

/* Exports with progress, then gives the job's warnings. A signal ends the process tidily. */
gboolean snail_terminal_export (const SnailJob *job, const char *path, GError **error);

/* Between these two, Ctrl+C cancels the work, and ends the process once that has tidied up. */
SnailProgress snail_terminal_begin_work (void);
void snail_terminal_end_work (SnailProgress *progress);
