/* Reports as data, the same in every locale. */

#pragma once

#include <jansson.h>

#include "snail-finding.h"

/* With @is_run, it has the members of a run too. */
json_t *snail_finding_to_json (const SnailFinding *finding, gboolean is_run);

gboolean snail_print_json (const json_t *reports, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_t, json_decref)
