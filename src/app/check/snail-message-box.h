/* Lays the explanation of one case out as widgets: text, lists, code and the comparison. */

#pragma once

#include <gtk/gtk.h>

#include "snail-check-task.h"
#include "snail-report-messages.h"

/* @shown is one of the cases in the report of @task, or NULL if that has none. */
GtkWidget *
snail_message_box_new (const SnailCheckTask *task, SnailCase *shown, const SnailDialect *dialect);

/* @sections have no comparison. */
GtkWidget *snail_message_box_new_for_sections (const GPtrArray *sections);
