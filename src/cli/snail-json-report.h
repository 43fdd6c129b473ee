/* Reports as data, which no locale changes. */

#pragma once

#include <json-glib/json-glib.h>

#include "snail-report.h"

/* @report is NULL for a file that could not be judged. */
JsonObject *snail_report_to_json (const char *path, const SnailReport *report);

/* Writes to standard output, in UTF-8. */
gboolean snail_print_json (JsonArray *reports, GError **error);
