/* The process and its standard streams, as far as they differ between Unix and Windows. */

#pragma once

#include <glib.h>

/* Comes first in main (). Sets the language up, and returns the arguments as GLib's file names. */
GStrv snail_process_init (char **argv);

/* The files that an argument such as "*.txt" stands for, where no shell has seen to that. */
GStrv snail_process_expand (const char *argument);

gboolean snail_process_is_terminal (int fd);

/* The encoding in which to write words to the standard streams, or NULL for UTF-8. */
const char *snail_process_get_charset (void);

/* As write (). */
gssize snail_process_write (int fd, const void *data, gsize size);

/* Calls @handler for the first request to end, such as Ctrl+C. A second one kills. */
void snail_process_catch_interrupt (void (*handler) (int));

/* Ends the process as the signal that @handler was given would have. */
void snail_process_die_of (int signal_number);
