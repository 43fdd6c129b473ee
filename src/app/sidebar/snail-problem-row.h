/* Chooses a published problem, and shows Custom while the options fit none. */

#pragma once

#include <adwaita.h>

#include "snail-document.h"

void snail_problem_row_bind (AdwComboRow *row, SnailDocument *document);
