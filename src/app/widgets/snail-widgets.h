/* Setters that the toolkit's widgets lack. */

#pragma once

#include <adwaita.h>

#include "snail-choice.h"

/* Gives @row the translated labels of @choices, and returns the list. */
GtkStringList *snail_combo_row_set_choices (AdwComboRow *row, const SnailChoice *choices);

/* A status page's description is markup; this sets it to plain @text, which may be NULL. */
void snail_status_page_set_text (AdwStatusPage *page, const char *text);

/* For a field of numbers. In Hangul mode, IBus would keep Enter, Tab and Backspace from it. */
void snail_editable_bypass_input_method (GtkEditable *editable);
