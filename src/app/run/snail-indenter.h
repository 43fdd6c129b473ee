/* Indents code as its file does. */

#pragma once

#include <gtksourceview/gtksource.h>

#define SNAIL_DEFAULT_INDENT 4

#define SNAIL_TYPE_INDENTER (snail_indenter_get_type ())
G_DECLARE_FINAL_TYPE (SnailIndenter, snail_indenter, SNAIL, INDENTER, GObject)

/* Makes @view indent with tabs, or with as many spaces, as most of @text does. */
void snail_adopt_indentation (GtkSourceView *view, const char *text);
