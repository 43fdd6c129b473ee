/* A snapshot's variables, in which those that have just changed stand out. */

#pragma once

#include <gtk/gtk.h>

/* Replaces all that is in @table. @variables holds SnailShownVariables, and may be NULL. */
void snail_fill_variable_table (GtkGrid *table, const GArray *variables);
