/* Judges an answer, as a pipeline: label the lines, parse those of the answer, compare, and try the
 * mistakes. The result is data; snail-report-messages.h puts it into words.
 */

#pragma once

#include "snail-report.h"

/* @text is normalized. Text that holds neither a grid nor a crash is an error, not a verdict. */
SnailReport *snail_check (const char *text, const SnailCheckOptions *options, GError **error);

/* Only the first stage, which finds any crash. It fails if @text is a program. */
SnailReport *snail_check_console (const char *text, GError **error);
