/* Edits one of a document's texts as it is typed. While the text will not do, "refusal" says why.
 */

#pragma once

#include <adwaita.h>

#include "snail-document.h"

#define SNAIL_TYPE_TEXT_ROW (snail_text_row_get_type ())
G_DECLARE_FINAL_TYPE (SnailTextRow, snail_text_row, SNAIL, TEXT_ROW, AdwEntryRow)

void snail_text_row_bind (SnailTextRow *self, SnailDocument *document, const char *property);
