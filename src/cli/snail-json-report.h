/* Reports as data, the same in every locale. */

#pragma once

#include <jansson.h>

#include "snail-report.h"

/* @report is NULL for a file that could not be checked. */
json_t *snail_report_to_json (const char *path, const SnailReport *report);

gboolean snail_print_json (const json_t *reports, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_t, json_decref)
