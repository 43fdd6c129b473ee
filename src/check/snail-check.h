/* Judges an answer. The result is data; snail-advice.h puts it into words. */

#pragma once

#include "snail-report.h"

/* @text is normalized. Text that holds no grid is an error, not a verdict. */
SnailReport *snail_check (const char *text, const SnailQuestion *question, GError **error);
