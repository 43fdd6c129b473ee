/* Reports as data, the same in every locale. */

#pragma once

#include "snail-mark.h"

/* One object. With @is_run, it has the members of a run too. */
char *snail_finding_to_json (const SnailFinding *finding, const SnailMark *mark, gboolean is_run);
