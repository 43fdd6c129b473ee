/* The list of an answer's cases, and how a verdict looks. */

#pragma once

#include <gtk/gtk.h>

#include "snail-report.h"

void snail_show_verdict_icon (GtkImage *icon, SnailVerdict verdict);

/* Row i stands for case i of @report. Rows for the cases that never came follow, and cannot be
 * selected. */
void snail_fill_case_list (GtkListBox *list, const SnailReport *report);
